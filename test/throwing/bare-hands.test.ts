import { readFileSync } from 'node:fs';
import { simulateThrow } from 'handfeel/testing';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../src/simulation/random.js';
import { jointsInGrip } from '../../src/simulation/throw-fingers.js';
import { hasRecordings, recordingPath } from '../support/recordings.js';
import {
  degreesBetween,
  errorOf,
  framesOf,
  median,
  pressing,
  releaseOf,
  speedOf,
  steady,
  track,
  WAYS_IN,
} from './swing.js';

const shapeOf = (grip, closure) => jointsInGrip(grip, closure).flat();
const OPEN = shapeOf('pinch', 0);
const blend = (from, to, share) => from.map((x, i) => x + (to[i] - x) * share);

/** A still hand that takes 20 frames from each shape to the next. */
function passingThrough(shapes, { noise = 0, size = 1 } = {}) {
  const random = createRandom(1);
  const poses = shapes
    .slice(1)
    .flatMap((to, i) => Array.from({ length: 20 }, (_, k) => blend(shapes[i], to, (k + 1) / 20)));
  const values = poses.map((joints) => ({ joints: joints.map((x) => x * size + random.normal(noise)) }));
  const { grabs, releases } = track(pressing(values, { source: 'hand' }));
  return [grabs.length, releases.length];
}

describe.each(['pinch', 'fist'])('a %s', (control) => {
  const closed = shapeOf(control, 1);

  it.each([0.8, 1, 1.2])('of size %d holds for 20 s through 2 mm of noise, and opens once', (size) => {
    const held = [OPEN, ...Array(90).fill(closed)];
    expect(passingThrough(held, { noise: 0.002, size })).toEqual([1, 0]);
    expect(passingThrough([...held, OPEN, OPEN], { noise: 0.002, size })).toEqual([1, 1]);
  });

  it('lets go before the hand is half open, and can close again from there', () => {
    expect(passingThrough([OPEN, closed, closed, shapeOf(control, 0.55), closed])).toEqual([2, 1]);
  });

  it.each(WAYS_IN)('throws from joints alone through %s', (_, releaseOf) => {
    const errors = Array.from({ length: 11 }, (_, seed) => {
      const { frames, truth } = simulateThrow({ seed, control, style: 'underhand', noise: 0.001, rampSeconds: 0.1 });
      return errorOf(releaseOf(frames).velocity, truth.velocity);
    });
    expect(median(errors)).toBeLessThan(0.08);
    expect(Math.max(...errors)).toBeLessThan(0.2);
  });

  it('throws within 10 % of its speed when 30 Hz joints are repeated in 90 Hz frames', () => {
    for (let seed = 0; seed < 20; seed++) {
      const { frames, truth } = simulateThrow({ seed, control, style: 'underhand', rampSeconds: 0.1 });
      const repeated = frames.map(({ time }, i) => ({ time, right: frames[i - (i % 3)].right }));
      expect(Math.abs(speedOf(releaseOf(repeated)) / speedOf(truth) - 1), `seed ${seed}`).toBeLessThan(0.1);
    }
  });

  it.each([
    ['during', [-0.03, 0.07]],
    ['just after', [-0.12, -0.01]],
  ])('that opens %s a gap gives a plausible throw of low confidence', (_, lost) => {
    for (let seed = 0; seed < 12; seed++) {
      const { frames, truth } = simulateThrow({
        seed,
        control,
        lost,
        style: 'underhand',
        noise: 0.001,
        rampSeconds: 0.08,
      });
      const release = releaseOf(frames);
      expect(Math.abs(speedOf(release) / speedOf(truth) - 1), `seed ${seed}`).toBeLessThan(0.35);
      expect(degreesBetween(release.velocity, truth.velocity), `seed ${seed}`).toBeLessThan(30);
      expect(release.confidence).toBeLessThan(0.5);
    }
  });
});

it('a pinch that rolls into a fist keeps its hold', () => {
  const shapes = [OPEN, shapeOf('pinch', 1), shapeOf('fist', 1), shapeOf('fist', 1)];
  expect(passingThrough(shapes)).toEqual([1, 0]);
  expect(passingThrough([...shapes, OPEN])).toEqual([1, 1]);
});

it('a pinch that is also reported as a button is one grab', () => {
  const { frames } = simulateThrow({ control: 'pinch' });
  for (const { time, right } of frames) right.trigger = +(time > 0.2 && time < 1.6);
  expect(track(frames).grabs).toHaveLength(1);
});

it('joints with no source and no trigger are a bare hand', () => {
  const { frames } = simulateThrow({ control: 'fist' });
  const unnamed = frames.map(({ time, right }) => ({ time, right: { ...right, source: undefined } }));
  expect(releaseOf(unnamed).velocity).toEqual(releaseOf(frames).velocity);
});

describe.each(WAYS_IN)('a transient pointer, through %s,', (_, releaseOf) => {
  const pinch = (velocity, seconds) => {
    const frames = framesOf(steady(velocity), { from: -seconds, to: 0 });
    for (const { right } of frames) right.source = 'pointer';
    return [...frames, { time: frames.at(-1).time + 1 / 90 }];
  };

  it.each([0.035, 0.05, 0.5])('throws after living for %d s, with no frame after its release', (seconds) => {
    const release = releaseOf(pinch([0, 2, -4], seconds));
    expect(errorOf(release.velocity, [0, 2, -4])).toBeLessThan(1e-6);
    expect(release.kind).toBe('throw');
  });

  it('drops after a single frame', () => {
    expect(releaseOf(pinch([0, 2, -4], 0.012))).toMatchObject({ kind: 'drop', velocity: [0, 0, 0] });
  });
});

describe.skipIf(!hasRecordings).each(['left', 'right'])('real %s hand poses', (side) => {
  const pose = (name) =>
    JSON.parse(readFileSync(recordingPath(`hand-poses/${side}.json`), 'utf8'))
      .find(({ names }) => names.includes(name))
      .jointPositions.flat()
      .map((x) => x / 1000);

  it.each(['pinch', 'fist'])('grab by %s through 2 mm of noise, and let go at rest', (name) => {
    const held = [pose('rest'), ...Array(45).fill(pose(name))];
    expect(passingThrough(held, { noise: 0.002 })).toEqual([1, 0]);
    expect(passingThrough([...held, pose('rest'), pose('rest')], { noise: 0.002 })).toEqual([1, 1]);
  });

  it('keep hold from pinch to fist', () => {
    expect(passingThrough(['flare', 'pinch', 'pinch', 'fist', 'fist'].map(pose), { noise: 0.002 })).toEqual([1, 0]);
  });

  it('take nothing by resting or pointing', () => {
    expect(passingThrough(['flare', 'rest', 'flat', 'asl l', 'point'].map(pose))).toEqual([0, 0]);
  });
});

it('a thumb that passes the index tip as a fist opens does not grab again, but a later pinch does', () => {
  const [fist, pinch] = [shapeOf('fist', 1), shapeOf('pinch', 1)];
  const grabsIn = (runs) => {
    const values = runs.flatMap(([joints, frames]) => Array(frames).fill({ joints }));
    return track(pressing(values, { source: 'hand' })).grabs.length;
  };
  // biome-ignore format: a script
  const [passing, later] = [3, 15].map((pause) => [[OPEN, 5], [fist, 20], [OPEN, pause], [pinch, 4], [OPEN, 20]]);
  expect(grabsIn(passing)).toBe(1);
  expect(grabsIn(later)).toBe(2);
});
