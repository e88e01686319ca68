import fc from 'fast-check';
import { quat, vec3 } from 'gl-matrix';
import { belt, toLocal } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { rotations, vectors } from '../hand/support.js';
import { at, expectNear, placeOf, poseOf, setTable, turn } from './table.js';

const yaw = (degrees) => turn([0, 1, 0], degrees);

function wear({ height = 1.6, ...options } = {}) {
  const t = setTable(options);
  const worn = belt(t.hands);
  const holster = t.interaction.addSocket({ parent: worn, pose: at([0.25, 0, 0]) });
  const stance = { head: 0, pitch: 0, body: 0 };
  /** A person whose head turns about the neck, and whose hands are before the body. */
  function stand() {
    const orientation = quat.rotateX([0, 0, 0, 1], yaw(stance.head), (stance.pitch * Math.PI) / 180);
    const eyes = vec3.transformQuat([0, 0, 0], [0, 0.08, -0.1], orientation);
    t.frame.head = at(vec3.add(eyes, eyes, [0, height - 0.08, 0]), orientation);
    vec3.transformQuat(t.left.position, [-0.2, height - 0.4, -0.35], yaw(stance.body));
    vec3.transformQuat(t.right.position, [0.2, height - 0.4, -0.35], yaw(stance.body));
  }
  function shift(to, seconds, stay = 0) {
    const from = { ...stance };
    t.run(seconds + stay, (time) => {
      for (const part in to) stance[part] = from[part] + (to[part] - from[part]) * Math.min(1, time / seconds);
      stand();
    });
  }
  shift({}, 0.1);
  const facing = () => (2 * Math.atan2(poseOf(worn).orientation[1], poseOf(worn).orientation[3]) * 180) / Math.PI;
  return { ...t, worn, holster, shift, facing };
}

describe('a belt', () => {
  it.each([
    ['standing', 1.6, 0.96],
    ['seated', 1.2, 0.71],
    ['with the origin at the eyes', 0, -0.48],
  ])('hangs at the waist of a player who is %s', (_, height, waist) => {
    expectNear(placeOf(wear({ height }).holster), [0.25, waist, 0], 0.01);
  });

  it('keeps still through glances, a long look aside and a look at the holster', () => {
    const { holster, shift } = wear();
    const start = placeOf(holster);
    for (const stance of [{ head: 60 }, { head: -60 }, { head: -50, pitch: -70 }]) {
      shift(stance, 0.4, 3);
      expectNear(placeOf(holster), start, 0.005);
    }
  });

  it('comes round with the body', () => {
    const { shift, facing } = wear();
    shift({ head: 60, body: 60 }, 0.5, 0.6);
    expect(Math.abs(facing() - 60)).toBeLessThan(10);
  });

  it('goes by the head alone once the hands are out of sight', () => {
    const { shift, facing, frame } = wear();
    frame.left = frame.right = undefined;
    shift({ head: 60 }, 0.3, 0.7);
    expect(facing()).toBeCloseTo(0);
    shift({}, 2);
    expect(Math.abs(facing() - 60)).toBeLessThan(10);
  });

  it('takes a snap turn at once, whether the rig or tracking space turns', () => {
    const { shift, facing, frame, step } = wear();
    shift({ head: 30, body: 30 }, 1 / 90);
    expect(facing()).toBeCloseTo(30);
    frame.rig = at([3, 0, 0], yaw(45));
    step();
    expect(facing()).toBeCloseTo(75);
  });

  it.each([undefined, 9.81])('carries what it is given as a giant walks, with gravity %s', (gravity) => {
    const t = wear({ gravity });
    t.frame.rig = { ...at([0, 0, 0]), scale: 3 };
    t.step();
    const gun = t.ball(vec3.scale([0, 0, 0], t.right.position, 3));
    t.press(t.right);
    t.glide(t.right, [0.25, 1.07, 0], 0.5);
    t.press(t.right, 0);
    t.swing([t.frame.head, t.left, t.right], [1, 0, 0], 1);
    expectNear(placeOf(gun), [3.75, 2.87, 0], 0.02);
  });

  it('lies in view for a mouse, which need only hold a thing over it', () => {
    const t = setTable();
    t.frame.head = at([0, 1.5, 0], turn([1, 0, 0], -20));
    t.frame.left = undefined;
    Object.assign(t.right, { source: 'pointer', position: [0, 1.2, -2] });
    const holster = t.interaction.addSocket({ parent: belt(t.hands), pose: at([0.2, 0, 0]) });
    const gun = t.ball([0, 1.2, -2]);
    t.press(t.right, 1, 'trigger');
    const [x, y, z] = toLocal([0, 0, 0], t.frame.head, placeOf(holster));
    expect(belt(t.hands).inView && Math.max(Math.abs(x), Math.abs(y)) < -z * Math.tan(0.35)).toBe(true);
    t.glide(t.right, vec3.lerp([0, 0, 0], t.frame.head.position, placeOf(holster), 3), 1.5);
    t.run(0.2);
    t.press(t.right, 0, 'trigger');
    expect(holster.held).toBe(gun);
  });

  it('stays upright and finite under any head', () => {
    const head = fc.oneof(
      fc.record({ position: vectors(2), orientation: rotations }),
      fc.constantFrom(undefined, at([NaN, 0, 0])),
    );
    const property = fc.property(fc.array(head, { minLength: 20 }), (heads) => {
      const { frame, step, holster } = wear();
      for (frame.head of heads) {
        step();
        expect(placeOf(holster).every(Number.isFinite)).toBe(true);
        expectNear(vec3.transformQuat([0, 0, 0], [0, 1, 0], poseOf(holster).orientation), [0, 1, 0]);
      }
    });
    fc.assert(property, { seed: 14, numRuns: 30 });
  });

  it('goes with its player, and wants one', () => {
    const t = setTable();
    const partner = t.interaction.addPlayer();
    const ball = t.ball([5, 1, 0]);
    t.interaction.addSocket({ parent: belt(partner), pose: at([0, 0, 0]) }).insert(ball);
    partner.remove();
    t.step();
    expect(ball.socket).toBeUndefined();
    expect(() => belt(t.interaction)).toThrow('takes a player');
  });
});
