import type { Quat, Vec3 } from 'handfeel';

export const RATE = 90;
export const RADIUS = 0.04;
const SPACING = 0.25;
const FRAMES = 4 * RATE;

export interface HandStep {
  position: Vec3;
  orientation: Quat;
  trigger: number;
}

/** One library, set up with balls at given places. */
export interface Contender {
  /** Plays one frame. `time` is in seconds. */
  play(time: number, left: HandStep, right: HandStep): void;
  readonly counts: { grabs: number };
}

/** A square field of balls at hand height, with the first ten in two rows under the hands. */
export function layOutBalls(count: number): Vec3[] {
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, i) =>
    i < 10
      ? [(i % 2) * 2 * SPACING, 1, -(i >> 1) * SPACING]
      : [((i % side) - side / 2) * SPACING, 1, SPACING + Math.floor(i / side) * SPACING],
  );
}

const swell = (share: number): number => (share > 0 && share < 1 ? Math.sin(Math.PI * share) ** 2 : 0);

function stepAt(frame: number, [x, lift, z]: Vec3, trigger: number): HandStep {
  const angle = 0.3 + lift;
  const tremor = 2e-4 * Math.sin(frame * 1.7);
  return {
    position: [x + 0.01 + tremor, 1.01 + 0.4 * lift, z + tremor],
    orientation: [Math.sin(angle / 2), 0, 0, Math.cos(angle / 2)],
    trigger,
  };
}

/** For two seconds a hand sweeps along its row and back; then it takes the first ball, waves it and puts it back. */
function busyStep(frame: number, x: number): HandStep {
  const time = (frame % FRAMES) / RATE;
  const trigger = Math.max(0, Math.min(1, (time - 2.1) * 20, (3.8 - time) * 20));
  return stepAt(frame, [x, swell((time - 2.3) / 1.3), -4 * SPACING * swell(time / 2)], trigger);
}

export type Lap = [left: HandStep, right: HandStep][];

/** The hands are half a lap apart, so one hovers while the other holds. */
export const BUSY_LAP: Lap = Array.from({ length: FRAMES }, (_, frame) => [
  busyStep(frame, 0),
  busyStep(frame + FRAMES / 2, 2 * SPACING),
]);

/** Nothing begins or ends: the left hand waves a ball while the right hovers over another. */
export const STEADY_LAP: Lap = Array.from({ length: FRAMES }, (_, frame) => [
  stepAt(frame, [0, swell((frame % RATE) / RATE), 0], 0.9),
  stepAt(frame, [2 * SPACING, 0.1 * swell(frame / FRAMES), 0], 0),
]);
