import { quat } from 'gl-matrix';
import type { HandInput, Side } from '../input/frame.js';
import { copyPose, createPose, mirrorPose, type Pose, relativePose } from '../math/pose.js';
import { isPose } from '../math/valid.js';
import type { Solid } from '../shape/shape.js';
import { measureHand } from './describe.js';
import type { FingerPose, PoseStep } from './posing.js';
import { createPoints, findWrist } from './wrist-frame.js';

/** Copies a pose with a unit rotation, mirrored if it belongs to a left hand. Mirroring twice undoes it. */
export function asRight(out: Pose, pose: Pose, side: Side): Pose {
  if (side === 'left') mirrorPose(out, pose);
  else copyPose(out, pose);
  quat.normalize(out.orientation, out.orientation);
  return out;
}

/** What the latest frames said, as a right hand's, kept until someone asks how to draw it. */
export class SensedHand {
  time = 0;
  /** Undefined until the hand is first tracked. */
  source: HandInput['source'];
  rigScale = 1;
  /** The device's grip, in tracking space. */
  readonly device = createPose();
  /** Whether `points` (in the wrist's frame), `wrist` (in the grip's) and `shape` are those of tracked joints. */
  jointed = false;
  points = createPoints();
  readonly wrist = createPose();
  readonly shape = { curls: [0.5, 0.5, 0.5, 0.5, 0.5], pinchGap: 0.5 };
  hasElbow = false;
  /** In the grip's frame. */
  readonly elbow = createPose();
  /** In world space. */
  readonly head = createPose();
  held: Solid | undefined;
  authored: FingerPose | undefined;
  readonly heldOffset = createPose();
  getDrawnGrip: PoseStep['getDrawnGrip'] = (out) => copyPose(out, this.device);
  private spare = createPoints();

  constructor(readonly side: Side) {}

  read(step: PoseStep): void {
    const { side, head } = this;
    const { input, rig } = step;
    this.time += step.seconds;
    this.rigScale = rig.scale;
    this.getDrawnGrip = step.getDrawnGrip;
    this.held = step.held;
    this.authored = step.held && step.fingers;
    if (step.held) asRight(this.heldOffset, step.heldOffset, side);
    asRight(head, step.head ?? rig, side);
    if (!step.head) head.position[1] += 1.6 * rig.scale;
    if (!input) return;

    const source = input.source ?? 'controller';
    asRight(this.device, input, side);
    if (findWrist(this.wrist, this.spare, input.joints, side)) {
      const points = this.spare;
      this.spare = this.points;
      this.points = points;
      this.jointed = true;
      relativePose(this.wrist, this.device, this.wrist);
      measureHand(this.shape, points);
    } else if (source !== 'hand') {
      // A bare hand keeps its last good joints through a frame of bad ones.
      this.jointed = false;
    }
    this.source = source;
    this.hasElbow = isPose(input.elbow);
    if (this.hasElbow) relativePose(this.elbow, this.device, asRight(this.elbow, input.elbow as Pose, side));
  }
}
