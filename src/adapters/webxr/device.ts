import { measureFingers } from '../../grip/fingers.js';
import { PINCH } from '../../grip/tuning.js';
import { gripFromJoints } from '../../hand/grip-from-joints.js';
import { findController } from '../../input/controllers.js';
import type { HandInput, Side } from '../../input/frame.js';
import { composePoses, createPose, mirrorPose, type Pose } from '../../math/pose.js';
import { createJointReader, type JointReader, readPose } from './poses.js';

/** One XR input source, and what is remembered of it. */
export interface Device {
  readonly source: XRInputSource;
  readonly input: HandInput;
  readonly ray: Pose;
  readonly touches: NonNullable<HandInput['touches']>;
  readonly joints: JointReader | undefined;
  tracked: boolean;
  /** Whether the player is pressing or closing it at all. */
  busy: boolean;
  /** By its `select` events, for a source with no gamepad. */
  selecting: boolean;
  cancelled: boolean;
}

const GRASP_BUTTON = 4;
// Above a resting finger, and below any grab.
const BUSY_BUTTON = 0.1;
const BUSY_FINGERS = 0.6;

const correction = /* @__PURE__ */ createPose();
const levels = [0.5, 0.5, 0.5, 0.5];

export function createDevice(source: XRInputSource): Device {
  const profiles = [...source.profiles];
  const transient = source.targetRayMode === 'transient-pointer';
  // Without permission to see joints, a bare hand is known only by its profile.
  const bare = source.hand || profiles.some((profile) => profile.startsWith('generic-hand'));
  return {
    source,
    input: { ...createPose(), source: transient ? 'pointer' : bare ? 'hand' : 'controller', profiles },
    ray: createPose(),
    touches: {},
    joints: source.hand && !transient ? createJointReader(source.hand) : undefined,
    tracked: false,
    busy: false,
    selecting: transient,
    cancelled: false,
  };
}

function readGrip({ source, input, joints }: Device, side: Side, frame: XRFrame, base: XRSpace): boolean {
  if (joints) {
    input.joints = joints.positions;
    input.jointOrientations = joints.orientations;
    input.jointRadii = joints.radii;
    // Vendors disagree on where a bare hand's grip is, but not on its joints.
    return joints.read(frame, base) && gripFromJoints(input, joints.positions, side);
  }
  const pose = source.gripSpace && frame.getPose(source.gripSpace, base);
  if (!readPose(input, pose)) return false;
  input.emulated = pose?.emulatedPosition || undefined;
  const { gripCorrection } = findController(input.profiles);
  if (gripCorrection)
    composePoses(input, input, side === 'left' ? mirrorPose(correction, gripCorrection) : gripCorrection);
  return true;
}

function readButtons({ source, input, touches, selecting }: Device): void {
  const buttons = input.source === 'pointer' ? undefined : source.gamepad?.buttons;
  input.trigger = buttons?.[0]?.value ?? +selecting;
  if (!buttons) return;
  if (input.source === 'hand') {
    // On other hands the same button opens the menu.
    if (input.profiles?.includes('generic-hand-select-grasp')) input.squeeze = buttons[GRASP_BUTTON]?.value;
    return;
  }
  input.squeeze = buttons[1]?.value;
  input.squeezePressed = buttons[1]?.pressed;

  // With no sensor `touched` copies `pressed`, which would read as a lifted finger.
  const { indexTouch, thumbTouch } = findController(input.profiles);
  touches.index = indexTouch ? +!!buttons[0]?.touched : undefined;
  touches.thumb = thumbTouch && 0;
  for (let i = 0; thumbTouch && i < thumbTouch.length; i++) if (buttons[thumbTouch[i]]?.touched) touches.thumb = 1;
  input.touches = indexTouch || thumbTouch ? touches : undefined;
}

/** Brings the device's `input` up to this frame. */
export function readDevice(device: Device, side: Side, frame: XRFrame, base: XRSpace): void {
  const { input, joints } = device;
  device.tracked = readGrip(device, side, frame, base);
  input.ray = readPose(device.ray, frame.getPose(device.source.targetRaySpace, base)) ? device.ray : undefined;
  readButtons(device);
  if (!joints) device.busy = Math.max(input.trigger ?? 0, input.squeeze ?? 0, +!!input.squeezePressed) > BUSY_BUTTON;
  else if (device.tracked && measureFingers(levels, joints.positions)) {
    device.busy = Math.max(levels[PINCH], levels[PINCH + 1]) > BUSY_FINGERS;
  }
}
