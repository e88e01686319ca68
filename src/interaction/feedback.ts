import type { InteractionEvents } from './events.js';
import { type HandRecord, handEvent } from './hand-record.js';
import type { Grasp, Hold } from './hold.js';
import type { Item } from './item.js';
import { announce } from './world.js';

type Cause = InteractionEvents['haptic']['cause'];

// Intensity and seconds.
const PULSES: Record<Cause, [number, number]> = {
  hover: [0.15, 0.01],
  grab: [0.5, 0.025],
  catch: [0.9, 0.05],
  release: [0.25, 0.015],
  impact: [1, 0.04],
};
// An impact at this speed vibrates at full strength.
const HARD_IMPACT = 3;
// Finer changes of the trigger are sensor noise.
const USE_STEP = 0.01;

export function buzz(hand: HandRecord, item: Item, cause: Cause, strength = 1): void {
  const intensity = PULSES[cause][0] * strength * item.settings.haptics;
  if (intensity > 0)
    announce(hand.world, 'haptic', { ...handEvent(hand, item), cause, intensity, duration: PULSES[cause][1] });
}

export function reportImpact(hold: Hold): void {
  const { item } = hold.first;
  const speed = item.mover.takeImpact();
  if (!(speed > 0)) return;
  for (const grasp of [hold.first, hold.second]) {
    if (!grasp) continue;
    announce(item.world, 'impact', { ...handEvent(grasp.hand, item), speed });
    buzz(grasp.hand, item, 'impact', Math.min(1, 0.2 + speed / HARD_IMPACT));
  }
}

/** Passes on the trigger of a hand that holds by its squeeze. */
export function reportUse(grasp: Grasp): void {
  const { hand, item } = grasp;
  if ((grasp.control ?? item.settings.grabWith) !== 'squeeze') return;
  const { value, closed } = hand.state.controls.trigger;
  const moved =
    Math.abs(value - grasp.useValue) >= USE_STEP || (value !== grasp.useValue && (value === 0 || value === 1));
  if (!moved && closed === grasp.usePressed) return;
  grasp.useValue = value;
  grasp.usePressed = closed;
  announce(hand.world, 'use', { ...handEvent(hand, item), value, pressed: closed });
}
