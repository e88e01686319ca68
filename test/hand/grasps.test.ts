import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { createInteraction, fromLocal, modelOf, toLocal } from 'handfeel';
import { CylinderGeometry, Euler, Quaternion } from 'three';
import { describe, expect, it } from 'vitest';
import { TRIGGER } from '../../playground/src/workbench/tools.js';
import { at, turn } from '../interaction/table.js';
import { APPROACHES, HEAD, take } from '../support/grasping.js';
import { axe, mug, shapeOfGeometry } from '../support/models.js';
import { hasRealProps, realProp } from '../support/real-props.js';
import { hasRecordings } from '../support/recordings.js';
import { TOOLS } from '../support/workbench-tools.js';
import { BUILDS, buildHand } from './built-hands.js';
import { gapsOf, meshRuler, ruler } from './ruler.js';
import { between, joint, realPoses, rotations, SIDES, wristOf } from './support.js';

const DIRECTIONS = Object.keys(APPROACHES);
const everyWay = (devices, directions = DIRECTIONS) =>
  SIDES.flatMap((side) => devices.flatMap((device) => directions.map((direction) => [side, device, direction])));

const minus = (a, b) => vec3.subtract([0, 0, 0], a, b);
const degrees = (a, b) => (vec3.angle(a, b) * 180) / Math.PI;

/** The drawn joints in the thing's frame. */
function jointsOn({ model, pose }) {
  const joints = model.getJoints([]);
  return Array.from({ length: 25 }, (_, j) => toLocal([0, 0, 0], pose, joint(joints, j)));
}

/** Degrees that the line from the wrist through a finger goes around an axis through `center`. */
function windingOf(joints, finger, center, axis) {
  const path = [0, 1, 2, 3, 4].map((bone) =>
    vec3.cross([0, 0, 0], minus(joints[bone && finger * 5 + bone], center), axis),
  );
  return path.slice(1).reduce((sum, point, i) => sum + degrees(point, path[i]), 0);
}

function expectFist(taken, center, axis, leastWinding = 180) {
  const joints = jointsOn(taken);
  const across = degrees(minus(joints[6], joints[21]), axis);
  expect(Math.min(across, 180 - across)).toBeLessThan(35);
  for (const finger of [1, 2, 3]) expect(windingOf(joints, finger, center, axis)).toBeGreaterThan(leastWinding);
}

/** Degrees between the drawn forearm and the player's, which leaves a controller's grip along about its +Y. */
const swingOf = ({ model, grip }) =>
  degrees(
    vec3.transformQuat([0, 0, 0], [0, 0, 1], wristOf(model).orientation),
    vec3.transformQuat([0, 0, 0], [0, 0.966, 0.259], grip.orientation),
  );

describe('a rod', () => {
  it('lies across the palm inside a fist, however it is turned', () => {
    const ways = fc.constantFrom(...everyWay(['controller', 'fist']));
    fc.assert(
      fc.property(between(0.008, 0.02), rotations, ways, fc.boolean(), (radius, orientation, way, square) => {
        const bar = square
          ? { type: 'box', halfExtents: [0.8 * radius, 0.3, 0.8 * radius] }
          : { type: 'cylinder', radius, halfHeight: 0.3 };
        const shape = { type: 'compound', parts: [{ shape: bar, pose: at([0, 0, 0], orientation) }] };
        const taken = take({ shape, at: [0.01, 0.02, 0.02] }, ...way);
        expectFist(taken, [0, 0, 0], vec3.transformQuat([0, 0, 0], [0, 1, 0], orientation), 150);
        expect(swingOf(taken)).toBeLessThan(60);
        for (const gap of gapsOf(taken.model, ruler(shape, taken.pose))) expect(gap).toBeGreaterThan(-2);
      }),
      { seed: 1, numRuns: 60, endOnFailure: true },
    );
  });

  it('is taken just inside its end, with every finger on it', () => {
    const shape = { type: 'cylinder', radius: 0.015, halfHeight: 0.2 };
    for (const end of [0.2, -0.2]) {
      const { model, pose } = take({ shape, at: [0, end, 0.02] }, 'right', 'controller', 'handshake');
      for (const gap of gapsOf(model, ruler(shape, pose))) expect(Math.abs(gap)).toBeLessThan(3);
    }
  });

  it.each([
    ['a tube with no ends', () => new CylinderGeometry(0.016, 0.016, 0.5, 12, 1, true).rotateZ(Math.PI / 2)],
    ['a haft', () => axe().rotateZ(Math.PI / 2)],
    ...(hasRealProps
      ? [
          [
            'the real axe',
            () =>
              realProp('axe_1handed')
                .scale(0.35, 0.35, 0.35)
                .rotateZ(Math.PI / 2),
          ],
        ]
      : []),
  ])('is found in the mesh of %s', (_, make) => {
    const shape = shapeOfGeometry(make());
    for (const way of everyWay(['controller']))
      expectFist(take({ shape, at: [0, 0.02, 0.01] }, ...way), [0, 0, 0], [1, 0, 0], 140);
  });

  it('is held overhand by both upright controllers, on a rig that is turned and scaled', () => {
    const rig = { ...at([3, 0, 1], turn([0, 1, 0], 70)), scale: 2 };
    const interaction = createInteraction({ settings: { twoHands: 'share' } });
    const lying = at([0, 0, 0], turn([0, 0, 1], 90));
    const shape = {
      type: 'compound',
      parts: [{ shape: { type: 'capsule', radius: 0.034, halfHeight: 1.2 }, pose: lying }],
    };
    const pose = at(fromLocal([0, 0, 0], rig, [0, 2, -0.8]), rig.orientation);
    interaction.add({ shape, pose });
    for (let frame = 0; frame < 60; frame++) {
      const [left, right] = [-0.25, 0.25].map((x) => ({
        ...at([x, 1, -0.4], turn([1, 0, 0], 45)),
        squeeze: +(frame > 9),
      }));
      interaction.update({ time: frame / 90, rig, head: HEAD, left, right });
    }
    for (const side of SIDES) {
      const taken = { model: modelOf(interaction.player[side]), pose };
      expectFist(taken, [0, 0, 0], [1, 0, 0]);
      const joints = jointsOn(taken);
      expect(joints[0][2]).toBeGreaterThan(0.06);
      expect(joints[0][1]).toBeGreaterThan(0);
      expect(Math.abs(joints[6][0])).toBeLessThan(Math.abs(joints[21][0]));
    }
  });
});

