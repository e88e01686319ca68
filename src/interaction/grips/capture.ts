import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import { CONTROLLER_WRIST } from '../../hand/anatomy.js';
import { fitFingers } from '../../hand/fit-fingers.js';
import { JOINTS } from '../../hand/joints.js';
import type { ModelledHand } from '../../hand/modelled-hand.js';
import { asRight } from '../../hand/situation.js';
import { composePoses, createPose, invertPose, type Pose, relativePose, toLocal, type Vec3 } from '../../math/pose.js';
import { handsByHandle } from '../hand/by-handle.js';
import type { Grabbable, GripPoint, Hand } from '../handles.js';
import { modelOf } from '../model-of.js';
import { markRightHanded } from './right-handed.js';

/** A tenth of a millimetre is finer than any tracking, and short enough to read. Adding 0 turns -0 into 0. */
const rounded = <List extends number[]>(list: List): List =>
  list.map((value) => Math.round(value * 1e4) / 1e4 + 0) as List;

/** As `fitFingers` takes them. */
function jointsInWrist(model: ModelledHand, wrist: Pose): Vec3[] {
  const joints = model.getJoints([]);
  return Array.from({ length: JOINTS }, (_, j) => {
    const point = joints.slice(3 * j, 3 * j + 3) as Vec3;
    vec3.scale(point, toLocal(point, wrist, point), 1 / model.scale);
    if (model.side === 'left') point[0] *= -1;
    return point;
  });
}

/**
 * The grip point, with its fingers, that puts a hand on an object as this hand is drawn now. The object need not be
 * held. Both hands can take the result, or with `mirrored: false` only this one.
 */
export function captureGrip(
  hand: Hand,
  object: Grabbable | undefined = hand?.held ?? hand?.hovered,
  options: { mirrored?: boolean } = {},
): GripPoint {
  const { mirrored = true, ...unknown } = options;
  if (typeof options !== 'object' || typeof mirrored !== 'boolean' || Object.keys(unknown).length > 0) {
    refuse("captureGrip()'s only option is `mirrored`, as in { mirrored: false }");
  }
  const { world, hand: record } =
    handsByHandle.get(hand) ?? refuse('captureGrip() takes a hand, such as hands.player.right');
  if (!hand.tracked) refuse('captureGrip() needs a hand that is tracked; check hand.tracked first');
  if (!object) refuse('this hand is at no object; name one, as in captureGrip(hand, grabbable)');
  const model = modelOf(hand) as ModelledHand;
  const wrist = model.getWrist(createPose());
  const fingers = fitFingers(jointsInWrist(model, wrist), model.parts);

  // A hand on a grip point is drawn as on a controller, so the grip is worked back from where the wrist is.
  const gripInWrist = invertPose(createPose(), CONTROLLER_WRIST);
  vec3.scale(gripInWrist.position, gripInWrist.position, record.player.tracking.rig.scale);
  const grip = composePoses(createPose(), wrist, asRight(gripInWrist, gripInWrist, hand.side));
  relativePose(grip, world.grabbables.find(object).handle.getPose(createPose()), grip);
  asRight(grip, grip, mirrored ? hand.side : 'right');
  const point = { position: rounded(grip.position), orientation: rounded(grip.orientation), fingers };
  return markRightHanded(mirrored ? point : { ...point, hand: hand.side });
}
