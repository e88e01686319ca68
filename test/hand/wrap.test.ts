import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { describeHand, modelOf, type Shape, type Side } from 'handfeel';
import { loadHandMesh } from 'handfeel/three';
import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { at, expectNear, placeOf, poseOf, setTable, turn } from '../interaction/table.js';
import { hasRecordings } from '../support/recordings.js';
import { gapsOf, ruler } from './ruler.js';
import { apart, between, jointsOf, mirrored, moved, PINCH, realPoses, rotations, SIDES, vectors } from './support.js';

const BOTTLE: Shape = { type: 'cylinder', radius: 0.03, halfHeight: 0.1 };
const ALONG_GRIP = turn([1, 0, 0], 90);
const poses = (reach: number) => fc.record({ position: vectors(reach), orientation: rotations });
const rod = (type) =>
  fc.record({ type: fc.constant(type), radius: between(0.004, 0.06), halfHeight: between(0.005, 0.2) });
const CONVEX = {
  sphere: fc.record({ type: fc.constant('sphere'), radius: between(0.005, 0.15) }),
  box: fc.record({ type: fc.constant('box'), halfExtents: fc.tuple(...[0, 1, 2].map(() => between(0.003, 0.1))) }),
  capsule: rod('capsule'),
  cylinder: rod('cylinder'),
  // A small tetrahedron keeps it from being flat, which Rapier would refuse.
  hull: fc
    .array(vectors(0.06), { minLength: 6, maxLength: 20 })
    .map((corners) => ({ type: 'hull', points: [...corners.flat(), 0.01, 0, 0, 0, 0.01, 0, 0, 0, 0.01, 0, 0, 0] })),
};
const part = fc.record({ shape: fc.oneof(...Object.values(CONVEX)), pose: poses(0.06) });
const SHAPES = {
  ...CONVEX,
  compound: fc.record({ type: fc.constant('compound'), parts: fc.array(part, { minLength: 2, maxLength: 4 }) }),
};

const DEVICES = {
  controller: () => ({ squeeze: 1 }),
  'tracked fist': (side: Side) => ({ source: 'hand', joints: moved(jointsOf(side, 1), [0, 0, 0], undefined, 0.9) }),
  'tracked pinch': (side: Side) => ({ source: 'hand', joints: jointsOf(side, PINCH) }),
};

/** A hand at the origin closes on a shape that lies at `pose`. */
function grasp(side: Side, input, shape, pose, options = {}) {
  const table = setTable({ settings: { reach: 0.3 } });
  const thing = table.interaction.add({ shape, pose, ...options });
  table.frame.left = table.frame.right = undefined;
  table.frame[side] = { ...at([0, 0, 0]), source: input.source, joints: input.joints && jointsOf(side, 0) };
  table.run(0.1);
  Object.assign(table.frame[side], input);
  table.run(1.2);
  const model = modelOf(table.hands[side]);
  expect(table.hands[side].held).toBe(thing);
  return { ...table, thing, model, distance: ruler(shape, poseOf(thing)) };
}

describe.each(Object.entries(DEVICES))('fingers of a %s', (device, inputOf) => {
  it.each(Object.entries(SHAPES))('wrap any %s, wherever it lies in the hand', (_, shapes) => {
    fc.assert(
      fc.property(shapes, poses(0.05), fc.constantFrom(...SIDES), (shape, pose, side) => {
        const { model, distance } = grasp(side, inputOf(side), shape, pose);
        const gaps = gapsOf(model, distance);
        expect(Math.min(...gaps)).toBeGreaterThan(-2);
        expect(Math.min(...gaps)).toBeLessThan(3);
        if (device === 'tracked pinch') return;
        // A finger that is off the surface has closed all the way without meeting it.
        const curls = Object.values(describeHand(model.getJoints([]), side).curls);
        for (let f = 1; f < 5; f++) if (gaps[f] > 3) expect(curls[f]).toBeGreaterThan(0.95);
      }),
      { seed: 1, numRuns: 25, endOnFailure: true },
    );
  });

  it('wrap on the left as the mirror image of the right', () => {
    const shape = { type: 'box', halfExtents: [0.02, 0.03, 0.05] };
    const [x, y, z, w] = turn([0.6, 0.8, 0], 25);
    const right = grasp('right', inputOf('right'), shape, at([-0.02, 0.01, 0], [x, y, z, w]));
    const left = grasp('left', inputOf('left'), shape, at([0.02, 0.01, 0], [x, -y, -z, w]));
    expect(apart(left.model.getJoints([]), mirrored(right.model.getJoints([])))).toBeLessThan(1e-6);
  });
});

