import { createVec3, type Vec3 } from '../../math/pose.js';

/** A point that moves as a reaching hand does: with least jerk, and with no step in velocity or acceleration. */
export interface Path {
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** Sets off from the present state, to pass `point` with `velocity` after `seconds`. */
  plan(point: Vec3, seconds: number, velocity?: Vec3): void;
  /** Goes on from the end of that plan, to rest at `point` after `seconds` more. */
  follow(point: Vec3, seconds: number): void;
  advance(seconds: number): void;
}

export function createPath(start: Vec3): Path {
  const position: Vec3 = [...start];
  const velocity = createVec3();
  const acceleration = createVec3();
  // For each axis, a quintic in the share of `duration` that has passed.
  let curves = start.map((x) => [x, 0, 0, 0, 0, 0]);
  let duration = 1;
  let elapsed = 0;
  let next: { point: Vec3; seconds: number } | undefined;

  const path: Path = {
    position,
    velocity,
    plan(point, seconds, final = [0, 0, 0]) {
      curves = position.map((x, axis) => {
        const gap = point[axis] - x;
        const v0 = velocity[axis] * seconds;
        const v1 = final[axis] * seconds;
        const a = (acceleration[axis] * seconds * seconds) / 2;
        return [
          x,
          v0,
          a,
          10 * gap - 6 * v0 - 4 * v1 - 3 * a,
          -15 * gap + 8 * v0 + 7 * v1 + 3 * a,
          6 * gap - 3 * (v0 + v1) - a,
        ];
      });
      duration = seconds;
      elapsed = 0;
      next = undefined;
    },
    follow(point, seconds) {
      next = { point, seconds };
    },
    advance(seconds) {
      elapsed += seconds;
      const s = Math.min(1, elapsed / duration);
      curves.forEach(([c0, c1, c2, c3, c4, c5], axis) => {
        velocity[axis] = (c1 + s * (2 * c2 + s * (3 * c3 + s * (4 * c4 + s * 5 * c5)))) / duration;
        acceleration[axis] = (2 * c2 + s * (6 * c3 + s * (12 * c4 + s * 20 * c5))) / (duration * duration);
        position[axis] = c0 + s * (c1 + s * (c2 + s * (c3 + s * (c4 + s * c5))));
      });
      if (!next || elapsed < duration) return;
      const over = elapsed - duration;
      path.plan(next.point, next.seconds);
      path.advance(over);
    },
  };
  return path;
}
