import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { createInteraction, describeHand, type Gesture, modelOf, type Side } from 'handfeel';
import { readRecording } from 'handfeel/recording';
import { describe, expect, it } from 'vitest';
import { at, setTable } from '../interaction/table.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';
import { BUILDS, buildHand, type Thumb } from './built-hands.js';
import { between, joint, jointsOf, moved, PINCH, realPoses, rotations, SIDES, vectors } from './support.js';

const MADE: [Gesture, number[]][] = [
  ['open', [0, 0, 0, 0, 0]],
  ['open', [0.3, 0.2, 0.2, 0.2, 0.2]],
  ['fist', [1, 1, 1, 1, 1]],
  ['point', [1, 0, 1, 1, 1]],
  ['thumbs-up', [0, 1, 1, 1, 1]],
  ['finger-gun', [0, 0, 1, 1, 1]],
  ['pinch', PINCH],
  ['none', [1, 0, 0, 1, 1]],
  ['none', [0, 1, 1, 1, 0]],
];

const STRAIGHT = [0, 0, 0];
const RELAXED = [25, 30, 15];
const REACHING = [45, 50, 30];
const LOOSE = [60, 75, 45];
const TIGHT = [90, 105, 65];

const BUILT: [string, Gesture, number[][], Thumb][] = [
  ['a flat hand', 'open', [STRAIGHT, STRAIGHT, STRAIGHT, STRAIGHT], 'out'],
  ['a relaxed hand', 'open', [RELAXED, RELAXED, RELAXED, RELAXED], 'beside'],
  ['a fist with the thumb across', 'fist', [TIGHT, TIGHT, TIGHT, TIGHT], 'across'],
  ['a fist with the thumb beside', 'fist', [TIGHT, TIGHT, TIGHT, TIGHT], 'beside'],
  ['a loose fist with the thumb on the index finger', 'fist', [LOOSE, LOOSE, LOOSE, LOOSE], 'onIndex'],
  ['a pointing hand', 'point', [STRAIGHT, LOOSE, TIGHT, TIGHT], 'across'],
  ['a raised thumb', 'thumbs-up', [LOOSE, TIGHT, TIGHT, TIGHT], 'out'],
  ['a pistol', 'finger-gun', [STRAIGHT, TIGHT, TIGHT, TIGHT], 'out'],
  ['a pinch with open fingers', 'pinch', [REACHING, STRAIGHT, STRAIGHT, STRAIGHT], 'pinching'],
  ['a pinch with relaxed fingers', 'pinch', [REACHING, RELAXED, RELAXED, RELAXED], 'pinching'],
  ['a pinch with curled fingers', 'pinch', [REACHING, TIGHT, TIGHT, TIGHT], 'pinching'],
  ['peace', 'none', [STRAIGHT, STRAIGHT, TIGHT, TIGHT], 'beside'],
  ['horns', 'none', [STRAIGHT, TIGHT, TIGHT, STRAIGHT], 'across'],
  ['love', 'none', [STRAIGHT, TIGHT, TIGHT, STRAIGHT], 'out'],
  ['a middle finger', 'none', [TIGHT, STRAIGHT, TIGHT, TIGHT], 'onIndex'],
  ['ASL Y', 'none', [TIGHT, TIGHT, TIGHT, STRAIGHT], 'out'],
];

// biome-ignore format: a table
const LABELS: Record<string, Gesture> = {
  fist: 'fist', point: 'point', 'fire point': 'point', thumb: 'thumbs-up', flat: 'open', pinch: 'pinch',
  'asl l': 'finger-gun', peace: 'none', devil: 'none', love: 'none', bird: 'none', 'asl y': 'none',
};

const noises = (reach: number) => fc.array(between(-reach, reach), { minLength: 75, maxLength: 75 });
const plus = (joints: number[], noise: number[]) => joints.map((value, i) => value + noise[i]);

/** At any size, place and turn, with up to `noise` metres added to every number. */
function expectAlways(gesture: Gesture, joints: number[], side: Side, noise = 0.003) {
  fc.assert(
    fc.property(noises(noise), vectors(100), rotations, between(0.5, 2), (errors, place, turn, size) => {
      expect(describeHand(moved(plus(joints, errors), place, turn, size), side).gesture).toBe(gesture);
    }),
    { seed: 1, numRuns: 60 },
  );
}

function listen(interaction) {
  const events = [];
  interaction.on('gesture', (event) => events.push(event));
  return events;
}

describe.each(SIDES)('describeHand on the %s', (side) => {
  it.each(MADE)('reads %s from curls of %j', (gesture, curls) => expectAlways(gesture, jointsOf(side, curls), side));

  it.each(BUILT)('reads %s as %s in hands of other proportions', (_, gesture, bends, thumb) => {
    for (const build of Object.values(BUILDS)) expectAlways(gesture, buildHand(build, side, bends, thumb), side, 0.002);
  });

  it.skipIf(!hasRecordings).each(Object.entries(LABELS))('reads a real "%s" as %s', (label, gesture) => {
    const poses = realPoses(side).filter(({ names }) => names.includes(label));
    expect(poses.length).toBeGreaterThan(0);
    for (const { joints } of poses) expectAlways(gesture, joints, side);
  });

  it.each<[Gesture, number]>([
    ['fist', 0.68],
    ['pinch', 1],
    ['pinch', 0.2],
  ])('reads %s when the thumb meets a folded index finger and the others curl to %d', (gesture, others) => {
    const joints = jointsOf(side, [0.8, 0.68, others, others, others]);
    joints.splice(12, 3, ...joint(joints, 9));
    expect(describeHand(joints, side).gesture).toBe(gesture);
  });

  it('gives curls that rise as the hand closes', () => {
    const steps = [0, 0.25, 0.5, 0.75, 1].map((curl) => describeHand(jointsOf(side, curl), side).curls);
    for (let i = 1; i < steps.length; i++) {
      for (const [name, curl] of Object.entries(steps[i])) expect(curl).toBeGreaterThan(steps[i - 1][name]);
    }
    expect(steps[0].middle).toBeLessThan(0.05);
    expect(steps[4].middle).toBeGreaterThan(0.95);
  });
});

