import { vec3 } from 'gl-matrix';
import { simulateThrow } from 'handfeel/testing';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../src/simulation/random.js';
import { arc, errorOf, framesOf, releaseOf, speedOf, steady, still, track, WAYS_IN } from './swing.js';

const swing = () => framesOf(steady([0, 2, -5]));
const releaseIndex = (frames) => frames.findIndex((frame) => frame.right.trigger <= 0.8);
const restamped = (frames, stamp) => frames.map((frame, i) => ({ ...frame, time: stamp(frame.time, i) }));

describe.each(WAYS_IN)('through %s', (_, releaseOf) => {
  it('2 ms of jitter, a duplicate stamp, a 0.1 ms interval and a backward step stay within 10 %', () => {
    for (let seed = 0; seed < 40; seed++) {
      const random = createRandom(seed);
      const frames = restamped(swing(), (time) => time + random.normal(0.002));
      for (const step of [0, 0.0001, -0.003]) {
        const at = releaseIndex(frames) - Math.floor(random.between(0, 12));
        frames[at].time = frames[at - 1].time + step;
      }
      expect(errorOf(releaseOf(frames).velocity, [0, 2, -5]), `seed ${seed}`).toBeLessThan(0.1);
    }
  });

  it('uneven frames that are stamped truly are believed', () => {
    const random = createRandom(1);
    const frames = restamped(swing(), (time) => time + random.between(-0.004, 0.004));
    for (const { time, right } of frames) Object.assign(right, steady([0, 2, -5])(time - 1));
    expect(errorOf(releaseOf(frames).velocity, [0, 2, -5])).toBeLessThan(1e-6);
  });

  it.each([
    ['never moves', () => 7],
    ['is NaN', () => Number.NaN],
    ['counts from 1970', (time) => time + 1.8e9],
    ['is negative', (time) => time - 100],
  ])('a clock that %s still gives the throw', (_, stamp) => {
    expect(errorOf(releaseOf(restamped(swing(), stamp)).velocity, [0, 2, -5])).toBeLessThan(0.01);
  });

  it('a glitch of any size in any recent frame stays within 5 %', () => {
    for (const size of [0.025, 0.2, 2]) {
      for (let back = 0; back < 8; back++) {
        const frames = framesOf(arc(5, 0.7));
        frames[releaseIndex(frames) - back].right.position[0] += size;
        expect(errorOf(releaseOf(frames).velocity, [0, 0, -5]), `${size} m, ${back} back`).toBeLessThan(0.05);
      }
    }
  });

  it.each([
    ['w above 1', { orientation: [0, 0, 0, 1.0001] }],
    ['a zero quaternion', { orientation: [0, 0, 0, 0] }],
    ['a NaN position', { position: [Number.NaN, 0, 0] }],
    ['an infinite position', { position: [0, Number.POSITIVE_INFINITY, 0] }],
    ['a NaN trigger', { trigger: Number.NaN }],
    ['NaN joints', { joints: Array(75).fill(Number.NaN) }],
  ])('%s in mid-swing does not spoil the throw', (_, fault) => {
    const frames = swing();
    Object.assign(frames[releaseIndex(frames) - 3].right, fault);
    expect(errorOf(releaseOf(frames).velocity, [0, 2, -5])).toBeLessThan(0.01);
  });

  it('a source whose every pose is emulated throws like any other', () => {
    const frames = framesOf(steady([0, 2, -5]), { from: -3 });
    for (const { right } of frames) right.emulated = true;
    expect(releaseOf(frames)).toMatchObject({ kind: 'throw', confidence: 1 });
  });

  it('a hand that is perfectly still for 5 s is not lost', () => {
    const release = releaseOf(framesOf(still, { from: -5 }));
    expect(release).toMatchObject({ kind: 'drop', velocity: [0, 0, 0], confidence: 1 });
  });

  describe.each([
    ['missing', () => undefined],
    ['emulated', (hand, last) => ({ ...hand, position: last.position, emulated: true })],
    ['frozen', (hand, last) => ({ ...last, trigger: hand.trigger })],
  ])('a hand that is %s for 200 ms and comes back 30 cm away', (name, during) => {
    const lose = (frames, back) => {
      const last = frames.findLast(({ time }) => time < back - 0.2).right;
      return frames.map(({ time, right }) => {
        if (time >= back) return { time, right: { ...right, position: vec3.add([], right.position, [0.3, 0, 0]) } };
        return { time, right: time < back - 0.2 ? right : during(right, last) };
      });
    };

    it('keeps its hold, and the jump adds no speed', () => {
      for (let back = 0.85; back < 1.02; back += 1 / 90) {
        expect(speedOf(releaseOf(lose(framesOf(still), back))), `${name} until ${back}`).toBeLessThan(0.05);
      }
    });

    it('throws as if nothing had happened', () => {
      for (let back = 0.85; back < 0.98; back += 1 / 90) {
        expect(errorOf(releaseOf(lose(swing(), back)).velocity, [0, 2, -5]), `until ${back}`).toBeLessThan(0.02);
      }
    });

    it('is bounded and doubtful when it lets go in the gap', () => {
      const release = releaseOf(lose(swing(), 1.1));
      expect(speedOf(release)).toBeLessThan(6.5);
      expect(release.confidence).toBeLessThan(0.5);
    });
  });

  it.each([0.98, 0.9])('a swing whose position is only the last one known from %d s on still throws', (lostAt) => {
    const frames = swing();
    const { position } = frames.findLast(({ time }) => time < lostAt).right;
    for (const { time, right } of frames) if (time >= lostAt) Object.assign(right, { position, emulated: true });
    const release = releaseOf(frames);
    expect(errorOf(release.velocity, [0, 2, -5])).toBeLessThan(0.02);
    expect(release.confidence).toBeLessThan(0.5);
  });

  it('a scripted hand that stops dead and then swings is trusted', () => {
    const motion = (time) => steady([0, 0, -4])(Math.min(time + 0.2, 0) + Math.max(time + 0.07, 0));
    expect(releaseOf(framesOf(motion))).toMatchObject({ confidence: 1, velocity: [0, 0, expect.closeTo(-4, 1)] });
  });

  it.each([
    ['missing', undefined],
    ['guessed', { ...still(0), source: 'hand', trigger: 1, emulated: true }],
  ])('a hand that is %s for 2 s lets go gently', (_, right) => {
    const gone = Array.from({ length: 180 }, (_, i) => ({ time: 0.9 + i / 90, right }));
    const seen = framesOf(steady([0, 2, -5]), { to: -0.11 });
    for (const frame of seen) frame.right.source = right?.source;
    const release = releaseOf([...seen, ...gone]);
    expect(release).toMatchObject({ kind: 'cancel', velocity: [0, 0, 0] });
    expect(release.detectedAt).toBeCloseTo(1.9, 1);
  });

  it.each([
    ['the system menu opens', (frame) => ({ time: frame.time, paused: true })],
    ['the system cancels the press', (frame) => ({ ...frame, right: { ...frame.right, cancelled: true } })],
    [
      'an open hand replaces the controller',
      ({ time }) => ({ time, right: { ...steady([0, 2, -5])(time - 0.985), source: 'hand' } }),
    ],
    ['the clock restarts', (frame) => ({ ...frame, time: frame.time - 100 })],
  ])('nothing is thrown when %s in mid-swing', (_, change) => {
    const frames = swing().map((frame) => (frame.time > 0.95 ? change(frame) : frame));
    const later = framesOf(steady([0, 0, 0], [1.5, 1.4, 0]), { from: 0.1 }).map((frame) => ({
      ...frame,
      time: frame.time + 20,
    }));
    expect(releaseOf([...frames, ...later])).toMatchObject({ kind: 'cancel', velocity: [0, 0, 0] });
  });
});

