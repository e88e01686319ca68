import { vec3 } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { expectNear, placeOf, setTable } from './table.js';

const SWING = [0, 3, -5];

/** Throws, and gives the release and the nearest that the ball comes to the target. */
function throwAt(position, { velocity = [0, 0, 0], gravity = 9.81, accepts = undefined, ...settings }) {
  const t = setTable({ gravity, settings });
  const ball = t.ball([0, 1, 0]);
  const target = t.interaction.addTarget({ position, accepts });
  const where = () => vec3.scaleAndAdd([], position, velocity, t.frame.time + 1 / 90);
  let nearest = Infinity;
  t.press(t.right);
  t.swing(t.right, SWING, 0.2, (time) => {
    target.move(where(), velocity);
    t.right.squeeze = time < 0.19 ? 1 : 0;
  });
  t.run(1.5, () => {
    nearest = Math.min(nearest, vec3.distance(placeOf(ball), vec3.scaleAndAdd([], position, velocity, t.frame.time)));
  });
  return { nearest, velocity: t.heard('release')[0].velocity };
}

describe('aim assist', () => {
  const near = [0.5, 1, -5];

  it('is off by default', () => {
    expectNear(throwAt(near, {}).velocity, SWING, 0.02);
  });

  it.each([9.81, 7.85])('hits a target under the gravity of the world, %f', (gravity) => {
    expect(throwAt(near, { gravity }).nearest).toBeGreaterThan(0.4);
    expect(throwAt(near, { gravity, aimAssist: 1 }).nearest).toBeLessThan(0.08);
  });

  it('leads a moving target', () => {
    expect(throwAt([-1.5, 1, -5], { velocity: [2, 0, 0], aimAssist: 1 }).nearest).toBeLessThan(0.08);
  });

  it('helps in proportion to its strength', () => {
    const half = vec3.lerp([], SWING, throwAt(near, { aimAssist: 1 }).velocity, 0.5);
    expectNear(throwAt(near, { aimAssist: 0.5 }).velocity, half, 0.02);
  });

  it('leaves alone a throw outside the cone, and an object that the target refuses', () => {
    expectNear(throwAt([4, 1, -3], { aimAssist: 1 }).velocity, SWING, 0.02);
    expectNear(throwAt(near, { aimAssist: 1, aimCone: 0.05 }).velocity, SWING, 0.02);
    expectNear(throwAt(near, { aimAssist: 1, accepts: () => false }).velocity, SWING, 0.02);
  });
});