describe('describeHand', () => {
  it('takes a typed array, and says none for numbers that are no hand', () => {
    expect(describeHand(Float32Array.from(jointsOf('left', 1)), 'left').gesture).toBe('fist');
    for (const value of [0, Number.NaN, Infinity]) {
      expect(describeHand(new Array(75).fill(value), 'left').gesture).toBe('none');
    }
    for (const value of [Number.NaN, null, '1']) {
      expect(describeHand(Object.assign(jointsOf('left', 1), { 40: value }), 'left').gesture).toBe('none');
    }
  });

  it('refuses a wrong count or side', () => {
    for (const joints of [[1, 2, 3], new Float32Array(400), undefined]) {
      expect(() => describeHand(joints, 'left')).toThrow('75 numbers');
    }
    expect(() => describeHand(jointsOf('left', 0), undefined as never)).toThrow("'left' or 'right'");
  });
});

describe('gesture events', () => {
  const bare = (joints: number[]) => ({ ...at([0, 0, 0]), source: 'hand', joints });

  it('come once for each change, and name the one before', () => {
    const { interaction, frame, run } = setTable();
    const events = listen(interaction);
    frame.left = undefined;
    for (const curls of [0, 1, [1, 0, 1, 1, 1]]) {
      frame.right = bare(jointsOf('right', curls));
      run(0.5);
    }
    frame.right = undefined;
    run(0.5);
    expect(events.map(({ previous, gesture }) => `${previous} > ${gesture}`)).toEqual([
      'none > open',
      'open > fist',
      'fist > point',
      'point > none',
    ]);
    expect(events[0].hand).toBe('right');
    expect(events[0].player).toBe(interaction.player);
  });

  it('do not flicker while a noisy hand closes slowly, nor over a glitch or a short loss', () => {
    const { interaction, frame, run } = setTable();
    const events = listen(interaction);
    const noise = fc.sample(noises(0.002), { seed: 2, numRuns: 97 });
    let count = 0;
    frame.left = undefined;
    run(10, (t) => {
      const joints = jointsOf('right', ++count % 50 ? [0, t / 10, t / 10, t / 10, t / 10] : 1);
      frame.right = count % 200 > 190 ? undefined : bare(plus(joints, noise[count % noise.length]));
    });
    expect(events.map(({ gesture }) => gesture)).toEqual(['open', 'none', 'thumbs-up']);
  });

  it.each([0.8, 1, 1.2])('work, as throws do, for a hand of size %d tracked at 30 Hz in 90 Hz frames', (size) => {
    const { interaction, frame, run, ball, heard } = setTable();
    const events = listen(interaction);
    frame.left = undefined;
    ball([0, 0, 0]);
    let count = 0;
    // It closes, speeds up evenly to 4 m/s, and opens while coasting.
    run(1.7, (t) => {
      if (count++ % 3) return;
      const going = Math.max(0, t - 1);
      const place = [0, 0, going < 0.2 ? -10 * going ** 2 : 0.4 - 4 * going] as const;
      const curl = t < 0.4 ? 0 : Math.max(0, Math.min(1, 1 - (t - 1.4) / 0.06));
      frame.right = { ...bare(moved(jointsOf('right', curl), [...place], undefined, size)), position: place };
    });
    expect(events.map(({ gesture }) => gesture)).toEqual(['open', 'fist', 'open']);
    expect(heard('release')).toHaveLength(1);
    expect(vec3.distance(heard('release')[0].velocity, [0, 0, -4])).toBeLessThan(0.4);
  });

  it.skipIf(!hasRecordings)(
    'are steady through a real Quest session, and the drawn hand is the tracked one',
    async () => {
      const { frames } = await readRecording(readFileSync(recordingPath('quest/controllers-and-hands.json')));
      const interaction = createInteraction();
      const changes = { left: [], right: [] };
      let now = 0;
      interaction.on('gesture', ({ hand, gesture }) => changes[hand].push({ gesture, time: now }));
      const followed = { left: 0, right: 0, of: 0 };
      for (const frame of frames) {
        now = frame.time;
        interaction.update(frame);
        for (const side of SIDES) {
          const drawn = modelOf(interaction.player[side]).getJoints([]);
          const joints = frame[side]?.joints;
          expect(drawn.every(Number.isFinite)).toBe(true);
          if (!joints) continue;
          followed.of++;
          if (vec3.distance(joint(drawn, 9), joint(joints, 9)) < 1e-3) followed[side]++;
        }
      }
      expect((followed.left + followed.right) / followed.of).toBeGreaterThan(0.9);
      for (const side of SIDES) {
        expect(changes[side].map(({ gesture }) => gesture)).toEqual(expect.arrayContaining(['open', 'point']));
        const lengths = changes[side].slice(1).map(({ time }, i) => time - changes[side][i].time);
        expect(Math.min(...lengths)).toBeGreaterThanOrEqual(0.08);
      }
    },
  );
});
