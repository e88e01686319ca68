import { MathUtils, type Vector3 } from 'three';

/** Arrows have a gravity of their own, so that no setting in Labs puts the target out of range. */
const GRAVITY = 4;
const SPEED = { least: 5, most: 18 };
/** A string let go at less than this share of a full draw keeps its arrow. */
export const LEAST_DRAW = 0.2;
export const TARGET_RADIUS = 0.3;

/** An arrow's point in the air. */
export interface Flight {
  position: Vector3;
  velocity: Vector3;
}

export const speedOf = (draw: number): number => MathUtils.lerp(SPEED.least, SPEED.most, draw);

/** How far the target swings to each side. Every miss calms it, until a shot at the middle cannot miss. */
export const swingOf = (misses: number): number => Math.max(0.5 - 0.17 * misses, 0.15);

/** The point to aim at, for a full draw to come down on `target`. */
export function aimPoint(from: Vector3, target: Vector3): Vector3 {
  const seconds = from.distanceTo(target) / SPEED.most;
  return target.clone().setY(target.y + (GRAVITY * seconds ** 2) / 2);
}

/** Moves a flight on. If it comes to `target`, a disc that faces +Z, it stops there and the result is true. */
export function fly({ position, velocity }: Flight, seconds: number, target: Vector3): boolean {
  const until = (target.z - position.z) / velocity.z;
  const hits =
    until >= 0 &&
    until <= seconds &&
    Math.hypot(
      position.x + velocity.x * until - target.x,
      position.y + velocity.y * until - (GRAVITY * until ** 2) / 2 - target.y,
    ) <= TARGET_RADIUS;
  const flown = hits ? until : seconds;
  position.addScaledVector(velocity, flown).y -= (GRAVITY * flown ** 2) / 2;
  velocity.y -= GRAVITY * flown;
  return hits;
}
