import { vec3 } from 'gl-matrix';
import {
  createPose,
  type Hand,
  type HandInput,
  type InputFrame,
  type Player,
  type Pose,
  type Rig,
  relativePose,
  toLocal,
  type Vec3,
} from '../../index.js';
import type { PlayerPose, SharedHand } from '../protocol/messages.js';
import type { Session } from '../session.js';

const JOINT_NUMBERS = 75;

const joint: Vec3 = [0, 0, 0];
/** The pointers that were pressed in their latest pose. */
const pressed = new WeakSet<Hand>();

function toTracking(pose: Pose, rig: Required<Rig>): Pose {
  vec3.scale(pose.position, relativePose(pose, rig, pose).position, 1 / rig.scale);
  return pose;
}

function jointsInGrip(input: HandInput | undefined): number[] | undefined {
  const joints = input?.joints;
  if (joints?.length !== JOINT_NUMBERS || !input?.position || !input.orientation) return undefined;
  const inGrip: number[] = [];
  for (let i = 0; i < JOINT_NUMBERS; i += 3) {
    vec3.set(joint, joints[i], joints[i + 1], joints[i + 2]);
    inGrip.push(...toLocal(joint, input, joint));
  }
  return inGrip.every(Number.isFinite) ? inGrip : undefined;
}

/** A mouse that only hovers has a hand on whatever it points at. It is shown for one pose past a press, to end a flick. */
function isShown(hand: Hand, input: HandInput | undefined): boolean {
  if (hand.source !== 'pointer') return hand.tracked || !!hand.held;
  if (!hand.held && !input?.trigger) return pressed.delete(hand);
  pressed.add(hand);
  return true;
}

/** The hand goes as it is drawn, so that the others also see it stop at a wall or stay on a lever. */
function captureHand(hand: Hand, input: HandInput | undefined, rig: Required<Rig>): SharedHand | undefined {
  if (!isShown(hand, input)) return undefined;
  return {
    ...toTracking(hand.getPose(createPose()), rig),
    bare: hand.source === 'hand',
    trigger: input?.trigger ?? 0,
    squeeze: input?.squeeze ?? 0,
    indexTouch: input?.touches?.index,
    thumbTouch: input?.touches?.thumb,
    joints: jointsInGrip(input),
  };
}

/** The player as the latest frame left them, with the buttons and fingers of `frame`, which is about to be played. */
export function capturePlayer(player: Player, frame: InputFrame, session: Session): PlayerPose {
  const rig = player.getRig(createPose());
  const head = player.getHead(createPose());
  return {
    time: session.previousTime,
    ping: session.ping,
    rig,
    head: head && toTracking(head, rig),
    left: captureHand(player.left, frame.left, rig),
    right: captureHand(player.right, frame.right, rig),
  };
}
