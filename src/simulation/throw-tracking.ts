import { quat } from 'gl-matrix';
import type { HandInput, InputFrame, Side } from '../input/frame.js';
import { fromLocal, mirrorPose, type Pose, type Vec3 } from '../math/pose.js';
import type { Trajectory } from './arm.js';
import type { Random } from './random.js';
import { jointsInGrip } from './throw-fingers.js';

/** How a device sees a throw. Every fault is off by default. */
export interface ThrowTracking {
  /** Frames a second. Default 90. */
  rate?: number;
  /** The standard deviation of positions and joints, in metres. Rotations get 3 mrad for each millimetre. */
  noise?: number;
  /** The standard deviation of timestamps, in seconds. */
  jitter?: number;
  /** The same for the instant that each pose shows, which makes noise along the path that grows with speed. */
  poseJitter?: number;
  /** The share of frames that never come. */
  dropped?: number;
  /** The share of poses that are 25 mm out. */
  glitches?: number;
  /** The hand is missing between these times, in seconds from the release. */
  lost?: [from: number, to: number];
  /** The button that holds, or a bare hand's grip. `button` is an on/off trigger. Default `trigger`. */
  control?: 'trigger' | 'squeeze' | 'button' | 'pinch' | 'fist';
  /** Default `right`. */
  hand?: Side;
}

/** The frames' time at which a simulated thrower means to let go. */
export const MEANT = 1.5;
const FOLLOW_THROUGH = 0.35;
const GLITCH = 0.025;
const TREMOR = 0.004;

function controls(grip: Pose, closure: number, tracking: ThrowTracking, random: Random): Partial<HandInput> {
  const { control = 'trigger', noise = 0 } = tracking;
  if (control === 'pinch' || control === 'fist') {
    const mirror = [tracking.hand === 'left' ? -1 : 1, 1, 1];
    const joints = jointsInGrip(control, closure).flatMap((joint) =>
      fromLocal(joint, grip, joint).map((x, axis) => x * mirror[axis] + random.normal(noise)),
    );
    return { source: 'hand', joints };
  }
  if (control === 'button') return { trigger: +(closure > 0.5) };
  // A finger trembles unless the trigger is at a stop, and controllers report eight bits.
  const tremor = noise && closure > 0 && closure < 1 ? random.normal(TREMOR) : 0;
  return { [control]: Math.round(Math.min(1, Math.max(0, closure + tremor)) * 255) / 255 };
}

/** What a device reports of `trajectory`, and of fingers that are as closed as `closureAt` says. Both count from `MEANT`. */
export function trackTrajectory(
  trajectory: Trajectory,
  closureAt: (time: number) => number,
  tracking: ThrowTracking,
  random: Random,
): InputFrame[] {
  const { rate = 90, noise = 0, jitter = 0, poseJitter = 0, dropped = 0, glitches = 0, lost } = tracking;
  const frames: InputFrame[] = [];
  for (let time = random.next() / rate - MEANT; time < FOLLOW_THROUGH; time += 1 / rate) {
    if (random.next() < dropped) continue;
    const frame: InputFrame = { time: MEANT + time + random.normal(jitter) };
    frames.push(frame);
    if (lost && time >= lost[0] && time < lost[1]) continue;

    const pose = trajectory(time + random.normal(poseJitter));
    if (random.next() < glitches) {
      const way = [random.normal(), random.normal(), random.normal()];
      pose.position = pose.position.map((x, axis) => x + (GLITCH * way[axis]) / Math.hypot(...way)) as Vec3;
    }
    const held = controls(pose, closureAt(time), tracking, random);
    pose.position = pose.position.map((x) => x + random.normal(noise)) as Vec3;
    for (const turn of [quat.rotateX, quat.rotateY, quat.rotateZ]) {
      turn(pose.orientation, pose.orientation, random.normal(3 * noise));
    }
    frame[tracking.hand ?? 'right'] = { ...(tracking.hand === 'left' ? mirrorPose(pose, pose) : pose), ...held };
  }
  return frames;
}
