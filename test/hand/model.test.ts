import { vec3 } from 'gl-matrix';
import { createHandModel, modelOf } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { at, expectNear, setTable, turn } from '../interaction/table.js';
import { apart, curlsOf, joint, jointsOf, mirrored, moved, points, SIDES, settled, wristOf } from './support.js';

const bendAt = (joints: number[], j: number) =>
  vec3.angle(
    vec3.subtract([0, 0, 0], joint(joints, j), joint(joints, j - 1)),
    vec3.subtract([0, 0, 0], joint(joints, j + 1), joint(joints, j)),
  );

describe('the hand model', () => {
  it('takes a curl for the hand, a finger or a bone', () => {
    const model = createHandModel('right');
    model.curl = 0.5;
    model.fingers.ring.curl = 1;
    model.fingers.index.bones[2].curl = 0.2;
    expect(curlsOf(model).map((curl) => +curl.toFixed(6))).toEqual([0.5, 0.4, 0.5, 1, 0.5]);
    expect(model.curl).toBeCloseTo(0.58);
  });

  it("turns a bone between the app's limits, at the app's lengths", () => {
    const model = createHandModel('left');
    const { index } = model.fingers;
    Object.assign(index.bones[1], { minRotation: [0.2, 0, 0], maxRotation: [1.2, 0, 0], length: 0.05, curl: 0.25 });
    index.knuckleDistance = 0.11;
    const joints = model.getJoints([]);
    expect(bendAt(joints, 7)).toBeCloseTo(0.45);
    expect(vec3.distance(joint(joints, 7), joint(joints, 8))).toBeCloseTo(0.05, 5);
    expect(vec3.distance(joint(joints, 0), joint(joints, 6))).toBeCloseTo(0.11, 5);
  });

  it('refuses a length or a limit that is none, and keeps the old one', () => {
    const model = createHandModel('right');
    const before = model.getJoints([]);
    const { index } = model.fingers;
    expect(() => Object.assign(index.bones[0], { length: 4.5 })).toThrow('at most 1 metre, not 4.5');
    expect(() => Object.assign(index, { knuckleDistance: Number.NaN })).toThrow('length');
    expect(() => Object.assign(index.bones[0], { maxRotation: 1.5 })).toThrow('[bend, spread, roll]');
    expect(() => createHandModel('both' as never)).toThrow("'left' or 'right'");
    expect(model.getJoints([])).toEqual(before);
  });

  it('moves curl and weight toward their goals alike at any frame rate', () => {
    const [slow, ...others] = [20, 60, 240].map((rate) => {
      const model = createHandModel('right');
      Object.assign(model, { followsDevice: false, desiredCurl: 1, desiredWeight: 0.8, curlTime: 0.3 });
      for (let i = 0; i < rate / 10; i++) model.update(1 / rate, at([0, 0, 0]));
      return model;
    });
    expect(slow.curl).toBeCloseTo(1 - Math.exp(-1));
    expect(slow.weight).toBeGreaterThan(0.2);
    expect(slow.weight).toBeLessThan(0.6);
    for (const model of others) {
      expect(model.curl).toBeCloseTo(slow.curl, 9);
      expect(model.weight).toBeCloseTo(slow.weight, 9);
    }
  });

  it('opens no further than a minimum curl or a touch allows', () => {
    const model = createHandModel('right');
    model.fingers.ring.minCurl = 0.6;
    model.fingers.thumb.touch = 1;
    model.update(5);
    expect(curlsOf(model)).toEqual([0.2, 0, 0, 0.6, 0].map((curl) => expect.closeTo(curl)));
  });

  it.each(SIDES)('gives the %s joints on WebXR axes', (side) => {
    const orientations: number[] = [];
    const joints = settled(side, { squeeze: 0.5 }).getJoints([], orientations);
    for (let j = 1; j < 24; j++) {
      if (j % 5 === 4) continue;
      const bone = vec3.normalize([0, 0, 0], vec3.subtract([0, 0, 0], joint(joints, j + 1), joint(joints, j)));
      expectNear(vec3.transformQuat([0, 0, 0], [0, 0, -1], orientations.slice(j * 4, j * 4 + 4)), bone, 1e-6);
    }
  });

  it('closes a fist around the grip, with the thumb toward its -Z and the palm 4.5 cm from the wrist', () => {
    const model = settled('right', { squeeze: 0.8 });
    const joints = model.getJoints([]);
    const middle = [11, 12, 13, 14].reduce((sum, j) => vec3.scaleAndAdd(sum, sum, joint(joints, j), 0.25), [0, 0, 0]);
    expectNear(middle, [0, 0, 0], 0.035);
    expect(joint(joints, 6)[2]).toBeLessThan(joint(joints, 21)[2] - 0.04);
    expect(vec3.distance(model.getPalm(at([0, 0, 0])).position, wristOf(model).position)).toBeCloseTo(0.045, 6);
  });

  it('makes the left hand the mirror image of the right', () => {
    expect(apart(jointsOf('left', 0.7), mirrored(jointsOf('right', 0.7)))).toBeLessThan(1e-9);
  });

  it.each(SIDES)('follows tracked %s joints exactly, at their own size', (side) => {
    const joints = moved(jointsOf(side, [0.1, 0.9, 0.3, 0.6, 0]), [1, 2, 3], turn([0.6, 0, 0.8], 70), 1.2);
    const model = settled(side, { ...at([1, 2, 3]), source: 'hand', joints });
    expect(apart(model.getJoints([]), joints)).toBeLessThan(1e-6);
    expect(model.scale).toBeCloseTo(1.2, 2);
    expect(model.fingers.index.curl).toBeGreaterThan(0.8);
    expect(model.fingers.little.curl).toBeLessThan(0.1);
  });

  it.each([
    ['NaN', new Array(75).fill(Number.NaN)],
    ['zeros', new Array(75).fill(0)],
    ['too few', [1, 2, 3]],
  ])('keeps the last good joints through a frame of %s', (_, bad) => {
    const joints = jointsOf('right', 0.4);
    const model = settled('right', { source: 'hand', joints });
    model.update(0.01, { ...at([0, 0, 0]), source: 'hand', joints: bad, elbow: at([Number.NaN, 0, 0]) });
    expect(apart(model.getJoints([]), joints)).toBeLessThan(1e-6);
    expect(model.getElbow(at([0, 0, 0])).position.every(Number.isFinite)).toBe(true);
  });

  it.each(SIDES)('carries the last good %s joints along with the grip, and lets their gesture lapse', (side) => {
    const joints = jointsOf(side, 1);
    const model = settled(side, { source: 'hand', joints });
    const grip = at([0.5, 0.2, 0], turn([0, 1, 0], 40));
    const gestures = [0.1, 0.1, 0.3].map((seconds) => {
      model.update(seconds, { ...grip, source: 'hand' });
      return model.gesture;
    });
    expect(gestures).toEqual(['fist', 'fist', 'none']);
    expect(apart(model.getJoints([]), moved(joints, grip.position, grip.orientation))).toBeLessThan(1e-6);
  });

  it('is the same for a hand whenever it is first asked for', () => {
    const [early, late] = [true, false].map((asked) => {
      const { right, hands, run, press, ball } = setTable();
      if (asked) modelOf(hands.right);
      ball([0, 1, 0]);
      run(0.1);
      press(right);
      run(2);
      expect(modelOf(hands.right)).toBe(modelOf(modelOf(hands.right)));
      return modelOf(hands.right);
    });
    expect(late.weight).toBe(early.weight);
    expect(apart(late.getJoints([]), early.getJoints([]))).toBeLessThan(1e-6);
    expect(() => modelOf({ side: 'left' } as never)).toThrow('expected a hand');
  });

  it('goes with a moved, turned and scaled rig', () => {
    const { frame, right, hands, run } = setTable();
    right.squeeze = 0.3;
    run(1);
    const before = [...modelOf(hands.right).getJoints([])];
    frame.rig = { ...at([5, 1, -2], turn([0, 1, 0], 120)), scale: 3 };
    run(1);
    const wanted = moved(before, frame.rig.position, frame.rig.orientation, 3);
    expect(apart(modelOf(hands.right).getJoints([]), wanted)).toBeLessThan(1e-6);
    expect(modelOf(hands.right).scale).toBeCloseTo(3);
  });

  it.each([0, 20])('does not pop between controller and bare hand, with %i frames of neither', (gap) => {
    const { frame, right, hands, run } = setTable();
    const joints = moved(jointsOf('right', 0), [0.04, 1.03, 0], turn([1, 0, 0], 30), 1.1);
    const bare = { ...at([0.05, 1, 0.02], turn([0, 0, 1], 40)), source: 'hand', joints };
    right.squeeze = 1;
    run(1);
    let last = modelOf(hands.right).getJoints([]);
    const fist = last;
    const watch = () => {
      const now = modelOf(hands.right).getJoints([]);
      expect(apart(now, last)).toBeLessThan(apart(fist, joints) / 8);
      last = now;
    };
    for (const [input, end] of [
      [bare, joints],
      [right, fist],
    ]) {
      frame.right = undefined;
      run(gap / 90, watch);
      frame.right = input;
      run(1, watch);
      expect(apart(last, end)).toBeLessThan(1e-4);
    }
  });
});

