import { vec3 } from 'gl-matrix';
import { describe, expect, it } from 'vitest';
import { arc, errorOf, framesOf, recentred, speedOf, steady, still, turn, UPRIGHT, WAYS_IN, yaw } from './swing.js';

const under = (frames, rigAt) =>
  frames.map((frame) => ({ ...frame, rig: { position: [0, 0, 0], orientation: UPRIGHT, ...rigAt(frame.time) } }));
const tilted = turn([0.6, 0, 0.8], 1.1);
const spinning = (time) => ({ ...steady([0, 2, -5])(time), orientation: turn([1, 0, 0], 10 * time, tilted) });
// When a jump happens, so that the release is noticed 0 to 10 frames later.
const JUMP_TIMES = Array.from({ length: 11 }, (_, frames) => 1.015 - frames / 90);

describe.each(WAYS_IN)('through %s', (_, releaseOf) => {
  it.each([
    [0, [0, 2, -5]],
    [90, [-5, 2, 0]],
    [180, [0, 2, 5]],
  ])('a throw follows a rig turned by %d degrees', (degrees, wanted) => {
    const frames = under(framesOf(steady([0, 2, -5])), () => ({ orientation: yaw(degrees) }));
    expect(errorOf(releaseOf(frames).velocity, wanted)).toBeLessThan(1e-6);
  });

  it('turning only the head changes nothing', () => {
    const frames = framesOf(arc(6, 0.6));
    const head = (time) => ({ position: [0, 1.6, 0], orientation: yaw(time > 0.98 ? 170 : 200 * time) });
    const looking = frames.map((frame) => ({ ...frame, head: head(frame.time) }));
    expect(releaseOf(looking).velocity).toEqual(releaseOf(frames).velocity);
  });

  it('a tilted hand spins about the right axis under a turned rig', () => {
    const { angularVelocity } = releaseOf(under(framesOf(spinning), () => ({ orientation: yaw(90) })));
    expect(errorOf(angularVelocity, [0, 0, -10])).toBeLessThan(1e-6);
  });

  it.each([0.1, 1, 10])('a rig of scale %d scales velocity once, and neither spin nor kind', (scale) => {
    const release = releaseOf(under(framesOf(spinning), () => ({ scale })));
    expect(errorOf(release.velocity, [0, 2 * scale, -5 * scale])).toBeLessThan(1e-6);
    expect(errorOf(release.angularVelocity, [10, 0, 0])).toBeLessThan(1e-6);
    expect(release.kind).toBe('throw');
  });

  it.each([
    [true, -8],
    [false, -5],
  ])('on a moving rig with inheritRigVelocity %s, a 5 m/s throw leaves at %d', (inheritRigVelocity, z) => {
    const frames = under(framesOf(steady([0, 0, -5])), (time) => ({ position: [0, 0, -3 * time] }));
    const release = releaseOf(frames, { inheritRigVelocity });
    expect(errorOf(release.velocity, [0, 0, z])).toBeLessThan(1e-6);
    expect(
      vec3.distance(release.position, steady([0, 0, -8], [0.5, 1.4, -3.2])(release.time - 1).position),
    ).toBeLessThan(1e-3);
  });

  describe.each([
    ['a snap turn', yaw(45), [0, 0, 0]],
    ['a teleport with a turn', yaw(120), [10, 0, 0]],
    ['a recentre', yaw(90), [1, 0, 0]],
    ['a shift of 10 cm', UPRIGHT, [0.1, 0, 0]],
  ])('%s', (_, orientation, position) => {
    const announced = (frames, time) =>
      recentred(frames, time, orientation, position).map((frame, i) => ({
        ...frame,
        jump: frame.time >= time && frames[i - 1].time < time,
      }));
    const WAYS = [
      ['the rig', (frames, time) => under(frames, (now) => (now >= time ? { position, orientation } : {}))],
      ['an announced change of space', announced],
      ['a silent change of space', (frames, time) => recentred(frames, time, orientation, position)],
    ];

    it.each(WAYS)('by %s launches nothing from a still hand', (_, jump) => {
      for (const time of JUMP_TIMES) {
        const release = releaseOf(jump(framesOf(still), time));
        expect(speedOf(release)).toBeLessThan(0.05);
        expect(Math.hypot(...release.angularVelocity)).toBeLessThan(0.05);
      }
    });

    it.each(WAYS)('by %s in mid-swing keeps the speed and takes the new heading', (_, jump) => {
      for (const time of JUMP_TIMES) {
        const wanted = vec3.transformQuat([], [0, 2, -4], orientation);
        expect(errorOf(releaseOf(jump(framesOf(steady([0, 2, -4])), time)).velocity, wanted)).toBeLessThan(0.02);
      }
    });
  });

  it('a silent snap turn in a curved swing takes the new heading', () => {
    for (const time of JUMP_TIMES.slice(1)) {
      const { velocity } = releaseOf(recentred(framesOf(arc(6, 0.6)), time, yaw(90)));
      expect(errorOf(velocity, [-6, 0, 0])).toBeLessThan(0.08);
    }
  });
});
