import type { InputFrame, Side } from 'handfeel';
import { Euler, MathUtils, Quaternion } from 'three';
import { describe, expect, test } from 'vitest';
import { errorOf, LEFT_THROW, RIGHT_THROW, read, releasesIn, twoThrows } from './session.js';

const session = twoThrows();
const START = 40;
const xyz = ([x, y, z]: number[]) => ({ x, y, z });

/** A hand or the head of the simulated session, as A-Frame's recorder would have written it. */
function trackOf(part: Side | 'head', { button = 1, late = 0 } = {}) {
  const events: { name: string; detail: { id: number; state?: object }; timestamp?: number }[] = [];
  let before = 0;
  const poses = session.map((frame) => {
    const { position, orientation, trigger: value = 0 } = frame[part] as NonNullable<InputFrame['left']>;
    const timestamp = (START + frame.time) * 1000;
    const detail = { id: button, state: { pressed: value > 0.1, touched: true, value } };
    const click = value > 0.1 === before > 0.1 ? [] : [value > 0.1 ? 'buttondown' : 'buttonup'];
    if (value !== before)
      for (const name of [...click, 'buttonchanged']) events.push({ name, detail, timestamp: timestamp + late });
    before = value;
    const { x, y, z } = new Euler().setFromQuaternion(new Quaternion(...orientation), 'YXZ');
    return { position: xyz(position), rotation: xyz([x, y, z].map(MathUtils.radToDeg)), timestamp };
  });
  return { poses, events };
}

const importOf = (capture: unknown, indent?: number) => read(JSON.stringify(capture, null, indent));
const withStates = (state: object | undefined) => {
  const { poses, events } = trackOf('right');
  return { poses, events: events.map((event) => ({ ...event, detail: { id: 1, state } })) };
};
const near = (values: number[]) => values.map((value) => expect.closeTo(value, 6));

test.each([-3, 0, 3])('a capture gives the throws that were made, with events stamped %s ms late', async (late) => {
  const capture = {
    camera: trackOf('head'),
    leftHand: trackOf('left', { late }),
    rightHand: trackOf('right', { late }),
  };
  const { frames, warnings } = await importOf(capture, late);
  expect(frames.map(({ right }) => right?.trigger)).toEqual(session.map(({ right }) => right?.trigger));
  expect(frames[9].head?.position).toEqual(session[9].head?.position);
  const [right, left, ...others] = releasesIn(frames);
  expect([right.hand, left.hand, others, warnings]).toEqual(['right', 'left', [], []]);
  expect(right.time).toBeCloseTo(START + releasesIn(session)[0].time, 4);
  expect(errorOf(right.velocity, RIGHT_THROW)).toBeLessThan(0.05);
  expect(errorOf(left.velocity, LEFT_THROW)).toBeLessThan(0.05);
});

describe('poses', () => {
  const turn = new Quaternion().setFromEuler(new Euler(Math.PI / 6, Math.PI / 2, -Math.PI / 4, 'YXZ')).toArray();

  test.each([
    ['objects', xyz([1, 2, 3]), xyz([30, 90, -45])],
    ['lists', [1, 2, 3], [30, 90, -45]],
    ['a quaternion', [1, 2, 3], turn],
  ])('are read from %s, in a track or a bare list', async (_, position, rotation) => {
    const poses = [{ rotation, position, timestamp: 500 }];
    for (const capture of [poses, { poses }]) {
      const { frames } = await importOf(capture, 2);
      expect(frames).toMatchObject([{ time: 0.5, right: { position: [1, 2, 3], orientation: near(turn) } }]);
    }
  });

  test('that are null are lost tracking, and do not end a hold', async () => {
    const track = trackOf('right');
    Object.assign(track.poses[16], { position: null, rotation: xyz([Number.NaN, 0, 0]) });
    expect(releasesIn((await importOf(track)).frames)).toMatchObject([{ kind: 'throw' }]);
  });

  test('of a hand that joined late are lined up by time', async () => {
    const left = trackOf('left');
    const { frames } = await importOf({ right: trackOf('right'), left: { ...left, poses: left.poses.slice(30) } });
    expect(frames.map((frame) => frame.left?.position)).toEqual(
      session.map((frame, i) => (i < 30 ? undefined : frame.left?.position)),
    );
  });

  test('that are wrong are named by their path', async () => {
    const track = trackOf('right');
    Object.assign(track.poses[3].position, { y: 'high' });
    await expect(importOf({ hand: track })).rejects.toThrow(
      'take.jsonl: "hand.poses[3].position.y" must be a number, not "high"',
    );
  });
});

describe('buttons', () => {
  test('button 2 is the squeeze, and the others grab nothing', async () => {
    const squeezed = await importOf(trackOf('right', { button: 2 }));
    expect(squeezed.frames.map(({ right }) => right?.squeeze)).toEqual(session.map(({ right }) => right?.trigger));
    expect(releasesIn((await importOf(trackOf('right', { button: 0 }))).frames)).toEqual([]);
  });

  test.each([
    ['empty', {}],
    ['missing', undefined],
    ['all the last one', { pressed: false, touched: false, value: 0 }],
  ])('down and up stand in where the states are %s', async (_, state) => {
    expect(releasesIn((await importOf(withStates(state))).frames)).toMatchObject([{ kind: 'throw' }]);
  });

  test('a button that was down before the capture began is released', async () => {
    const { poses, events } = withStates({});
    const capture = {
      poses: poses.slice(15),
      events: [{ name: 'axismove', detail: {} }, ...events.filter(({ name }) => name === 'buttonup')],
    };
    expect(releasesIn((await importOf(capture)).frames)).toMatchObject([{ kind: 'throw' }]);
  });

  test('with neither values nor presses, a warning says why nothing is found', async () => {
    const { poses, events } = withStates({});
    const { frames, warnings } = await importOf({
      hand: { poses, events: events.filter(({ name }) => name === 'buttonchanged') },
    });
    expect(releasesIn(frames)).toEqual([]);
    expect(warnings).toEqual([expect.stringContaining('button 1 of "hand" moved, but the capture kept neither')]);
  });
});

test.each([
  ['the gamepad, against the name', 'rhand', 'lhand', 'left', 'right'],
  ['the name, where the gamepad has no side', 'controller-l', 'controller-r', '', ''],
  ['the name, where both gamepads claim one side', 'leftHand', 'rightHand', 'right', 'right'],
  ['where they are, with no other clue', 'one', 'two', undefined, undefined],
])('hands are told apart by %s', async (_, leftName, rightName, leftHand, rightHand) => {
  const { frames } = await importOf({
    [rightName]: { ...trackOf('right'), gamepad: { hand: rightHand } },
    [leftName]: { ...trackOf('left'), gamepad: { hand: leftHand } },
    camera: trackOf('head'),
  });
  expect(frames[0].left?.position).toEqual(session[0].left?.position);
});

test('a capture of the camera alone opens, with a warning', async () => {
  const { frames, warnings } = await importOf({ camera: trackOf('head'), hand: { poses: [], events: [] } });
  expect(frames).toHaveLength(session.length);
  expect(warnings).toEqual([expect.stringContaining('no hands')]);
});
