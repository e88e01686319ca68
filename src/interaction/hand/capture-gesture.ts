import { refuse } from '../../errors/refuse.js';
import { pointsOf } from '../../hand/gesture-traits.js';
import type { HandModel } from '../../hand/model.js';
import { faultOfName, type RecordedGesture } from '../../hand/register-gesture.js';
import { createPoints, findWrist } from '../../hand/wrist-frame.js';
import { createPose, type Vec3 } from '../../math/pose.js';
import type { Hand } from '../handles.js';
import { handsByHandle } from './by-handle.js';

function pointsOfHand(hand: Hand | HandModel): Vec3[] {
  const fingers = handsByHandle.get(hand as Hand)?.hand.fingers;
  if (fingers) {
    if (!fingers.tracked)
      refuse(`the ${hand.side} hand is not tracked. Check \`hand.tracked\` before captureGesture()`);
    return pointsOf(fingers);
  }
  const points = createPoints();
  if (findWrist(createPose(), points, (hand as HandModel)?.getJoints?.([]), hand?.side)) return points;
  return refuse('captureGesture() takes a name and then a hand, such as hands.player.left, or a hand model');
}

/** Records the pose of a player's fingers, or of a hand model as it is drawn, for `registerGesture`. */
export function captureGesture(name: string, hand: Hand | HandModel): RecordedGesture {
  const fault = faultOfName(name);
  if (fault) refuse(fault);
  // Rounded to a tenth of a millimetre. Adding 0 turns -0 into 0.
  const joints = pointsOfHand(hand).flatMap((point) => point.map((metres) => Math.round(metres * 1e4) / 1e4 + 0));
  return { format: 'handfeel-gesture', version: 1, name, joints };
}
