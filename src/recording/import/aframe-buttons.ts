import { quote } from '../../parsing/format.js';
import type { Reading } from '../reading.js';
import type { ButtonEvent, Track } from './aframe-track.js';

// Events are stamped a few milliseconds to either side of the pose of their frame.
const STAMP_ERROR = 5;
const NEARBY = 25;

const isAnalog = (event: ButtonEvent): boolean => event.name === 'buttonchanged' && event.value !== undefined;

function pressedBy({ name, pressed }: ButtonEvent): boolean | undefined {
  if (name === 'buttondown' || name === 'buttonup') return name === 'buttondown';
  return name === 'buttonchanged' ? pressed : undefined;
}

/**
 * Early recorders kept the browser's live button in each event, so every event of a file shows the button's last state.
 * A button that is down and up in the same state gives that away.
 */
function withoutStaleStates(events: ButtonEvent[]): ButtonEvent[] {
  const changes = events.filter(({ name }) => name === 'buttondown' || name === 'buttonup' || name === 'buttonchanged');
  const [first, ...others] = changes.filter(({ pressed }) => pressed !== undefined);
  const stale =
    first &&
    others.every(({ value, pressed }) => value === first.value && pressed === first.pressed) &&
    changes.some(({ name }) => name === (first.pressed ? 'buttonup' : 'buttondown'));
  return stale ? changes.map(({ name, time, id }) => ({ name, time, id })) : changes;
}

/** Every change of a button's value. Down and up stand in as 1 and 0 wherever the analog values were not kept. */
function changesOf(events: ButtonEvent[]): { time: number; value: number }[] {
  const analog = events.filter(isAnalog);
  let near = 0;
  return events.flatMap((event) => {
    const { time } = event;
    if (isAnalog(event)) return [{ time, value: event.value as number }];
    while (near < analog.length && analog[near].time < time - NEARBY) near++;
    const pressed = pressedBy(event);
    if (pressed === undefined || analog[near]?.time <= time + NEARBY) return [];
    return [{ time, value: Number(pressed) }];
  });
}

/** A button's value at each of the track's poses. */
export function buttonValues({ name, times, events }: Track, id: number, reading: Reading): number[] {
  const own = withoutStaleStates(events.filter((event) => event.id === id));
  const changes = changesOf(own);
  if (own.length > 0 && changes.length === 0) {
    const where = name ? ` of ${quote(name)}` : '';
    reading.warn(
      `button ${id}${where} moved, but the capture kept neither its values nor its presses, so it is read as open.`,
    );
  }
  // A button that goes up before it ever goes down was held when the capture began.
  const heldAtStart = own.find(({ name }) => name === 'buttondown' || name === 'buttonup')?.name === 'buttonup';
  let value = heldAtStart ? changes[0]?.value || 1 : 0;
  let next = 0;
  return times.map((time, i) => {
    const halfStep = i + 1 < times.length ? (times[i + 1] - time) / 2 : STAMP_ERROR;
    while (next < changes.length && changes[next].time <= time + halfStep) value = changes[next++].value;
    return value;
  });
}
