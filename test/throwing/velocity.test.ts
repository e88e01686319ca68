import { vec3 } from 'gl-matrix';
import { createInteraction, reestimate, registerController } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { describe, expect, it } from 'vitest';
import {
  arc,
  degreesBetween,
  errorOf,
  framesOf,
  releaseOf,
  speedOf,
  steady,
  track,
  turn,
  UPRIGHT,
  WAYS_IN,
} from './swing.js';

const ESTIMATORS = ['fit', 'last-frame', 'average', 'ema', 'peak', 'regression'];
const flick = (time) => ({ position: [0, 1, 0], orientation: turn([1, 0, 0], 10 * time) });
const withHand = (frames, extra) => frames.map((frame) => ({ ...frame, right: { ...frame.right, ...extra } }));

describe.each(WAYS_IN)('through %s', (_, releaseOf) => {
  it.each([[[0, 0, -5]], [null], [undefined], [[0, 0, 0]]])(
    'a device velocity of %j changes nothing',
    (linearVelocity) => {
      const frames = withHand(framesOf(steady([0, 0, -5])), { linearVelocity, velocity: linearVelocity });
      expect(errorOf(releaseOf(frames).velocity, [0, 0, -5])).toBeLessThan(1e-6);
    },
  );

  it.each([36, 45, 72, 90, 120])('one motion gives one throw at %d Hz, whatever the phase', (rate) => {
    for (let phase = 0.05; phase < 1; phase += 0.1) {
      const release = releaseOf(framesOf(arc(3.5, 0.75), { rate, phase }));
      expect(Math.abs(speedOf(release) - 3.5)).toBeLessThan(0.05);
      expect(degreesBetween(release.velocity, [0, 0, -1])).toBeLessThan(2);
    }
  });

  it('a trigger that takes 80 ms to open does not make an overhand throw dive', () => {
    for (let phase = 0.05; phase < 1; phase += 0.1) {
      const { velocity } = releaseOf(framesOf(arc(8, 0.6), { phase, ramp: 0.08 }));
      expect(degreesBetween(velocity, [0, 0, -1])).toBeLessThan(5);
    }
  });

  it.each([10, 20, 240, 1000])('a steady swing is exact at %d frames a second', (rate) => {
    expect(errorOf(releaseOf(framesOf(steady([1, 2, -3]), { rate })).velocity, [1, 2, -3])).toBeLessThan(1e-6);
  });

  it.each([3, 5, 8])('a scripted hand that sets off at full speed %d frames before the release is exact', (count) => {
    const motion = (time) => steady([0, 3, -6])(Math.max(time, -count / 90));
    expect(errorOf(releaseOf(framesOf(motion, { phase: 0, ramp: 1e-3 })).velocity, [0, 3, -6])).toBeLessThan(1e-3);
  });

  it.each([4, 6, 9])(
    'a scripted hand that turns a corner %d frames before the release is within 2 percent',
    (count) => {
      const corner = -count / 90;
      const motion = (time) => steady([0, 3, -6])(time > corner ? time : corner + (corner - time) / 3);
      expect(errorOf(releaseOf(framesOf(motion, { phase: 0 })).velocity, [0, 3, -6])).toBeLessThan(0.02);
    },
  );

  it('a scripted hand that lets go without moving in that frame still throws', () => {
    const frames = framesOf((time) => steady([0, 0, -5])(Math.min(time, 0)), { phase: 0, ramp: 1e-3 });
    expect(errorOf(releaseOf(frames).velocity, [0, 0, -5])).toBeLessThan(1e-6);
  });

  it('a hand that swings, stops and then opens drops what it holds', () => {
    const motion = (time) => steady([0, 0, -0.4])(Math.tanh((time + 0.25) / 0.06));
    expect(releaseOf(framesOf(motion))).toMatchObject({ kind: 'drop', velocity: [0, 0, expect.closeTo(0, 1)] });
  });
});

describe('the point that is measured', () => {
  const object = { center: [0, 0, -0.3] };

  it.each([0, 0.5, 1])('a wrist flick with the object 30 cm out, at leverage %d', (leverage) => {
    const release = releaseOf(framesOf(flick), { object, leverage });
    expect(speedOf(release)).toBeCloseTo(3 * leverage, 2);
    expect(vec3.distance(release.position, [0, 1, -0.3])).toBeLessThan(0.02);
  });

  it.each([0, 1])("is the same wherever the object's origin lies, at leverage %d", (leverage) => {
    const speeds = [0, 0.25].map((shift) => {
      const interaction = createInteraction({ settings: { leverage, reach: 0.3 } });
      const corners = [0, 1, 2, 3, 4, 5, 6, 7].map((i) => [
        (i & 1) / 20 - 0.025,
        (i & 2) / 40 - 0.025,
        (i & 4) / 80 - 0.025 - shift,
      ]);
      const pose = { position: [0, 1, shift - 0.3], orientation: UPRIGHT };
      interaction.add({ shape: { type: 'hull', points: corners.flat() }, pose });
      let speed = Number.NaN;
      interaction.on('release', (release) => {
        speed = speedOf(release);
      });
      for (const frame of framesOf((time) => flick(Math.max(0, time + 0.3)))) interaction.update(frame);
      return speed;
    });
    expect(speeds).toEqual([expect.closeTo(3 * leverage, 1), expect.closeTo(3 * leverage, 1)]);
  });

  it("is a controller's own centre of mass, from the settings or from its registered model", () => {
    const frames = withHand(framesOf(flick), { profiles: ['heavy-wand', 'generic-trigger'] });
    expect(speedOf(releaseOf(frames))).toBeCloseTo(0, 6);
    const forget = registerController({ profiles: ['heavy-wand'], centerOfMass: [0, 0, -0.05] });
    const registered = speedOf(releaseOf(frames));
    const set = speedOf(releaseOf(frames, { centersOfMass: { 'heavy-wand': [0, 0, -0.1] } }));
    forget();
    expect([registered, set]).toEqual([expect.closeTo(0.5, 2), expect.closeTo(1, 2)]);
  });

  it('is mirrored for the left hand', () => {
    const frames = framesOf(steady([0, 0, 0], [0, 1, 0])).map(({ time, right }) => ({
      time,
      left: { ...right, profiles: ['wand'] },
    }));
    expect(releaseOf(frames, { hand: 'left', centersOfMass: { wand: [0.05, 0, 0] } }).position).toEqual([-0.05, 1, 0]);
  });
});

