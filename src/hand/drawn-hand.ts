import { vec3 } from 'gl-matrix';
import { blendPoses, composePoses, copyPose, createPose, relativePose } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import { CONTROLLER_WRIST, JOINTS, SPAN } from './anatomy.js';
import type { Digit } from './fingers.js';
import { Grasp } from './grasp.js';
import type { FingerPose } from './posing.js';
import type { SensedHand } from './sensed-hand.js';
import { copySkeleton, createSkeleton, poseFromCurls, poseFromPoints } from './skeleton.js';

/** Seconds to ease onto or off an object, and from one device to another. */
const GRASP_TIME = 0.12;
const SWITCH_TIME = 0.25;

/** The skeleton to draw, worked out only when asked for. Whenever what shapes it changes, it eases across. */
export class DrawnHand {
  /** A hand of size 1, with its wrist in the grip's frame in tracking metres. */
  readonly skeleton = createSkeleton();
  size = 1;
  private readonly grasp = new Grasp();
  private readonly from = createSkeleton();
  private readonly before = createSkeleton();
  private fromSize = 1;
  private fadeStart = -Infinity;
  private fadeTime = GRASP_TIME;
  // As of the last time that it was asked for.
  private time = -Infinity;
  private readonly device = createPose();
  private source: SensedHand['source'];
  private jointed = false;
  private authored: FingerPose | undefined;

  pose(sensed: SensedHand, digits: readonly Digit[], followsDevice: boolean): void {
    const { skeleton, grasp, from, before } = this;
    const { authored, points } = sensed;
    const jointed = sensed.jointed && followsDevice && !authored;
    const version = grasp.version;
    copySkeleton(before, skeleton);

    let size = 1;
    if (jointed) {
      size = 0;
      for (let j = 11; j < 14; j++)
        size += Math.sqrt(vec3.squaredDistance(points[j], points[j > 11 ? j - 1 : 0])) / SPAN;
      poseFromPoints(skeleton, points);
      for (let j = 1; j < JOINTS; j++) for (let i = 0; i < 3; i++) skeleton[j].position[i] /= size;
    } else poseFromCurls(skeleton, digits, authored);
    copyPose(skeleton[0], sensed.jointed && !authored ? sensed.wrist : CONTROLLER_WRIST);
    if (sensed.held || version) grasp.apply(skeleton, size, sensed, digits);
    if (grasp.version) size = grasp.size;

    const switched = sensed.source !== this.source || jointed !== this.jointed;
    if (switched || grasp.version !== version || authored !== this.authored) {
      copySkeleton(from, before);
      // Each device puts its grip somewhere else, so start from where the wrist really was.
      if (switched) relativePose(from[0], sensed.device, composePoses(from[0], this.device, from[0]));
      this.fromSize = this.size;
      this.fadeStart = this.time;
      this.fadeTime = switched ? SWITCH_TIME : GRASP_TIME;
    }
    if (sensed.time - this.fadeStart < this.fadeTime) {
      const share = smoothstep((sensed.time - this.fadeStart) / this.fadeTime);
      for (let j = 0; j < JOINTS; j++) blendPoses(skeleton[j], from[j], skeleton[j], share);
      size += (this.fromSize - size) * (1 - share);
    }
    this.size = size;
    // There is nothing to ease from until a device has been seen.
    this.time = sensed.source ? sensed.time : -Infinity;
    this.source = sensed.source;
    this.jointed = jointed;
    this.authored = authored;
    copyPose(this.device, sensed.device);
  }
}
