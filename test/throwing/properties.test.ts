import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { simulateThrow } from 'handfeel/testing';
import { describe, expect, it } from 'vitest';
import { errorOf, framesOf, median, recentred, releaseOf, speedOf, steady, track, yaw } from './swing.js';

const STYLES = ['overhand', 'underhand', 'sidearm', 'dart', 'push', 'flick'];
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });
const between = (min, max) => fc.integer({ min: 0, max: 10_000 }).map((step) => min + ((max - min) * step) / 10_000);
const throws = fc
  .record({ seed: fc.nat(1e6), style: fc.constantFrom(...STYLES), rate: fc.constantFrom(72, 90, 120) })
  .map((options) => simulateThrow({ ...options, noise: 0.0005, jitter: 0.0003 }));

describe('any throw', () => {
  it('is exact if it is steady and straight', () => {
    const velocities = fc.tuple(between(-12, 12), between(-12, 12), between(0.1, 12));
    const sampling = fc.record({ rate: between(10, 240), phase: between(0, 1), ramp: between(0.001, 0.1) });
    check(100, velocities, sampling, (velocity, options) => {
      expect(errorOf(releaseOf(framesOf(steady(velocity), options)).velocity, velocity)).toBeLessThan(1e-6);
    });
  });

  it('is noticed in the frame that is 20 % below the peak, and began no later', () => {
    check(40, throws, ({ frames }) => {
      let peak = 0;
      const fallen = frames.find(({ right }) => {
        peak = Math.max(peak, right.trigger);
        return peak > 0.5 && right.trigger <= 0.8 * peak + 1e-9;
      });
      const release = releaseOf(frames);
      expect(release.detectedAt).toBe(fallen.time);
      expect(release.time).toBeLessThanOrEqual(fallen.time);
    });
  });

  it('is unchanged when quaternions change sign', () => {
    check(20, throws, fc.infiniteStream(fc.boolean()), ({ frames }, flips) => {
      const flipped = structuredClone(frames);
      for (const { right } of flipped) if (flips.next().value) right.orientation = right.orientation.map((x) => -x);
      expect(releaseOf(flipped)).toEqual(releaseOf(frames));
    });
  });

  it('is the same wherever the player stands and faces', () => {
    check(20, throws, between(-180, 180), between(-1000, 1000), ({ frames }, degrees, x) => {
      const wanted = vec3.transformQuat([], releaseOf(frames).velocity, yaw(degrees));
      expect(errorOf(releaseOf(recentred(frames, -1, yaw(degrees), [x, 0, 0])).velocity, wanted)).toBeLessThan(1e-4);
    });
  });

  it('does not depend on the throw before it', () => {
    check(20, throws, throws, (earlier, { frames }) => {
      const before = earlier.frames.map((frame) => ({ ...frame, time: frame.time - 1.86 }));
      const { velocity } = track([...before, ...frames]).releases[1];
      expect(errorOf(velocity, releaseOf(frames).velocity)).toBeLessThan(1e-6);
    });
  });
});

