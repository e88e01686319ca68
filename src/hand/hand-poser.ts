import { vec3 } from 'gl-matrix';
import { blendPoses, composePoses, copyPose, createPose, createVec3, relativePose, turnBetween } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import { CONTROLLER_WRIST, SPAN } from './anatomy.js';
import type { Digit } from './fingers.js';
import { HeldWrap } from './held-wrap.js';
import { JOINTS, MIDDLE_KNUCKLE, parentOf } from './joints.js';
import type { FingerPose } from './posing.js';
import type { SensedHand } from './sensed-hand.js';
import { asRight, type Situation } from './situation.js';
import { copySkeleton, createSkeleton, poseFromCurls, poseFromPoints } from './skeleton.js';

/** Seconds to ease onto or off an object, and from one device to another. */
const WRAP_TIME = 0.12;
const SWITCH_TIME = 0.25;
/** A wrist that has far to turn takes longer. */
const TIME_PER_RADIAN = 0.06;

const axis = /* @__PURE__ */ createVec3();
const device = /* @__PURE__ */ createPose();

/** The skeleton to draw, worked out only when asked for. Whenever what shapes it changes, it eases across. */
export class HandPoser {
  /** A hand of size 1, with its wrist in the grip's frame in tracking metres. */
  readonly skeleton = createSkeleton();
  size = 1;
  /** Seconds, on a clock that the model moves. */
  now = 0;
  /** Frames since it was last asked for. The first time, it has as long as it needs. */
  frames = Infinity;
  private readonly wrap: HeldWrap;
  private readonly from = createSkeleton();
  private readonly before = createSkeleton();
  private fromSize = 1;
  private fadeStart = -Infinity;
  private fadeTime = WRAP_TIME;
  // As of the last time that it was asked for.
  private time = -Infinity;
  private readonly device = createPose();
  private source: SensedHand['source'];
  private jointed = false;
  private authored: FingerPose | undefined;

  constructor(
    private readonly sensed: SensedHand,
    private readonly situation: Situation,
    private readonly digits: readonly Digit[],
  ) {
    this.wrap = new HeldWrap(sensed, situation, digits);
  }

  pose(followsDevice: boolean): void {
    const { skeleton, wrap, from, before, sensed, digits, now } = this;
    const { authored } = this.situation;
    const { points } = sensed;
    asRight(device, sensed.device, sensed.side);
    const jointed = sensed.jointed && followsDevice && !authored;
    const version = wrap.version;
    copySkeleton(before, skeleton);

    let size = 1;
    if (jointed) {
      size = 0;
      for (let j = MIDDLE_KNUCKLE; j < MIDDLE_KNUCKLE + 3; j++) {
        size += vec3.distance(points[j], points[parentOf(j)]) / SPAN;
      }
      poseFromPoints(skeleton, points);
      for (let j = 1; j < JOINTS; j++) for (let i = 0; i < 3; i++) skeleton[j].position[i] /= size;
    } else poseFromCurls(skeleton, digits, authored);
    copyPose(skeleton[0], sensed.jointed && !authored ? sensed.wrist : CONTROLLER_WRIST);
    const waited = wrap.pending;
    wrap.apply(skeleton, size, this.frames);
    this.frames = 0;
    if (wrap.version) size = wrap.size;
    // Until the wrap is ready, the fingers wait where they are and do not close through the object.
    if (wrap.pending) for (let j = 1; j < JOINTS; j++) copyPose(skeleton[j], before[j]);

    const switched = sensed.source !== this.source || jointed !== this.jointed;
    if (switched || wrap.version !== version || (waited && !wrap.pending) || authored !== this.authored) {
      copySkeleton(from, before);
      // Each device puts its grip somewhere else, so start from where the wrist really was.
      if (switched) relativePose(from[0], device, composePoses(from[0], this.device, from[0]));
      this.fromSize = this.size;
      this.fadeStart = this.time;
      const turn = vec3.length(turnBetween(axis, from[0].orientation, skeleton[0].orientation));
      this.fadeTime = switched ? SWITCH_TIME : WRAP_TIME + TIME_PER_RADIAN * turn;
    }
    if (now - this.fadeStart < this.fadeTime) {
      const share = smoothstep((now - this.fadeStart) / this.fadeTime);
      for (let j = 0; j < JOINTS; j++) blendPoses(skeleton[j], from[j], skeleton[j], share);
      size += (this.fromSize - size) * (1 - share);
    }
    this.size = size;
    // There is nothing to ease from until a device has been seen.
    this.time = sensed.source ? now : -Infinity;
    this.source = sensed.source;
    this.jointed = jointed;
    this.authored = authored;
    copyPose(this.device, device);
  }
}
