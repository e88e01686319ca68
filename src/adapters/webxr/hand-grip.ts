import { vec3 } from 'gl-matrix';
import { blendPoses, composePoses, copyPose, createPose, IDENTITY, type Pose, relativePose } from '../../math/pose.js';

// In metres. Two poses that are farther apart than this are not on one hand.
const HAND_LENGTH = 0.2;
// The share of its correction that an open hand loses in each frame.
const EASING = 0.1;

const expected = /* @__PURE__ */ createPose();

const onOneHand = (a: Pose, b: Pose): boolean => vec3.squaredDistance(a.position, b.position) < HAND_LENGTH ** 2;

function findOffset(out: Pose, from: Pose, to: Pose): void {
  if (onOneHand(from, to)) relativePose(out, from, to);
  else copyPose(out, IDENTITY);
}

/**
 * A bare hand's grip. Vendors disagree on where that is, so it comes from the joints, and from the runtime's grip only
 * while there are none. The two lie centimetres apart, so each is offset to carry on from where the other left off.
 */
export class HandGrip {
  readonly pose = createPose();
  /** The offsets of `pose` from the joints' grip and from the runtime's. */
  readonly #fromJoints = createPose();
  readonly #fromRuntime = createPose();
  /** What gave the latest pose. */
  #followed: 'nothing' | 'joints' | 'runtime' | 'both' = 'nothing';

  /** `closed`: the hand may be holding something, so its grip must stay where it is in the hand. */
  followJoints(joints: Pose, runtime: Pose | undefined, closed: boolean): void {
    const both = runtime && onOneHand(joints, runtime);
    if (this.#followed === 'runtime') {
      findOffset(this.#fromJoints, joints, both ? composePoses(expected, runtime, this.#fromRuntime) : this.pose);
    } else if (!closed) blendPoses(this.#fromJoints, this.#fromJoints, IDENTITY, EASING);
    composePoses(this.pose, joints, this.#fromJoints);
    if (both) relativePose(this.#fromRuntime, runtime, this.pose);
    this.#followed = both ? 'both' : 'joints';
  }

  followRuntime(runtime: Pose): void {
    if (this.#followed === 'joints') findOffset(this.#fromRuntime, runtime, this.pose);
    composePoses(this.pose, runtime, this.#fromRuntime);
    this.#followed = 'runtime';
  }
}