describe('estimators', () => {
  it.each(ESTIMATORS)('%s is exact on a steady, spinning swing', (estimator) => {
    const motion = (time) => ({ ...steady([1, 2, -5])(time), orientation: turn([0, 0.6, 0.8], 20 * time) });
    const release = releaseOf(framesOf(motion), { estimator });
    expect(errorOf(release.velocity, [1, 2, -5])).toBeLessThan(1e-6);
    expect(errorOf(release.angularVelocity, [0, 12, 16])).toBeLessThan(1e-6);
  });

  // The hand slows by 1 m/s every 100 ms from 5 m/s at the release, which is noticed 10 ms later.
  it.each([
    [{ estimator: 'fit' }, 5],
    [{ estimator: 'last-frame' }, 4.95],
    [{ estimator: 'regression' }, 4.95],
    [{ estimator: 'average', estimatorWindow: 0.055 }, 5.2],
    [{ estimator: 'peak', estimatorWindow: 0.055 }, 5.45],
    [{ estimator: 'ema', estimatorSmoothing: 1 - 0.5 ** (10 / 9) }, 5.05],
  ])('%j gives %d m/s for a slowing hand', (settings, speed) => {
    const motion = (time) => steady([0, 0, -1])(5 * time - 5 * time * time);
    expect(speedOf(releaseOf(framesOf(motion, { rate: 100, phase: 0 }), settings))).toBeCloseTo(
      speed,
      settings.estimator === 'fit' ? 1 : 2,
    );
  });

  it("a custom one gets the samples and the instant on the frames' clock, and its answer is used", () => {
    const asked = {};
    const estimator = (samples, time) => {
      Object.assign(asked, { time, newest: samples.at(-1) });
      return { velocity: [1, 2, 3], angularVelocity: [4, 5, 6] };
    };
    const release = releaseOf(framesOf(steady([0, 0, -5])), { estimator });
    expect(release).toMatchObject({ velocity: [1, 2, 3], angularVelocity: [4, 5, 6], time: asked.time });
    expect(asked.newest.time).toBeCloseTo(release.detectedAt, 9);
    expect(vec3.distance(asked.newest.position, steady([0, 0, -5])(release.detectedAt - 1).position)).toBeLessThan(
      1e-9,
    );
  });

  it.each([
    ['throws', () => JSON.parse('{'), SyntaxError],
    ['returns nothing', () => undefined, TypeError],
    ['returns NaN', () => ({ velocity: [Number.NaN, 0, 0], angularVelocity: [0, 0, 0] }), TypeError],
  ])('when a custom one %s, the error is reported and the fit stands in', (_, estimator, type) => {
    const { releases, errors } = track(framesOf(steady([0, 0, -5])), { estimator });
    expect(errors).toEqual([expect.any(type)]);
    expect(errorOf(releases[0].velocity, [0, 0, -5])).toBeLessThan(1e-6);
  });

  it.each(ESTIMATORS)('reestimate gives what %s would have, however many frames later', (estimator) => {
    const { frames } = simulateThrow({ seed: 3, noise: 0.0005 });
    const later = Array.from({ length: 200 }, (_, i) => ({ ...frames.at(-1), time: 2 + i / 90 }));
    const { velocity, angularVelocity } = releaseOf(frames, { estimator, boost: 1.2 });
    const release = releaseOf([...frames, ...later], { boost: 1.2 });
    expect(reestimate({ ...release }, { estimator })).toEqual({ velocity, angularVelocity });
  });

  it('reestimate refuses a saved copy and a bad setting', () => {
    const release = releaseOf(framesOf(steady([0, 0, -5])));
    expect(() => reestimate(structuredClone(release))).toThrow(/not a saved copy/);
    expect(() => reestimate(release, { boost: 9 })).toThrow(/"boost" must be a number from 0.5 to 3/);
  });
});

it('a release shows the samples and the fit behind it, in world space', () => {
  const rig = { position: [10, 0, 0], orientation: UPRIGHT };
  const { trace, detectedAt } = releaseOf(framesOf(arc(6, 0.6)).map((frame) => ({ ...frame, rig })));
  expect(trace.samples.at(-1).time).toBeCloseTo(detectedAt, 9);
  expect(trace.fit.length).toBeGreaterThan(4);
  for (const { time, position } of [...trace.samples, ...trace.fit]) {
    expect(vec3.distance(position, vec3.add([], arc(6, 0.6)(time - 1).position, rig.position))).toBeLessThan(1e-3);
  }
  for (const sample of trace.samples) expect(speedOf(sample)).toBeCloseTo(6, 1);
});
