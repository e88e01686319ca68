import { quat, vec3 } from 'gl-matrix';
import { gripFromJoints } from '../../hand/grip-from-joints.js';
import { orient } from '../../hand/wrist-frame.js';
import type { HandInput } from '../../input/frame.js';
import { createPose, createQuat, createVec3, fromLocal, type Pose, type Quat, type Vec3 } from '../../math/pose.js';
import { unit } from '../../math/scalar.js';
import type { Basis, LeapFinger, LeapHand } from './message.js';

// Early services sent no wrist and no bases of the metacarpals. These are an average hand's proportions: the wrist
// behind the palm in lengths of the middle finger's first bone, and a metacarpal's start on the way to its knuckle.
const WRIST_BEHIND_PALM = 1.4;
const METACARPAL_START = 0.33;

function wristOf({ wrist, palmPosition, direction, fingers }: LeapHand): Vec3 {
  const size = vec3.distance(fingers[2].mcpPosition, fingers[2].pipPosition);
  return wrist ?? (vec3.scaleAndAdd(createVec3(), palmPosition, direction, -WRIST_BEHIND_PALM * size) as Vec3);
}

const jointsOf = (finger: LeapFinger, wrist: Vec3): Vec3[] => [
  finger.carpPosition ?? (vec3.lerp(createVec3(), wrist, finger.mcpPosition, METACARPAL_START) as Vec3),
  finger.mcpPosition,
  finger.pipPosition,
  finger.dipPosition,
  finger.btipPosition ?? finger.tipPosition,
];

/** Leap gives the thumb a metacarpal of no length, which WebXR does not have. */
const inJointOrder = <Joint>(wrist: Joint, fingers: Joint[][]): Joint[] => [wrist, ...fingers.flat().slice(1)];

/** One hand in tracking space, given the sensor's pose there. Undefined if its joints make no hand. */
export function toHandInput(hand: LeapHand, sensor: Pose): HandInput | undefined {
  const place = (point: Vec3): Vec3 => fromLocal(createVec3(), sensor, vec3.scale(createVec3(), point, 1e-3) as Vec3);
  function turn(up: Vec3, back: Vec3): Quat {
    const rotation = createQuat();
    orient(rotation, back, vec3.cross(createVec3(), up, back) as Vec3);
    return quat.normalize(rotation, quat.multiply(rotation, sensor.orientation, rotation)) as Quat;
  }
  // The old service mirrors X for a left hand and the bridge does not, so X is always worked out from Y and Z.
  const turnOf = ([, up, back]: Basis): Quat => turn(up, back);

  const { fingers, elbow, armBasis } = hand;
  const wrist = wristOf(hand);
  const joints = inJointOrder(
    wrist,
    fingers.map((finger) => jointsOf(finger, wrist)),
  ).flatMap(place);
  const grip = createPose();
  if (!gripFromJoints(grip, joints, hand.type)) return undefined;

  const up = vec3.negate(createVec3(), hand.palmNormal) as Vec3;
  const palmTurn = turn(up, vec3.negate(createVec3(), hand.direction) as Vec3);
  const input: HandInput = {
    ...grip,
    source: 'hand',
    joints,
    ray: { position: place(hand.palmPosition), orientation: palmTurn },
  };
  if (hand.pinchStrength !== undefined) input.pinchStrength = unit(hand.pinchStrength);
  if (fingers.every(({ bases }) => bases)) {
    // A tip turns with the bone before it.
    const turns = fingers.map(({ bases }) => (bases ? [...bases, bases[3]].map(turnOf) : []));
    input.jointOrientations = inJointOrder(palmTurn, turns).flat();
  }
  if (elbow) {
    const back = vec3.subtract(createVec3(), elbow, wrist) as Vec3;
    input.elbow = { position: place(elbow), orientation: turn(armBasis?.[1] ?? up, back) };
  }
  return input;
}
