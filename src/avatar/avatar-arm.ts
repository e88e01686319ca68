import { quat, vec3 } from 'gl-matrix';
import type { HandModel } from '../hand/model.js';
import type { BoneTree } from '../hand/rig/bone-tree.js';
import { driveHand } from '../hand/rig/drive-hand.js';
import type { PosedBone } from '../hand/rig/posed-bone.js';
import type { RigNode } from '../hand/rig/source.js';
import { orient } from '../hand/wrist-frame.js';
import { copyPose, createPose, createQuat, createVec3, type Pose, type Quat, type Vec3 } from '../math/pose.js';
import { clamp, smoothstep, unit } from '../math/scalar.js';
import { type Arm, createArmOfBody } from './arm.js';
import { findElbowPole } from './elbow-pole.js';
import { directionOf, distanceOf } from './limb.js';
import type { ArmNodes } from './match-body.js';

/** Seconds in which an arm goes to a hand that is found, and back to its animation from one that is lost. */
const FIND_TIME = 0.2;
const LOSE_TIME = 0.5;
/** Seconds for which an arm waits where its hand was lost, since a headset often loses one for a second. */
const WAIT_TIME = 1.2;
/** Radians that a collarbone turns toward the hand, at the end of its reach and with the hand overhead. */
const SHRUG = { reaching: 0.3, overhead: 0.5 };
/** A right arm at ease, in the chest's frame: the wrist in arm lengths from the shoulder, with its palm to the thigh. */
const HANGING: Vec3 = [0.17, -0.96, -0.1];
const HANGING_BACK: Vec3 = [-0.1, 1, 0.25];
const BACKWARD: Vec3 = [0, 0, 1];

const wrist = /* @__PURE__ */ createPose();
const hanging = /* @__PURE__ */ createPose();
const pole = /* @__PURE__ */ createVec3();
const toward = /* @__PURE__ */ createVec3();
const axis = /* @__PURE__ */ createVec3();
const turn = /* @__PURE__ */ createQuat();

/** One side of an avatar, from the collarbone to the fingertips. */
export class AvatarArm {
  private readonly arm: Arm;
  private readonly shoulder: PosedBone | undefined;
  private readonly fingers: PosedBone[];
  private readonly poseFingers: (() => void) | undefined;
  private readonly rest: Quat;
  private readonly sign: number;
  /** How far the arm follows the hand. Undefined until the hand is first seen, so that it starts in place. */
  private following: number | undefined;
  private lostSeconds = 0;

  /** `body` is the way that the avatar faces in its rest pose. */
  constructor(
    tree: BoneTree,
    all: readonly RigNode[],
    nodes: ArmNodes,
    body: Quat,
    private readonly model: HandModel,
  ) {
    const { shoulder, hand } = nodes;
    this.sign = model.side === 'left' ? -1 : 1;
    this.arm = createArmOfBody(tree, all, nodes, body, model.side);
    this.shoulder = shoulder && tree.boneOf(shoulder);
    this.fingers = hand?.slice(1).flatMap((node) => (node ? tree.boneOf(node) : [])) ?? [];
    this.poseFingers = hand && driveHand(tree, hand, model, { fingersOnly: true });
    this.rest = [...this.arm.limb[0].own.orientation];
  }

  /** `chest` is the way that the chest now faces. A hand that is `holding` stays on its object, even while lost. */
  pose(seconds: number, chest: Quat, weight: number, holding: boolean): void {
    const { arm, model, shoulder } = this;
    const following = this.follow(seconds, holding);
    const animated = !quat.equals(arm.limb[0].own.orientation, this.rest);
    if (following > 0) model.getWrist(wrist);
    if (shoulder && following > 0) this.shrug(shoulder, chest, following * weight);
    // A rest pose is no way to stand, so an arm with no hand and no animation hangs.
    if (!animated && following < 1) this.hang(chest, following);
    const share = weight * (animated ? following : 1);
    if (share > 0) {
      arm.reach(wrist, findElbowPole(pole, chest, arm.limb[0].pose.position, wrist, this.sign));
      for (const bone of arm.bones) bone.blend(share);
    }
    this.poseFingers?.();
    for (const bone of this.fingers) bone.blend(weight);
  }

  getWrist(out: Pose): Pose {
    copyPose(out, this.arm.limb[2].pose);
    quat.multiply(out.orientation, out.orientation, quat.conjugate(turn, this.arm.wristAxes));
    return out;
  }

  private follow(seconds: number, holding: boolean): number {
    const { tracked, desiredWeight } = this.model;
    this.lostSeconds = tracked || holding ? 0 : this.lostSeconds + seconds;
    const goal = this.lostSeconds < WAIT_TIME ? unit(desiredWeight) : 0;
    if (this.following === undefined && !tracked) return 0;
    const last = this.following ?? goal;
    this.following = clamp(goal, last - seconds / LOSE_TIME, last + seconds / FIND_TIME);
    return smoothstep(this.following);
  }

  private get length(): number {
    const { limb } = this.arm;
    return distanceOf(limb[0], limb[1]) + distanceOf(limb[1], limb[2]);
  }

  /** Turns the collarbone toward the wrist, which can only bring the wrist further into reach. */
  private shrug(shoulder: PosedBone, chest: Quat, weight: number): void {
    const joint = this.arm.limb[0].pose.position;
    const stretch = vec3.distance(joint, wrist.position) / this.length;
    directionOf(toward, shoulder.pose.position, wrist.position);
    vec3.cross(axis, directionOf(axis, shoulder.pose.position, joint), toward);
    const rise = vec3.transformQuat(toward, toward, quat.conjugate(turn, chest))[1];
    // A shoulder drops far less than it lifts.
    const reaching = smoothstep((stretch - 0.7) / 0.4) * (1 + 0.8 * Math.min(0, rise));
    const angle = SHRUG.reaching * reaching + SHRUG.overhead * smoothstep(rise);
    const sine = vec3.length(axis);
    shoulder.turnBy(quat.setAxisAngle(turn, vec3.normalize(axis, axis), weight * angle * sine) as Quat);
  }

  /** Moves the wrist to where it would hang, all but a share of the way. */
  private hang(chest: Quat, kept: number): void {
    const { sign } = this;
    const { position, orientation } = hanging;
    vec3.copy(position, HANGING)[0] *= sign;
    vec3.scaleAndAdd(
      position,
      this.arm.limb[0].pose.position,
      vec3.transformQuat(position, position, chest),
      this.length,
    );
    vec3.copy(toward, HANGING_BACK)[0] *= sign;
    orient(orientation, toward, vec3.scale(axis, BACKWARD, sign) as Vec3);
    quat.multiply(orientation, chest, orientation);
    vec3.lerp(wrist.position, position, wrist.position, kept);
    quat.slerp(wrist.orientation, orientation, wrist.orientation, kept);
  }
}
