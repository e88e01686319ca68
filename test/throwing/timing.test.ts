import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { reestimate, settingDefinitions } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { describe, expect, it } from 'vitest';
import { arc, degreesBetween, errorOf, framesOf, median, releaseOf } from './swing.js';

const STYLES = ['overhand', 'underhand', 'sidearm', 'dart', 'push', 'flick', 'pitch'];
const FORGIVENESS = [0, 0.3, 0.7, 1];
const swings = fc.record({ seed: fc.nat(1e6), rate: fc.constantFrom(72, 90, 120) });
const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });

/** One swing, let go from 40 ms before its peak speed to 60 ms after, every `step` seconds. */
const sweep = (swing, step) =>
  Array.from({ length: Math.round(0.1 / step) + 1 }, (_, i) => {
    const late = -0.04 + i * step;
    const { frames } = simulateThrow({ ramp: 'straight', rampSeconds: 0.04, ...swing, lead: 0, late });
    return { late, release: releaseOf(frames) };
  });

/** The true velocity in each millisecond of a swing, with its time from the peak. */
function velocitiesOf(swing) {
  const { frames, truth } = simulateThrow({ ...swing, lead: 0, rate: 1000 });
  const near = frames.filter(({ time }) => Math.abs(time - truth.time) < 0.1);
  return near.slice(1).map(({ time, right }, i) => ({
    time: time - 0.0005 - truth.time,
    velocity: vec3.scale([], vec3.subtract([], right.position, near[i].right.position), 1000),
  }));
}

/** The moment of the swing that a throw is most like. */
const momentOf = (velocity, velocities) =>
  velocities.reduce((best, each) =>
    vec3.distance(each.velocity, velocity) < vec3.distance(best.velocity, velocity) ? each : best,
  ).time;

describe.each(STYLES)('wherever in a %s swing the fingers open', (style) => {
  it.each(['trigger', 'button'])('a later release of a %s is never an earlier throw, at any forgiveness', (control) => {
    check(2, swings, (drawn) => {
      const swing = { ...drawn, style, control };
      const velocities = velocitiesOf(swing);
      const releases = sweep(swing, 0.01).map(({ release }) => release);
      for (const lateForgiveness of FORGIVENESS) {
        const moments = releases.map((each) => momentOf(reestimate(each, { lateForgiveness }).velocity, velocities));
        // Moments are found to the millisecond, and two releases in one frame of a button are one release.
        moments.slice(1).forEach((moment, i) => {
          expect(moment, `forgiveness ${lateForgiveness}, release ${i + 1}`).toBeGreaterThan(moments[i] - 0.0015);
        });
        expect(moments.at(-1) - moments[0]).toBeGreaterThan(0.05);
      }
    });
  });

  it('the throw is by default that of the same moment', () => {
    check(2, swings, (drawn) => {
      const swing = { ...drawn, style };
      const velocities = velocitiesOf(swing);
      for (const { late, release } of sweep(swing, 0.02)) {
        expect(Math.abs(momentOf(release.velocity, velocities) - late)).toBeLessThan(0.008);
      }
    });
  });
});

describe('lateForgiveness', () => {
  it('is off by default', () => {
    expect(settingDefinitions.lateForgiveness.default).toBe(0);
  });

  it('moves back a release that comes 15 ms after peak speed, and leaves its time alone', () => {
    const throws = Array.from({ length: 15 }, (_, seed) => simulateThrow({ seed, lead: 0, late: 0.015 }));
    const [plain, helped] = [{}, { lateForgiveness: 1 }].map((settings) =>
      throws.map(({ frames }) => releaseOf(frames, settings)),
    );
    const errorIn = (releases) =>
      median(releases.map(({ velocity }, i) => errorOf(velocity, throws[i].truth.velocity)));
    expect(errorIn(plain)).toBeGreaterThan(0.18);
    expect(errorIn(helped)).toBeLessThan(0.08);
    expect(helped.map(({ time }) => time)).toEqual(plain.map(({ time }) => time));
  });

  it.each([
    ['a release before peak speed', simulateThrow({ lead: 0, late: -0.02 }).frames],
    ['a gentle drop', simulateThrow({ style: 'drop', lead: 0, late: 0.05 }).frames],
    ['a swing at a steady speed', framesOf(arc(5, 0.7))],
  ])('leaves %s alone', (_, frames) => {
    const release = releaseOf(frames);
    expect(degreesBetween(reestimate(release, { lateForgiveness: 1 }).velocity, release.velocity)).toBeLessThan(0.1);
  });
});
