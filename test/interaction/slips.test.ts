import { createInteraction, createThrowTracker, modelOf } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { Quaternion, Vector3 } from 'three';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { at, setTable } from './table.js';

const shape = { type: 'sphere', radius: 0.05 };
let warnings = [];

beforeEach(() => {
  warnings = [];
  vi.spyOn(console, 'warn').mockImplementation((message) => warnings.push(message));
});
afterEach(() => vi.restoreAllMocks());

describe.each([
  ['a tracker', createThrowTracker],
  ['an interaction', createInteraction],
])('frames for %s', (_, create) => {
  const { frames } = simulateThrow({ seed: 1, speed: 6 });
  const feed = (change) => {
    const reader = create();
    for (const [i, frame] of frames.entries()) reader.update({ ...frame, ...change(frame, i) });
  };

  it.each([
    ['milliseconds', ({ time }) => ({ time: time * 1000 }), 'time / 1000'],
    ['a steady delta', () => ({ time: 1 / 90 }), 'running time'],
    ['a delta', (_, i) => ({ time: 1 / 90 + Math.sin(i * 9) / 2000 }), 'running time'],
    ['a delta in milliseconds', (_, i) => ({ time: 11 + Math.sin(i * 9) / 2 }), 'running time'],
    ['a Vector3', ({ right }) => ({ right: { ...right, position: new Vector3(...right.position) } }), 'toArray'],
    ['a Quaternion in the rig', () => ({ rig: { position: [0, 0, 0], orientation: new Quaternion() } }), 'toArray'],
    ['a boolean trigger', ({ right }) => ({ right: { ...right, trigger: right.trigger > 0.5 } }), 'from 0 to 1'],
  ])('with %s get one warning', (_, slip, remedy) => {
    feed(slip);
    expect(warnings).toEqual([expect.stringContaining(remedy)]);
  });

  it.each([
    ['as they are', () => ({})],
    ['with a long pause', ({ time }, i) => ({ time: time + (i > 20 ? 60 : 0) })],
    ['that start again', (_, i) => ({ time: (i % 25) / 90 })],
    ['at one a second', (_, i) => ({ time: i })],
    ['in pairs with one stamp', (_, i) => ({ time: (i >> 1) / 45 })],
  ])('%s get none', (_, change) => {
    feed(change);
    expect(warnings).toEqual([]);
  });
});

it.each([
  [(t) => t.interaction.add({ shape, rigidBody: {} }), 'add() ignores "rigidBody". Use body,'],
  [(t) => t.interaction.add({ shape, twoHands: 'share' }), '{ settings: { twoHands } }'],
  [(t) => t.interaction.add({ shape, gripPoints: [{ position: [0, 0, 0], fingers: { pinky: 1 } }] }), 'little'],
  [(t) => t.interaction.add({ shape, gripPoints: [{ position: [0, 0, 0], rotation: [0, 0, 0, 1] }] }), 'orientation'],
  [(t) => t.interaction.addSocket({ pose: at([0, 0, 0]), filter() {} }), 'accepts'],
  [(t) => t.interaction.addTarget({ position: [0, 0, 0], radius: 1 }), 'addTarget() ignores "radius"'],
  [(t) => t.hands.right.grab(undefined), 'whatever is nearest'],
  [(t) => expect(t.ball([1, 2, 3]).getPose()).toEqual(at([1, 2, 3])), 'getPose() writes into the arrays'],
  [(t) => expect(t.ball([1, 2, 3]).getVelocity()).toEqual([0, 0, 0]), 'getVelocity() writes into the arrays'],
  [(t) => t.ball([1, 2, 3]).getVelocity(new Vector3()), 'Pass it [0,0,0]'],
  [(t) => modelOf(t.hands.left).getWrist(), 'getWrist() writes into the arrays'],
  [(t) => expect(modelOf(t.hands.left).getJoints()).toHaveLength(75), 'Pass it []'],
  [(t) => t.hands.getRig({}), 'getRig() writes into the arrays'],
  [(t) => t.hands.left.getPose(), 'getPose() writes into the arrays'],
])('a slip that is made twice gets one warning (%#)', (slip, remedy) => {
  const t = setTable();
  slip(t);
  slip(t);
  expect(warnings).toEqual([expect.stringContaining(remedy)]);
});

it.each([createInteraction, createThrowTracker])('a setting beside `settings` gets a warning (%#)', (create) => {
  create({ boost: 2 });
  expect(warnings).toEqual([expect.stringContaining('{ settings: { boost } }')]);
});

it('refuses a body in place of the options, and says how to pass it', () => {
  const t = setTable({ gravity: 0 });
  expect(() => t.interaction.add(t.body([1, 1, 1], [0, 0, 0], 1))).toThrow('add({ body })');
});
