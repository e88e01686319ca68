import { quat, vec3 } from 'gl-matrix';
import type { BoneTree } from '../hand/rig/bone-tree.js';
import type { PosedBone } from '../hand/rig/posed-bone.js';
import type { RigNode } from '../hand/rig/source.js';
import type { Rig } from '../input/frame.js';
import {
  applyTurn,
  createPose,
  createQuat,
  createVec3,
  IDENTITY,
  type Quat,
  turnBetween,
  underRig,
  type Vec3,
} from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import type { BodyNodes } from './match-body.js';
import type { Measures } from './measure.js';
import type { Stance } from './stance.js';

/** The shares of the head's nod, turn and tilt that the spine takes. */
const SPINE = { nod: 0.15, turn: 0.3, tilt: 0.15 };
/** The share of what is left that the neck takes. */
const NECK = 0.4;
/** Radians that the spine leans for a crouch as deep as the player is tall, and at most. */
const CROUCH_LEAN = 1.1;
const MOST_LEAN = 0.6;
const UP: Vec3 = [0, 1, 0];

const head = /* @__PURE__ */ createPose();
const bend = /* @__PURE__ */ createVec3();
const eyes = /* @__PURE__ */ createVec3();
const atRest = /* @__PURE__ */ createVec3();
const up = /* @__PURE__ */ createVec3();
const turn = /* @__PURE__ */ createQuat();
const wanted = /* @__PURE__ */ createQuat();

/** An avatar's root, spine, neck and head. */
export class Torso {
  // As of the last `pose`, in the world.
  readonly body = createQuat();
  readonly chest = createQuat();
  /** How far the avatar's own floor lies below the player's. */
  sunk = 0;
  private readonly bones: Record<'root' | 'chest' | 'head', PosedBone>;
  private readonly spine: PosedBone[];
  private readonly neck: PosedBone[];

  constructor(
    tree: BoneTree,
    root: RigNode,
    nodes: BodyNodes,
    private readonly measures: Measures,
  ) {
    this.bones = { root: tree.boneOf(root), chest: tree.boneOf(nodes.chest), head: tree.boneOf(nodes.head) };
    this.spine = nodes.spine.map((node) => tree.boneOf(node));
    this.neck = nodes.neck.map((node) => tree.boneOf(node));
  }

  pose(stance: Stance, rig: Required<Rig>, weight: number): void {
    const { body, chest, bones, measures } = this;
    const height = stance.eyeHeight.value * rig.scale;
    underRig(head, rig, stance.head);
    quat.rotateY(body, rig.orientation, stance.heading);
    bones.root.resize(measures.size * height);
    bones.root.turnTo(quat.multiply(wanted, body, measures.root) as Quat);
    this.bendSpine(stance, weight);
    this.turnHead(weight);
    this.place(height, (stance.eyeHeight.value - stance.head.position[1]) * rig.scale, weight);
    quat.multiply(chest, bones.chest.pose.orientation, quat.conjugate(chest, measures.chest));
  }

  /** The bend goes on top of the animation's. */
  private bendSpine({ head: tracked, eyeHeight, heading, headTurn, reaching }: Stance, weight: number): void {
    quat.multiply(turn, quat.setAxisAngle(turn, UP, -heading - headTurn), tracked.orientation);
    turnBetween(bend, IDENTITY.orientation, turn);
    const lean = clamp(CROUCH_LEAN * (1 - tracked.position[1] / eyeHeight.value), 0, MOST_LEAN);
    vec3.set(bend, SPINE.nod * bend[0] - lean, SPINE.turn * headTurn, SPINE.tilt * bend[2]);
    vec3.add(bend, bend, reaching);
    this.share(this.spine, vec3.transformQuat(bend, bend, this.body) as Vec3, weight);
  }

  private turnHead(weight: number): void {
    const bone = this.bones.head;
    quat.multiply(wanted, head.orientation, this.measures.head);
    this.share(this.neck, turnBetween(bend, bone.pose.orientation, wanted), NECK * weight);
    bone.turnTo(wanted);
    bone.blend(weight);
  }

  /** Spreads a share of a turn evenly over a chain. */
  private share(chain: PosedBone[], whole: Vec3, share: number): void {
    applyTurn(turn, IDENTITY.orientation, vec3.scale(whole, whole, share / chain.length) as Vec3);
    for (const bone of chain) bone.turnBy(turn);
  }

  /** Moves the root until the eyes are the player's. With no weight, it stands on the floor beneath them. */
  private place(height: number, crouch: number, weight: number): void {
    const { body, bones, measures } = this;
    const root = bones.root.pose.position;
    vec3.transformQuat(up, UP, body);
    quat.multiply(turn, bones.head.pose.orientation, quat.conjugate(turn, measures.head));
    vec3.scaleAndAdd(eyes, bones.head.pose.position, vec3.transformQuat(eyes, measures.eyesFromHead, turn), height);
    vec3.scaleAndAdd(atRest, root, vec3.transformQuat(atRest, measures.eyesFromRoot, body), height);
    vec3.scaleAndAdd(atRest, atRest, up, -crouch);
    this.sunk = weight * vec3.dot(vec3.subtract(bend, eyes, atRest), up);
    vec3.subtract(eyes, head.position, vec3.lerp(eyes, atRest, eyes, weight));
    bones.root.moveTo(vec3.add(eyes, eyes, root) as Vec3);
  }
}
