import fc from 'fast-check';
import { describeHand, modelOf, registerController } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { at, setTable } from '../interaction/table.js';
import { apart, CONTROLS, curlsOf, moved, rotations, SIDES, settled } from './support.js';

const TOUCH = ['oculus-touch-v3'];

function played(input, options = {}) {
  const { right, hands, run } = setTable(options);
  Object.assign(right, input);
  run(1);
  return { gesture: hands.right.gesture, curls: curlsOf(modelOf(hands.right)).map((curl) => +curl.toFixed(3)) };
}

describe('fingers on a controller', () => {
  it.each(['trigger', 'squeeze'])('all close in proportion to the %s', (control) => {
    for (const value of [0.2, 0.6, 1]) expect(played({ [control]: value }).curls).toEqual(new Array(5).fill(value));
  });

  it('lie cupped on a touch sensor, and close in proportion from there', () => {
    const resting = { profiles: TOUCH, touches: { index: 1, thumb: 1 } };
    expect(played(resting).curls).toEqual([0.2, 0.2, 0, 0, 0]);
    expect(played({ ...resting, trigger: 0.2 }).curls).toEqual([0.36, 0.36, 0.2, 0.2, 0.2]);
    expect(played({ profiles: TOUCH, touches: { index: 0, thumb: 1 } }).curls).toEqual([0.2, 0, 0, 0, 0]);
  });

  it('leave the hand open for a control that does not grab', () => {
    expect(played({ trigger: 1 }, { settings: { grabWith: 'squeeze' } }).curls).toEqual([0, 1, 0, 0, 0]);
    expect(played({ squeeze: 1 }, { settings: { grabWith: 'trigger' } }).curls).toEqual([0, 0, 0, 0, 0]);
  });

  it.each(CONTROLS)('make %s, and the drawn joints show it', (gesture, input) => {
    expect(played({ ...input, profiles: TOUCH }).gesture).toBe(gesture);
    for (const side of SIDES) expect(describeHand(settled(side, input).getJoints([]), side).gesture).toBe(gesture);
  });

  it.each([
    [['htc-vive'], { index: 0, thumb: 1 }],
    [['microsoft-mixed-reality'], { index: 0, thumb: 1 }],
    [['hp-mixed-reality', 'oculus-touch'], { index: 0, thumb: 0 }],
    [['pico-4'], { index: 0, thumb: 0 }],
    [['never-heard-of-it'], undefined],
  ])('are not stuck pointing on %j', (profiles, touches) => {
    expect(played({ profiles, touches, squeeze: 1 })).toEqual({ gesture: 'fist', curls: [1, 1, 1, 1, 1] });
  });

  it('do not point with a finger that pulls the trigger', () => {
    expect(played({ profiles: TOUCH, trigger: 1, touches: { index: 0, thumb: 1 } }).gesture).toBe('fist');
  });

  it('follow the sensors of a controller that the app registers', () => {
    const input = { profiles: ['pico-4'], squeeze: 1, touches: { index: 0, thumb: 1 } };
    const undo = registerController({ profiles: ['pico-4'], indexTouch: true, thumbTouch: [3] });
    expect(played(input).gesture).toBe('point');
    undo();
    expect(played(input).gesture).toBe('fist');
  });

  it('take values that are no numbers as released', () => {
    const model = settled('left', { trigger: Number.NaN, squeeze: -3, touches: { index: Number.NaN } });
    expect(curlsOf(model)).toEqual([0, 0, 0, 0, 0]);
  });

  it('do not bend when the wrist turns, on either hand or device', () => {
    fc.assert(
      fc.property(rotations, fc.constantFrom(...SIDES), (orientation, side) => {
        const level = settled(side, { squeeze: 0.4 }).getJoints([]);
        const joints = moved(level, [0, 0, 0], orientation);
        expect(
          apart(settled(side, { ...at([0, 0, 0], orientation), squeeze: 0.4 }).getJoints([]), joints),
        ).toBeLessThan(1e-6);
        const [before, after] = [level, joints].map((each) => curlsOf(settled(side, { source: 'hand', joints: each })));
        for (const [f, curl] of before.entries()) expect(after[f]).toBeCloseTo(curl, 6);
      }),
      { seed: 1, numRuns: 50 },
    );
  });
});
