import { mat4, quat, vec3 } from 'gl-matrix';
import type { HandInput, InputFrame, Pose, Side } from 'handfeel';
import { P_DEVICE, P_JOINT_SPACE, P_SPACE, type XRDevice, type XRSpace } from 'iwer';

type Controller = NonNullable<XRDevice['controllers'][Side]>;
type Hand = NonNullable<XRDevice['hands'][Side]>;

const matrixOf = ({ position, orientation }: Pose) =>
  mat4.fromRotationTranslation(mat4.create(), quat.normalize(quat.create(), orientation), position);

/** IWER hangs grips and joints off the target ray. This sets one in tracking space instead. */
function place(device: XRDevice, space: XRSpace, pose: Pose, emulated = false): void {
  Object.assign(space[P_SPACE], { parentSpace: device[P_DEVICE].globalSpace, offsetMatrix: matrixOf(pose), emulated });
}

/** Without a recorded ray, it leaves the grip 45 degrees below the grip's -Z, as on a Touch controller. */
function aim(tracked: Controller | Hand, input: HandInput): void {
  const pitched = quat.rotateX(quat.create(), input.orientation, -Math.PI / 4);
  vec3.copy(tracked.position.vec3, (input.ray ?? input).position);
  quat.normalize(tracked.quaternion.quat, input.ray?.orientation ?? pitched);
}

function poseController(device: XRDevice, controller: Controller, input: HandInput): void {
  place(device, controller.inputSource.gripSpace as XRSpace, input, input.emulated);
  controller.updateButtonValue('trigger', input.trigger ?? 0);
  controller.updateButtonValue('squeeze', input.squeeze ?? 0);
  controller.updateButtonTouch('trigger', Boolean(input.touches?.index));
  controller.updateButtonTouch('thumbstick', Boolean(input.touches?.thumb));
}

function poseHand(device: XRDevice, hand: Hand, input: HandInput): void {
  const { joints, jointOrientations, jointRadii } = input;
  hand.updatePinchValue(input.trigger ?? 0);
  if (!joints) return;
  hand.updateHandPose = () => {};
  place(device, hand.inputSource.gripSpace as XRSpace, input);
  for (const [i, space] of [...(hand.inputSource.hand?.values() ?? [])].entries()) {
    const orientation = jointOrientations?.slice(4 * i, 4 * i + 4) ?? input.orientation;
    place(device, space, { position: joints.slice(3 * i, 3 * i + 3), orientation } as Pose);
    space[P_JOINT_SPACE].radius = jointRadii?.[i] ?? 0.008;
  }
}

/**
 * Makes the emulated headset show `frame` from its next XR frame on. A `source: 'hand'` input with no joints moves
 * IWER's own hand by its ray, and pinches it by `trigger`.
 */
export function poseDevice(device: XRDevice, frame: InputFrame): void {
  if (frame.head) {
    vec3.copy(device.position.vec3, frame.head.position);
    quat.normalize(device.quaternion.quat, frame.head.orientation);
  }
  const seen = frame.right ?? frame.left;
  if (seen) device.primaryInputMode = seen.source === 'hand' ? 'hand' : 'controller';
  for (const side of ['left', 'right'] as const) {
    const input = frame[side];
    const hand = device.hands[side] as Hand;
    const controller = device.controllers[side] as Controller;
    hand.connected = controller.connected = Boolean(input);
    if (!input) continue;
    aim(input.source === 'hand' ? hand : controller, input);
    if (input.source === 'hand') poseHand(device, hand, input);
    else poseController(device, controller, input);
  }
  const visibility = frame.paused ? 'visible-blurred' : 'visible';
  if (device.visibilityState !== visibility) device.updateVisibilityState(visibility);
}