it('a curved swing that is lost in the wind-up and comes back 30 cm away is still thrown well', () => {
  const errors = Array.from({ length: 24 }, (_, seed) => {
    const back = -0.03 - (seed % 4) / 50;
    const { frames, truth } = simulateThrow({ seed, noise: 0.0003, lost: [back - 0.2, back] });
    for (const { time, right } of frames) if (right && time > truth.time + back - 0.1) right.position[0] += 0.3;
    return errorOf(releaseOf(frames).velocity, truth.velocity);
  });
  expect(Math.max(...errors)).toBeLessThan(0.12);
});

it('a stutter in a sharp swing is not taken for lost tracking', () => {
  let z = 0;
  const steps = [2, 3, 5, 9, 4, 18, 19];
  const frames = framesOf(still, { phase: 0, to: 0.02 });
  frames.slice(-steps.length).forEach(({ right }, i) => {
    z -= steps[i] / 90;
    right.position[2] += z;
  });
  expect(releaseOf(frames).confidence).toBe(1);
  expect(speedOf(releaseOf(frames))).toBeGreaterThan(10);
});

it('a button that stays down through a pause needs a new squeeze', () => {
  const frames = framesOf(still).map((frame) => ({ ...frame, paused: frame.time > 0.6 && frame.time < 0.7 }));
  expect(track(frames).grabs).toHaveLength(1);
});

it('a hand that is put on an object and squeezed in one frame takes no speed from getting there', () => {
  const far = { ...steady([0, 0, 0], [3, 0, 0])(0), trigger: 0 };
  for (const count of [1, 2, 5]) {
    const frames = framesOf(still, { phase: 0, ramp: 1e-3 });
    for (const frame of frames) if (frame.time < 1 - (count - 0.5) / 90) frame.right = far;
    expect(speedOf(releaseOf(frames))).toBe(0);
  }
});

it('a throw on a restarted clock is the same as the first', () => {
  const { frames } = simulateThrow({ seed: 4, noise: 0.0005, jitter: 0.0003 });
  const [first, second] = track([...frames, ...frames]).releases;
  expect(errorOf(second.velocity, first.velocity)).toBeLessThan(1e-6);
  expect(second.time).toBeCloseTo(first.time, 9);
});

it.each(['last-frame', 'average', 'ema', 'peak', 'regression'])(
  'a tracking jump does not reach the %s estimator',
  (estimator) => {
    const frames = swing();
    for (const { right } of frames.slice(releaseIndex(frames) - 1)) right.position[0] += 2;
    expect(errorOf(releaseOf(frames, { estimator }).velocity, [0, 2, -5])).toBeLessThan(1e-6);
  },
);
