import { quat, vec3 } from 'gl-matrix';
import { findBoneAxes } from '../hand/rig/axes.js';
import type { BoneTree } from '../hand/rig/bone-tree.js';
import type { PosedBone } from '../hand/rig/posed-bone.js';
import type { RigNode } from '../hand/rig/source.js';
import { orient } from '../hand/wrist-frame.js';
import type { Side } from '../input/frame.js';
import { createQuat, createVec3, type Pose, type Quat, type Vec3 } from '../math/pose.js';
import { clamp, smoothstep } from '../math/scalar.js';
import { isTwistBone, isUnder } from './find-node.js';
import { aimBone, directionOf, distanceOf, type Limb, placeJoint } from './limb.js';
import type { ArmNodes, LimbNodes } from './match-body.js';

/** Radians. An elbow that is bent further than this at rest shows its own hinge. */
const CLEARLY_BENT = 0.3;
/** The share of the wrist's twist that a forearm takes if it has no twist bones. The skin spreads the rest. */
const FOREARM_SHARE = 0.55;
/** Radians. Past this the forearm unwinds again, so that it does not flip as the hand goes round. */
const MOST_TWIST = 2.3;
/** Under an uneven scale a bone's length depends on its direction, so one pass is not enough. */
const MOST_PASSES = 6;

const line = /* @__PURE__ */ createVec3();
const hinge = /* @__PURE__ */ createVec3();
const elbow = /* @__PURE__ */ createVec3();
const frame = /* @__PURE__ */ createQuat();
const turn = /* @__PURE__ */ createQuat();
const untwisted = /* @__PURE__ */ createQuat();
const wanted = /* @__PURE__ */ createQuat();

/** A bone's orientation as seen from another. */
export const inFrame = (outer: Quat, bone: PosedBone): Quat =>
  quat.multiply(createQuat(), quat.conjugate(createQuat(), outer), bone.pose.orientation) as Quat;

/** An upper arm, a forearm and a wrist, which reach a pose by turning alone. */
export class Arm {
  readonly limb: Limb;
  /** Every bone that `reach` turns. */
  readonly bones: PosedBone[];
  /** The upper arm and the forearm, each in a frame whose Z runs along it and whose X is the elbow's hinge. */
  private readonly axes: Quat[];
  private readonly wristInForearm: Quat;
  private readonly twisting: { bone: PosedBone; share: number; inForearm: Quat }[];

  /** `front` is the way that the elbow would bend the arm from its rest pose. `wristAxes` is its wrist in WebXR's frame. */
  constructor(
    tree: BoneTree,
    nodes: readonly RigNode[],
    limb: LimbNodes,
    front: Vec3,
    readonly wristAxes: Quat,
  ) {
    this.limb = limb.map((node) => tree.boneOf(node)) as Limb;
    const [upper, lower, wrist] = this.limb;
    const lines = [0, 1].map((i) =>
      directionOf(createVec3(), this.limb[i].pose.position, this.limb[i + 1].pose.position),
    );
    const bent = vec3.angle(lines[0], lines[1]) > CLEARLY_BENT;
    vec3.cross(hinge, lines[0], bent ? lines[1] : front);
    this.axes = lines.map((along, i) => {
      if (orient(frame, along, hinge)) return inFrame(frame, this.limb[i]);
      throw new Error(
        `handfeel: the arm at "${limb[i].name}" has no length or points straight ahead. Put it in a T-pose or an A-pose first.`,
      );
    });

    const twistBones = nodes
      .filter((node) => isTwistBone(node) && isUnder(node, limb[1]) && node !== limb[2] && !isUnder(node, limb[2]))
      .map((node) => tree.boneOf(node));
    const shareOf = (bone: PosedBone): number =>
      bone === lower ? FOREARM_SHARE : clamp(distanceOf(lower, bone) / distanceOf(lower, wrist), 0.3, 0.9);
    this.twisting = (twistBones.length > 0 ? twistBones : [lower]).map((bone) => ({
      bone,
      share: shareOf(bone),
      inForearm: inFrame(lower.pose.orientation, bone),
    }));
    this.wristInForearm = inFrame(lower.pose.orientation, wrist);
    this.bones = [upper, lower, ...twistBones, wrist];
  }

  /** `target` is a WebXR wrist, and `pole` the direction in which the elbow points. */
  reach(target: Pose, pole: Vec3): void {
    const { limb } = this;
    const start = limb[0].pose.position;
    vec3.cross(hinge, pole, directionOf(line, start, target.position));
    placeJoint(elbow, limb, target.position, pole);
    this.lay(0, start, elbow);
    this.lay(1, elbow, target.position);
    quat.multiply(wanted, target.orientation, this.wristAxes);
    this.twist();
    for (let pass = 0; pass < MOST_PASSES; pass++) {
      aimBone(limb[0], limb[1], placeJoint(elbow, limb, target.position, pole));
      aimBone(limb[1], limb[2], target.position);
      const slack = 1e-4 * distanceOf(limb[0], limb[1]);
      const exact = vec3.distance(limb[1].pose.position, elbow) < slack;
      if (exact && vec3.distance(limb[2].pose.position, target.position) < slack) break;
    }
    limb[2].turnTo(wanted);
  }

  /** Rolls a bone as well as aiming it, so that the elbow bends only about its hinge. */
  private lay(index: number, start: Vec3, end: Vec3): void {
    if (!orient(frame, directionOf(line, start, end), hinge)) return;
    this.limb[index].turnTo(quat.multiply(frame, frame, this.axes[index]) as Quat);
  }

  /** Spreads the wrist's turn about the forearm along it. */
  private twist(): void {
    const { limb } = this;
    quat.copy(untwisted, limb[1].pose.orientation);
    directionOf(line, limb[1].pose.position, limb[2].pose.position);
    quat.multiply(turn, wanted, quat.conjugate(turn, quat.multiply(turn, untwisted, this.wristInForearm)));
    const sine = vec3.dot(turn, line);
    const whole = 2 * Math.atan(sine / turn[3]) || 0;
    // A hand that is folded right back along the forearm has no twist to speak of.
    const clarity = smoothstep(2 * Math.sqrt(sine ** 2 + turn[3] ** 2));
    const most = (MOST_TWIST * (Math.PI - Math.abs(whole))) / (Math.PI - MOST_TWIST);
    for (const { bone, share, inForearm } of this.twisting) {
      quat.multiply(turn, quat.setAxisAngle(turn, line, share * clarity * clamp(whole, -most, most)), untwisted);
      bone.turnTo(quat.multiply(turn, turn, inForearm) as Quat);
    }
  }
}

/** `body` is the way that the body faces in its rest pose. */
export function createArmOfBody(
  tree: BoneTree,
  all: readonly RigNode[],
  { limb, hand }: ArmNodes,
  body: Quat,
  side: Side,
): Arm {
  const front = vec3.transformQuat(createVec3(), [0, 0, -1], body) as Vec3;
  const poses = hand?.map((node) => node && tree.boneOf(node).pose);
  if (poses) return new Arm(tree, all, limb, front, findBoneAxes(poses, side)[0]);
  // With no fingers to go by, the hand is taken to run on from the forearm with its thumb to the front.
  const [, lower, wrist] = limb.map((node) => tree.boneOf(node));
  const sideways = vec3.scale(createVec3(), front, side === 'left' ? 1 : -1) as Vec3;
  orient(frame, directionOf(line, wrist.pose.position, lower.pose.position), sideways);
  return new Arm(tree, all, limb, front, inFrame(frame, wrist));
}
