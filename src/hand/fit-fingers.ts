import { vec3 } from 'gl-matrix';
import { IDENTITY, type Vec3 } from '../math/pose.js';
import type { Digit } from './fingers.js';
import { FINGER_NAMES, knuckleOf } from './joints.js';
import type { FingerPose } from './posing.js';
import { chain, createSkeleton, poseFromCurls } from './skeleton.js';

// Curls are whole hundredths, and are searched for in these steps, coarse to fine.
const STEPS = [20, 10, 5, 2, 1];
const NEIGHBOURS = 27;

/** The curls that bring a hand of size 1 nearest to `points`, which are a right hand's joints in its wrist's frame. */
export function fitFingers(points: readonly Vec3[], digits: readonly Digit[]): Required<FingerPose> {
  const skeleton = createSkeleton();
  const joints = createSkeleton();
  const inShares = (hundredths: number[]): Vec3 => hundredths.map((curl) => curl / 100) as Vec3;

  function errorOf(finger: number, hundredths: number[]): number {
    poseFromCurls(skeleton, digits, { [FINGER_NAMES[finger]]: inShares(hundredths) });
    chain(joints, skeleton, IDENTITY);
    let error = 0;
    for (let j = knuckleOf(finger) + 1; j <= knuckleOf(finger) + 3; j++) {
      error += vec3.squaredDistance(joints[j].position, points[j]);
    }
    return error;
  }

  function fit(finger: number): Vec3 {
    let best = [40, 40, 40];
    let least = errorOf(finger, best);
    for (const step of STEPS) {
      for (let from: number[] | undefined; from !== best; ) {
        from = best;
        for (let n = 0; n < NEIGHBOURS; n++) {
          const tried: number[] = from.map((curl, bone) => curl + step * ((Math.floor(n / 3 ** bone) % 3) - 1));
          const error = tried.every((curl) => curl >= 0 && curl <= 100) ? errorOf(finger, tried) : Infinity;
          if (error < least) [best, least] = [tried, error];
        }
      }
    }
    return inShares(best);
  }

  return Object.fromEntries(FINGER_NAMES.map((name, finger) => [name, fit(finger)])) as Required<FingerPose>;
}
