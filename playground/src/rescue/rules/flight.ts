import type { Vec3 } from 'handfeel';

/** Seconds of tumbling before the umbrella opens. */
export const TUMBLE = 0.75;
/** From the arrival point back along the last stretch of the glide. */
const APPROACH: Vec3 = [0, 1.15, -1.8];
/** The most that a glide's first pace is of its mean. */
const BRISK_START = 1.25;

export interface Flight {
  from: Vec3;
  to: Vec3;
  seconds: number;
  /** False for one that starts with its umbrella open. */
  tumbles: boolean;
}

/** Where a faller meets a player whose eyes are at `head`. A pointer needs it farther off, to see it whole. */
export function arrivalPoint(head: Vec3, lane: number, pointer: boolean): Vec3 {
  if (pointer) return [head[0] + lane * 0.3, head[1] - 0.15, head[2] - 1.15];
  // Eye height stands in for arm length, within limits, because a seated adult is as low as a child.
  const reach = Math.min(Math.max(head[1] / 1.6, 0.8), 1.1);
  return [head[0] + lane * 0.28 * reach, Math.max(head[1] - 0.25 * reach, 0.45), head[2] - 0.4 * reach];
}

/** Where a flight is at `time`: a hop and a tumble, then a glide to the hands that carries on past them. */
export function flightPoint(out: Vec3, { from, to, seconds, tumbles }: Flight, time: number): Vec3 {
  const tumble = tumbles ? TUMBLE : 0;
  const fallen = Math.min(time, tumble);
  out[0] = from[0];
  out[1] = from[1] + fallen * (2.6 - 4.2 * fallen);
  out[2] = from[2] + fallen * 1.5;
  if (time <= tumble) return out;
  const share = (time - tumble) / (seconds - tumble);
  // One with time to spare lingers by the house, so that all of them arrive at much the same pace.
  const start = tumbles ? Math.min(Math.max(2 - 0.25 * (seconds - tumble), 0), BRISK_START) : BRISK_START;
  const u = share < 1 ? share * (start + (1 - start) * share) : 1 + (share - 1) * (2 - start);
  for (let axis = 0; axis < 3; axis++) {
    const bend = to[axis] + APPROACH[axis];
    out[axis] =
      u < 1
        ? (1 - u) ** 2 * out[axis] + 2 * u * (1 - u) * bend + u * u * to[axis]
        : to[axis] - 2 * (u - 1) * APPROACH[axis];
  }
  if (u < 1) out[0] += Math.sin((time - tumble) * 3) * 0.9 * u * (1 - u) ** 2;
  return out;
}