describe("the workbench's", () => {
  it.each([
    ['Pole', [1, 0, 0]],
    ['Mallet', [0, 1, 0]],
    ['Torch', [0, 1, 0]],
  ])('%s is held in a fist, with the wrist toward the player', (name, axis) => {
    for (const way of everyWay(['controller', 'fist', 'pinch'])) {
      const taken = take(TOOLS[name], ...way);
      expectFist(taken, [0, 0, 0], axis);
      expect(swingOf(taken)).toBeLessThan(35);
      for (const gap of gapsOf(taken.model, ruler(TOOLS[name].shape, taken.pose)))
        expect(Math.abs(gap)).toBeLessThan(3);
    }
  });

  it('bubble gun has the index finger on its trigger, and the others around its stock', () => {
    const [size, placement] = TRIGGER;
    const pose = at(placement.at, new Quaternion().setFromEuler(new Euler(...placement.turn)).toArray());
    const trigger = {
      type: 'compound',
      parts: [{ shape: { type: 'box', halfExtents: size.map((n) => n / 2) }, pose }],
    };
    for (const way of everyWay(['controller', 'fist'])) {
      const taken = take(TOOLS['Bubble gun'], ...way);
      expect(Math.abs(gapsOf(taken.model, ruler(trigger, taken.pose))[1])).toBeLessThan(3);
      const joints = jointsOn(taken);
      expect(joints[8][2]).toBeLessThan(placement.at[2]);
      for (const finger of [2, 3])
        expect(windingOf(joints, finger, [0, -0.014, 0.004], [0, 0.94, -0.34])).toBeGreaterThan(180);
    }
  });
});

describe('a mug', () => {
  /** How many fingers cross the plane X = 0 between the cup's wall and the handle's bar. */
  function countThrough(joints, [wall, bar], [bottom, top]) {
    const crosses = (j) => {
      const share = joints[j][0] / (joints[j][0] - joints[j + 1][0]);
      const [, y, z] = vec3.lerp([0, 0, 0], joints[j], joints[j + 1], share);
      return share >= 0 && share <= 1 && z > wall && z < bar && y > bottom && y < top;
    };
    return [6, 11, 16, 21].filter((knuckle) => [knuckle, knuckle + 1, knuckle + 2].some(crosses)).length;
  }

  it('on the workbench has three fingers through its handle', () => {
    for (const way of everyWay(['controller', 'fist'])) {
      const taken = take(TOOLS.Mug, ...way);
      expect(countThrough(jointsOn(taken), [0.043, 0.08], [-0.042, 0.042])).toBe(3);
      expect(Math.abs(gapsOf(taken.model, ruler(TOOLS.Mug.shape, taken.pose))[0])).toBeLessThan(3);
      expect(swingOf(taken)).toBeLessThan(40);
    }
  });

  it.each([
    ['made here', () => mug().translate(0, -0.057, 0), [0.045, 0.092]],
    ...(hasRealProps ? [['from a real file', () => realProp('mug_empty').scale(0.3, 0.3, 0.3), [0.05, 0.092]]] : []),
  ])('%s has two fingers through its handle, wherever on that it is taken', (_, make, gap) => {
    const geometry = make().rotateY(-Math.PI / 2);
    const [shape, distance] = [shapeOfGeometry(geometry), meshRuler(geometry)];
    const places = fc.tuple(between(-0.02, 0.03), between(-0.03, 0.03), between(0.085, 0.12));
    fc.assert(
      fc.property(
        places,
        fc.constantFrom(...everyWay(['controller', 'fist'], DIRECTIONS.slice(0, 3))),
        (place, way) => {
          const taken = take({ shape, at: place }, ...way);
          expect(countThrough(jointsOn(taken), gap, [-0.04, 0.04])).toBeGreaterThanOrEqual(2);
          expect(
            Math.min(...gapsOf(taken.model, (point) => distance(toLocal([0, 0, 0], taken.pose, point)))),
          ).toBeGreaterThan(-2);
        },
      ),
      { seed: 1, numRuns: 20, endOnFailure: true },
    );
  });
});

