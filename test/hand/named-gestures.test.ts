import fc from 'fast-check';
import { captureGesture, createHandModel, describeHand, FormatError, registerGesture } from 'handfeel';
import { afterEach, describe, expect, it } from 'vitest';
import { at, setTable } from '../interaction/table.js';
import { hasRecordings } from '../support/recordings.js';
import { BUILDS, buildHand } from './built-hands.js';
import stored from './peace-version-1.json';
import { between, jointsOf, moved, realPoses, rotations, SIDES, settled, vectors } from './support.js';

const PEACE = [1, 0, 0, 1, 1];
const [STRAIGHT, TIGHT] = [
  [0, 0, 0],
  [90, 105, 65],
];

const undoings: (() => void)[] = [];
const register = (recorded, options = undefined) => undoings.push(registerGesture(recorded, options));
const record = (name, joints, side = 'right') => captureGesture(name, settled(side, { source: 'hand', joints }));
afterEach(() => {
  for (const undo of undoings.splice(0)) undo();
});

function listen() {
  const table = setTable();
  const events = [];
  table.interaction.on('gesture', ({ hand, gesture, previous }) => events.push(`${hand}: ${previous} to ${gesture}`));
  table.frame.left = table.frame.right = undefined;
  const show = (side, curls) => {
    table.frame[side] = { ...at([0, 0, 0]), source: 'hand', joints: jointsOf(side, curls) };
  };
  return { ...table, events, show };
}

describe('a named gesture', () => {
  it.each(SIDES)('recorded from the %s hand is stored, and then heard once from either hand', (side) => {
    const { hands, run, show, events } = listen();
    show(side, PEACE);
    run(0.2);
    register(JSON.parse(JSON.stringify(captureGesture('peace', hands[side]))));
    for (const curls of [PEACE, 0]) {
      for (const each of SIDES) show(each, curls);
      run(0.5);
    }
    expect(events.sort()).toEqual(SIDES.flatMap((each) => [`${each}: none to peace`, `${each}: peace to open`]));
  });

  it('is not heard in passing, does not flicker at its edge, and outlives a short loss of tracking', () => {
    register(record('peace', jointsOf('right', PEACE)));
    const { frame, hands, run, show, events } = listen();
    show('right', PEACE);
    run(0.04);
    show('right', [0, 1, 1, 1, 0]);
    run(0.3);
    expect(events).toEqual([]);
    // The index finger closes slowly with a tremor, which crosses the edge many times.
    run(6, (t) => show('right', [1, t / 12 + 0.015 * Math.sin(20 * t), 0, 1, 1]));
    expect(events).toEqual(['right: none to peace', 'right: peace to none']);
    show('right', PEACE);
    run(0.2);
    frame.right = undefined;
    run(0.2);
    expect(hands.right.gesture).toBe('peace');
  });

  it('is told from the others at any size and turn, with noise, on hands of other proportions', () => {
    const signs = {
      peace: [[STRAIGHT, STRAIGHT, TIGHT, TIGHT], 'beside'],
      horns: [[STRAIGHT, TIGHT, TIGHT, STRAIGHT], 'across'],
      love: [[STRAIGHT, TIGHT, TIGHT, STRAIGHT], 'out'],
      shaka: [[TIGHT, TIGHT, TIGHT, STRAIGHT], 'out'],
    };
    for (const [name, sign] of Object.entries(signs)) register(record(name, buildHand(BUILDS.flat, 'right', ...sign)));
    const choices = [Object.keys(signs), Object.values(BUILDS), SIDES].map((list) => fc.constantFrom(...list));
    const noises = fc.array(between(-0.002, 0.002), { minLength: 75, maxLength: 75 });
    fc.assert(
      fc.property(...choices, noises, vectors(2), rotations, between(0.5, 2), (name, build, side, noise, ...place) => {
        const joints = buildHand(build, side, ...signs[name]).map((value, i) => value + noise[i]);
        expect(describeHand(moved(joints, ...place), side).gesture).toBe(name);
      }),
      { seed: 1, numRuns: 200 },
    );
    expect([0, 1].map((curl) => describeHand(jointsOf('left', curl), 'left').gesture)).toEqual(['open', 'fist']);
  });

  it.skipIf(!hasRecordings)('recorded from a real right hand is recognised on the real left one', () => {
    const names = ['peace', 'devil', 'love', 'bird', 'asl y'];
    const find = (side, name) => realPoses(side).find((pose) => pose.names.includes(name)).joints;
    for (const name of names) register(record(name, find('right', name)));
    for (const name of names) expect(describeHand(find('left', name), 'left').gesture).toBe(name);
    expect(describeHand(find('left', 'fist'), 'left').gesture).toBe('fist');
    expect(describeHand(find('left', 'point'), 'left').gesture).toBe('point');
  });

  it('comes from a controller too, ahead of a built-in gesture, until it is taken away', () => {
    const { right, left, hands, run } = setTable();
    const beckoning = { trigger: 1, squeeze: 0, touches: { index: 1, thumb: 0 } };
    Object.assign(right, { ...beckoning, squeeze: 1 });
    run(0.2);
    expect(hands.right.gesture).toBe('thumbs-up');
    const undo = registerGesture(captureGesture('like', hands.right));
    undoings.push(undo);
    Object.assign(left, right);
    run(0.2);
    expect([hands.left.gesture, hands.right.gesture]).toEqual(['like', 'like']);
    undo();
    run(0.2);
    expect(hands.right.gesture).toBe('thumbs-up');
  });

  it('can be posed in code, and is matched as loosely as its tolerance says', () => {
    const model = createHandModel('left');
    model.fingers.ring.curl = model.fingers.middle.curl = 1;
    const nearly = jointsOf('right', [0, 0.15, 1, 1, 0]);
    register(captureGesture('strict', model), { tolerance: 0.05 });
    expect(describeHand(nearly, 'right').gesture).toBe('none');
    register(captureGesture('usual', model));
    expect(describeHand(nearly, 'right').gesture).toBe('usual');
  });

  it('is read from a file of version 1, with a byte order mark and CRLF', () => {
    register(`\uFEFF${JSON.stringify(stored, undefined, 2).replaceAll('\n', '\r\n')}`);
    expect(settled('left', { source: 'hand', joints: jointsOf('left', PEACE) }).gesture).toBe('peace');
  });

  it.each([
    ['not valid JSON', '{"format":', 'corrupt'],
    ['has no "format"', null, 'corrupt'],
    ['Update handfeel', { ...stored, version: 2 }, 'newer'],
    ['built-in gesture', { ...stored, name: 'fist' }, 'corrupt'],
    ['75 numbers', { ...stored, joints: stored.joints.map(() => 0) }, 'corrupt'],
    ['over 100 kB', ' '.repeat(1e6), 'too-large'],
  ])('is refused, saying "%s"', (message, recorded, reason) => {
    expect(() => register(recorded)).toThrow(FormatError);
    expect(() => register(recorded)).toThrow(
      expect.objectContaining({ reason, message: expect.stringContaining(message) }),
    );
  });

  it('refuses bad arguments', () => {
    const { hands } = listen();
    expect(() => captureGesture('peace', hands.left)).toThrow('left hand is not tracked');
    expect(() => captureGesture('', hands.left)).toThrow('1 to 100 characters');
    expect(() => captureGesture('peace', undefined)).toThrow('and then a hand');
    expect(() => register(stored, { tolerance: 3 })).toThrow('from 0.05 to 0.5');
    expect(() => register(stored, { tolerence: 0.1 })).toThrow('no option "tolerence"');
  });
});
