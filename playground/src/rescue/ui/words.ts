import type { Device } from '../../stage/device.js';
import type { Field } from '../play/field.js';
import { TRUCK_WAVE } from '../rules/game.js';

const IN_HEADSET = { kiss: 'Bring the baby to your face for a kiss', toss: 'Now toss the baby to the net or the hay!' };
const ON_SCREEN = {
  kiss: 'Keep holding, and drag to the heart',
  toss: 'Flick up toward the net or the hay, and let go!',
};

const LESSONS: Record<Device, { catch: string; kiss: string; toss: string }> = {
  mouse: { catch: 'Press on the baby and hold to catch', ...ON_SCREEN },
  touch: { catch: 'Touch the baby and hold to catch', ...ON_SCREEN },
  controller: { catch: 'Reach out and squeeze to catch the baby', ...IN_HEADSET },
  hand: { catch: 'Reach out and close your hand on the baby', ...IN_HEADSET },
};

/** Seconds after which a player who does not kiss is told how to throw anyway. */
const PATIENCE = 3.5;

const NEWS: Record<number, string> = {
  1: 'Here they come!',
  2: 'Puppies and ducklings, two at a time',
  [TRUCK_WAVE]: 'The truck pays triple. Mind the heavy piglets!',
  4: 'Bunnies, and three at a time',
  6: 'Four at a time!',
};

/** A heading and a line under it. */
export type Banner = readonly [string, string];

/** The tutorial's next step. */
export function lesson({ tots }: Field, device: Device): Banner {
  const baby = tots.find(({ phase, thrown }) => phase === 'held' || (phase === 'falling' && thrown));
  if (!baby) return ['1 · Catch', LESSONS[device].catch];
  const kissing = baby.phase === 'held' && !baby.faller.kissed && baby.age < PATIENCE;
  return kissing ? ['2 · Kiss', LESSONS[device].kiss] : ['3 · Throw', LESSONS[device].toss];
}

export const waveName = (wave: number): string => (wave > 0 ? `Wave ${wave}` : 'Practice');

export function waveNews(wave: number, lifeWon: boolean, inHeadset: boolean): Banner {
  const news = wave === 1 && inHeadset ? `${NEWS[1]} Pause is on your right` : NEWS[wave];
  if (!lifeWon) return [waveName(wave), news ?? 'Faster!'];
  return [`${waveName(wave)} · a heart back`, news ?? 'Not one miss. Faster!'];
}