it("a drawer's bar has the fingers hooked behind it, and the wrist toward the player", () => {
  const parts = [
    { shape: { type: 'box', halfExtents: [0.2, 0.1, 0.01] }, pose: at([0, 0, -0.045]) },
    { shape: { type: 'capsule', radius: 0.007, halfHeight: 0.08 }, pose: at([0, 0, 0], turn([0, 0, 1], 90)) },
  ];
  for (const way of everyWay(['controller'])) {
    const taken = take({ shape: { type: 'compound', parts }, at: [0, 0, 0.02] }, ...way);
    const joints = jointsOn(taken);
    for (const finger of [1, 2, 3]) expect(windingOf(joints, finger, [0, 0, 0], [1, 0, 0])).toBeGreaterThan(150);
    expect(joints[0][2]).toBeGreaterThan(0.05);
  }
});

describe('a box', () => {
  it.each(['controller', 'fist', 'pinch'])("has the end of a %s's thumb on it", (device) => {
    const sizes = fc.tuple(...[0, 1, 2].map(() => between(0.015, 0.06)));
    fc.assert(
      fc.property(sizes, fc.constantFrom(...everyWay([device])), (halfExtents, way) => {
        const shape = { type: 'box', halfExtents };
        const { model, pose } = take({ shape, at: [0.02, 0, 0.02] }, ...way);
        const radii = [];
        const tip = joint(model.getJoints([], undefined, radii), 4);
        expect(Math.abs(ruler(shape, pose)(tip) - radii[4])).toBeLessThan(0.004);
      }),
      { seed: 1, numRuns: 40, endOnFailure: true },
    );
  });

  it('too large to hold has a palm laid on it, with the fingers up and inward', () => {
    for (const way of everyWay(['controller'], ['upright', 'handshake', 'palm down'])) {
      const joints = jointsOn(take({ shape: { type: 'box', halfExtents: [0.3, 0.3, 0.2] }, at: [0, 0, 0.22] }, ...way));
      const [x, y] = minus(joints[11], joints[0]);
      expect(y).toBeGreaterThan(0.04);
      expect(way[0] === 'left' ? x : -x).toBeGreaterThan(0);
    }
  });
});

describe('a tracked hand of other proportions', () => {
  const TIGHT = [90, 105, 65];
  const built = Object.entries(BUILDS).map(([name, build]) => [
    name,
    (side) => buildHand(build, side, [TIGHT, TIGHT, TIGHT, TIGHT], 'across'),
  ]);
  const real = (hasRecordings ? ['fist', 'grab', 'pinch'] : []).map((name) => [
    `real ${name}`,
    (side) => realPoses(side).find(({ names }) => names.includes(name)).joints,
  ]);

  /** The hand lies palm down at the origin, with the shape in its palm. */
  function hold(side, joints, shape, orientation) {
    const interaction = createInteraction();
    const pose = at([0, -0.05, -0.07], orientation);
    const object = interaction.add({ shape, pose });
    for (let frame = 0; frame < 10; frame++) {
      interaction.update({ time: frame / 90, [side]: { ...at(pose.position), source: 'hand', joints } });
      if (frame === 5) object.setPose(pose);
    }
    // Given, since some of these hands are never seen to close.
    object.gripPoints = [{ position: [0, 0, 0] }];
    expect(interaction.player[side].grab(object)).toBe(true);
    return { model: modelOf(interaction.player[side]), pose };
  }

  it.each([...built, ...real])('(%s) makes a fist around a pole that it meets askew', (_, jointsOf) => {
    for (const side of SIDES) {
      const pole = { type: 'capsule', radius: 0.016, halfHeight: 0.4 };
      expectFist(hold(side, jointsOf(side), pole, turn([0, 0, 1], 30)), [0, 0, 0], [0, 1, 0], 150);
    }
  });

  it.each(real)('(%s) rests its thumb on a box', (_, jointsOf) => {
    const shape = { type: 'box', halfExtents: [0.02, 0.05, 0.03] };
    fc.assert(
      fc.property(fc.constantFrom(...SIDES), rotations, (side, orientation) => {
        const { model, pose } = hold(side, jointsOf(side), shape, orientation);
        const radii = [];
        const tip = joint(model.getJoints([], undefined, radii), 4);
        expect(Math.abs(ruler(shape, pose)(tip) - radii[4])).toBeLessThan(0.004);
      }),
      { seed: 1, numRuns: 20, endOnFailure: true },
    );
  });
});