it('whatever the frames hold, grabs and releases take turns, and every release is finite and bounded', () => {
  const wild = fc.oneof({ weight: 8, arbitrary: between(-1, 1) }, fc.constantFrom(0, 1, 1), fc.double());
  const list = (length) => fc.array(wild, { minLength: length, maxLength: length });
  const sometimes = (arbitrary) => fc.oneof({ weight: 9, arbitrary: fc.constant(undefined) }, arbitrary);
  const pose = { position: list(3), orientation: list(4) };
  const hand = fc.record({
    ...pose,
    trigger: wild,
    squeeze: sometimes(wild),
    source: sometimes(fc.constantFrom('hand', 'pointer')),
    joints: sometimes(list(75)),
    emulated: sometimes(fc.boolean()),
  });
  const frame = fc.record({
    step: fc.oneof({ weight: 4, arbitrary: between(-0.002, 0.05) }, wild),
    right: fc.option(hand, { nil: undefined, freq: 12 }),
    rig: sometimes(fc.record(pose)),
    jump: sometimes(fc.boolean()),
  });
  const estimators = fc.constantFrom('fit', 'last-frame', 'average', 'ema', 'peak', 'regression');
  let seen = 0;
  check(150, fc.array(frame, { minLength: 20, maxLength: 60 }), estimators, (steps, estimator) => {
    let time = 0;
    const frames = steps.map(({ step, ...rest }) => {
      if (Math.abs(step) < 1e3) time += step;
      return { ...rest, time: Math.abs(step) < 1e3 ? time : step };
    });
    const { grabs, releases, errors, tracker } = track(frames, { estimator, inheritRigVelocity: false });
    expect(errors).toEqual([]);
    expect(grabs.length - releases.length).toBe(+tracker.closed);
    for (const release of releases) {
      const { time, confidence, position, angularVelocity } = release;
      expect([time, confidence, ...position, ...angularVelocity].every(Number.isFinite)).toBe(true);
      expect(speedOf(release)).toBeLessThan(100);
    }
    seen += releases.length;
  });
  expect(seen).toBeGreaterThan(500);
});

it.each([
  ['exact', {}, 0.015],
  ['noisy', { noise: 0.0003, jitter: 0.0003, poseJitter: 0.00035 }, 0.03],
  ['rough', { noise: 0.001, jitter: 0.001, dropped: 0.06, glitches: 0.02 }, 0.035],
])('with %s tracking the median error stays small', (_, tracking, limit) => {
  const errors = Array.from({ length: 90 }, (_, seed) => {
    const { frames, truth } = simulateThrow({ seed, style: STYLES[seed % 6], ...tracking });
    return errorOf(releaseOf(frames).velocity, truth.velocity);
  });
  expect(median(errors)).toBeLessThan(limit);
});

describe('simulateThrow', () => {
  it.each([...STYLES, 'pitch', 'drop'])('moves a %s as its truth says', (style) => {
    const { frames, truth, start } = simulateThrow({ style, speed: 3, elevation: 0.4, rate: 1000, hand: 'left' });
    const at = frames.findIndex(({ time }) => time > truth.time);
    const [from, to] = [frames[at - 1], frames[at]].map(({ left }) => left.position);
    expect(errorOf(truth.velocity, [0, 3 * Math.sin(0.4), -3 * Math.cos(0.4)])).toBeLessThan(1e-3);
    expect(errorOf(vec3.scale([], vec3.subtract([], to, from), 1000), truth.velocity)).toBeLessThan(0.03);
    expect(vec3.distance(track(frames, { hand: 'left' }).grabs[0].position, start)).toBeLessThan(1e-3);
  });

  it('moves the release along one swing, and the truth with it', () => {
    const swing = { seed: 2, style: 'pitch', speed: 15, lead: 0 };
    const [peak, later] = [0, 0.04].map((releaseShift) => simulateThrow({ ...swing, releaseShift }));
    const { frames } = simulateThrow({ ...swing, rate: 1000 });
    const passed = frames.find(({ time }) => time > peak.truth.time + 0.04).right;
    expect(vec3.distance(later.truth.position, passed.position)).toBeLessThan(0.01);
    expect(speedOf(later.truth)).toBeLessThan(0.6 * speedOf(peak.truth));
  });

  it('repeats a swing with fresh noise for another take', () => {
    const [first, again, other] = [1, 1, 2].map((take) => simulateThrow({ seed: 7, take, noise: 0.001 }));
    expect(again).toEqual(first);
    expect(other.truth).toEqual(first.truth);
    expect(other.frames).not.toEqual(first.frames);
  });

  it('names an option that is out of range', () => {
    expect(() => simulateThrow({ rate: 0 })).toThrow(/`rate` to be from 5 to 1000/);
    expect(() => simulateThrow({ style: 'kick' })).toThrow(/`style` to be one of overhand/);
  });
});
