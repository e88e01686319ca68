import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import type { HandShape } from './gesture.js';
import { INDEX_KNUCKLE, INDEX_TIP, knuckleOf, MIDDLE_KNUCKLE, THUMB_TIP } from './joints.js';

// Radians from the palm to a finger's outer two bones: held straight, and from there to a fist.
const LEAST_BEND = 0.3;
const BEND_TRAVEL = 3.4;
// An angle is taken within half a turn of this one, as a joint bends far more forward than back.
const USUAL_BEND = 0.8;
// Palm lengths: how far beside the index knuckle a spread thumb's tip is, and from there to across the palm.
const THUMB_SPREAD = 0.75;
const THUMB_TRAVEL = 1.2;
const TURN = 2 * Math.PI;

/** Measures joints given in the wrist's frame, by angles and ratios so that size does not matter. */
export function measureHand(out: HandShape, points: Vec3[]): void {
  const palm = vec3.length(points[MIDDLE_KNUCKLE]);
  const thumbAcross = (points[THUMB_TIP][0] - points[INDEX_KNUCKLE][0]) / palm;
  out.curls[0] = clamp((thumbAcross + THUMB_SPREAD) / THUMB_TRAVEL, 0, 1);
  out.pinchGap = vec3.distance(points[THUMB_TIP], points[INDEX_TIP]) / palm;
  for (let finger = 1; finger < 5; finger++) {
    const knuckle = knuckleOf(finger);
    // Seen from the side and signed, so that spread does not count and the jitter of inner joints cancels out.
    let bend = 0;
    for (let j = knuckle; j < knuckle + 3; j++) {
      const down = points[j][1] - points[j + 1][1];
      const ahead = points[j][2] - points[j + 1][2];
      if (!down && !ahead) continue;
      const turn = Math.atan2(down, ahead) - bend;
      // The last bone is short and the worst tracked, so it counts half.
      bend += (turn - TURN * Math.round((turn - USUAL_BEND) / TURN)) * (j === knuckle + 2 ? 0.5 : 1);
    }
    out.curls[finger] = clamp((bend - LEAST_BEND) / BEND_TRAVEL, 0, 1);
  }
}