describe.each(SIDES)('the %s hand', (side) => {
  it.each(['controller', 'tracked fist'])('puts all five fingers of a %s on a bottle', async (device) => {
    const { model, distance } = grasp(side, DEVICES[device](side), BOTTLE, at([0, 0, 0], ALONG_GRIP));
    for (const gap of gapsOf(model, distance)) expect(Math.abs(gap)).toBeLessThan(2);
    const { object, update } = await loadHandMesh(model);
    update();
    object.updateMatrixWorld();
    const skin = Array.from({ length: object.geometry.attributes.position.count }, (_, v) =>
      distance(object.getVertexPosition(v, new Vector3()).toArray()),
    );
    expect(Math.abs(Math.min(...skin))).toBeLessThan(0.002);
    for (const bone of object.skeleton.bones) expect(bone.matrixWorld.determinant()).toBeGreaterThan(0);
  });

  it('keeps a pinch a pinch, with the other fingers free', () => {
    const { model, distance } = grasp(
      side,
      DEVICES['tracked pinch'](side),
      { type: 'sphere', radius: 0.01 },
      at([0, 0, 0]),
    );
    const [thumb, index, , ring] = gapsOf(model, distance);
    expect(Math.max(Math.abs(thumb), Math.abs(index))).toBeLessThan(2);
    expect(ring).toBeGreaterThan(10);
    expect(describeHand(model.getJoints([]), side).curls.ring).toBeLessThan(0.2);
  });

  it.skipIf(!hasRecordings).each(['fist', 'pinch', 'grab'])('wraps a bottle with a real %s', (name) => {
    const { joints } = realPoses(side).find(({ names }) => names.includes(name));
    const { model, distance } = grasp(
      side,
      { source: 'hand', joints },
      BOTTLE,
      at([0, -0.05, -0.08], turn([0, 0, 1], 90)),
    );
    const gaps = gapsOf(model, distance);
    expect(Math.min(...gaps)).toBeGreaterThan(-2);
    expect(Math.max(gaps[0], gaps[1])).toBeLessThan(3);
  });

  it.each(Object.keys(DEVICES))('takes an authored pose in place of a wrap, from a %s', (device) => {
    const fingers = { thumb: 0.2, index: [0, 0, 0], middle: 0.7, ring: 0.7, little: 1 };
    const gripPoints = [{ ...at([0, 0, 0]), fingers }];
    const { model } = grasp(side, DEVICES[device](side), BOTTLE, at([0, 0, 0]), { gripPoints });
    expect(apart(model.getJoints([]), jointsOf(side, [0.2, 0, 0.7, 0.7, 1]))).toBeLessThan(1e-6);
  });
});

describe('a wrapped hand', () => {
  it('comes out onto the surface when it starts deep inside the object', () => {
    const { model, distance } = grasp('right', { squeeze: 1 }, { type: 'sphere', radius: 0.2 }, at([0, 0, 0]));
    for (const gap of gapsOf(model, distance)) expect(Math.abs(gap)).toBeLessThan(2);
  });

  it('eases onto the object and off it again', () => {
    const { right, hands, run, ball } = setTable();
    ball([-0.05, 1, 0], { radius: 0.06 });
    run(0.5);
    const open = modelOf(hands.right).getJoints([]);
    let last = open;
    for (const squeeze of [1, 0]) {
      run(1, (t) => {
        right.squeeze = squeeze ? Math.min(1, t / 0.2) : Math.max(0, 1 - t / 0.2);
        const now = modelOf(hands.right).getJoints([]);
        expect(apart(now, last)).toBeLessThan(0.025);
        last = now;
      });
      expect(apart(last, open) > 0.02).toBe(squeeze === 1);
    }
  });

  it('fits an object on a scaled rig', () => {
    const { frame, right, hands, run, press, ball } = setTable();
    frame.rig = { ...at([0, 0, 0]), scale: 10 };
    const thing = ball([0, 10, 0], { radius: 0.4 });
    run(0.1);
    press(right);
    run(0.5);
    const gaps = gapsOf(modelOf(hands.right), ruler({ type: 'sphere', radius: 0.4 }, poseOf(thing)));
    for (const gap of gaps) expect(Math.abs(gap)).toBeLessThan(20);
  });

  it('stays on an object that a wall holds back', () => {
    const { right, hands, run, press, glide, ball, wall } = setTable({ gravity: 0 });
    wall([0, 1, -0.3], [1, 1, 0.05]);
    const thing = ball([0, 1, 0]);
    run(0.1);
    press(right);
    run(0.5);
    const free = modelOf(hands.right).getJoints([]);
    glide(right, [0, 1, -0.33], 1, () => modelOf(hands.right).getJoints([]));
    run(0.3);
    expect(hands.right.held).toBe(thing);
    expectNear(placeOf(thing), [0, 1, -0.21], 0.01);
    const onBall = moved(free, vec3.subtract([0, 0, 0], placeOf(thing), [0, 1, 0]) as never);
    expect(apart(modelOf(hands.right).getJoints([]), onBall)).toBeLessThan(0.005);
  });
});