describe('the elbow', () => {
  const head = at([0, 1.6, 0]);
  const elbowOf = (side, input, from = head) => {
    const model = createHandModel(side);
    model.update(1, input, from);
    return { model, ...model.getElbow(at([0, 0, 0])) };
  };

  it.each(SIDES)('is where the device says, on the %s', (side) => {
    const elbow = at([0.3, 1, 0.1], turn([0, 1, 0], 20));
    const { position, orientation } = elbowOf(side, { ...at([0.2, 1.2, -0.2], turn([1, 0, 0], 50)), elbow });
    expectNear(position, elbow.position, 1e-9);
    expectNear(orientation, elbow.orientation, 1e-9);
  });

  it.each(SIDES)('otherwise hangs below and outside the %s arm, an upper arm from the shoulder', (side) => {
    const sign = side === 'left' ? -1 : 1;
    const { model, position, orientation } = elbowOf(side, at([0.18 * sign, 1.3, -0.35], turn([1, 0, 0], 90)));
    expect(position[1]).toBeLessThan(1.25);
    expect(position[0] * sign).toBeGreaterThan(0.2);
    expect(vec3.distance(position, [0.18 * sign, 1.38, 0.09])).toBeCloseTo(0.3);
    const forearm = vec3.transformQuat([0, 0, 0], [0, 0, -0.26], orientation);
    expectNear(vec3.add(forearm, forearm, position), wristOf(model).position, 1e-6);
  });

  it('turns with the player, and keeps its distance from a wrist that is out of reach', () => {
    const quarter = turn([0, 1, 0], 90);
    const ahead = elbowOf('right', at([0.2, 1.3, -0.3]));
    const turned = elbowOf('right', at([-0.3, 1.3, -0.2], quarter), at([0, 1.6, 0], quarter));
    expectNear(turned.position, vec3.transformQuat([0, 0, 0], ahead.position, quarter), 1e-6);
    const { model, position } = elbowOf('right', at([0, 1, -5]));
    expect(vec3.distance(position, points(model.getJoints([]))[0])).toBeCloseTo(0.26);
  });
});
