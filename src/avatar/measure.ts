import { quat, vec3 } from 'gl-matrix';
import { BoneTree } from '../hand/rig/bone-tree.js';
import type { RigNode, RigSource } from '../hand/rig/source.js';
import { orient } from '../hand/wrist-frame.js';
import { createQuat, createVec3, type Quat, toLocal, type Vec3 } from '../math/pose.js';
import { inFrame } from './arm.js';
import { isUnder } from './find-node.js';
import { directionOf } from './limb.js';
import type { BodyNodes } from './match-body.js';

/** Radians by which a spine at rest may lean from the axis that is up. */
const MOST_LEAN = 0.35;
/** Where the eyes are from the head bone if they have no bones, as shares of that bone's height. */
const EYES: Vec3 = [0, 0.065, -0.06];
/** The length of an adult's legs, beside the length from the hips to the head. */
const LEGS = 1.5;
const AXES: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, 0, 1],
];

/** An avatar at rest. Lengths are shares of its eyes' height, in a frame with +X to its right, +Y up and -Z ahead. */
export interface Measures {
  /** That frame, in the world. */
  body: Quat;
  /** The orientations of three bones in it. */
  root: Quat;
  chest: Quat;
  head: Quat;
  /** The root's size for each metre of the eyes' height. */
  size: number;
  eyesFromHead: Vec3;
  eyesFromRoot: Vec3;
}

/** No spine is quite upright, so up is the axis of the root or the world that it is close to. */
function findUp(spine: Vec3, root: Quat): Vec3 {
  const axes = [...AXES.map((axis) => vec3.transformQuat(createVec3(), axis, root)), AXES[1]];
  const near = axes.find((axis) => Math.abs(vec3.dot(axis, spine)) > Math.cos(MOST_LEAN));
  return near ? (vec3.scale(createVec3(), near, Math.sign(vec3.dot(near, spine))) as Vec3) : spine;
}

/** The floor's height above the root. Most models stand on their origin, and the rest on their lowest bone. */
function findFloor(head: number, hips: number, lowest: number): number {
  const hasLegs = hips - lowest > 0.4 * (head - hips);
  const floor = hasLegs ? lowest : hips - LEGS * (head - hips);
  return Math.abs(floor) < (hasLegs ? 0.12 : 0.3) * (head - floor) ? 0 : floor;
}

/** Takes the avatar's axes and size from where its bones are, so that any convention and unit will do. */
export function measureBody(source: RigSource, nodes: BodyNodes): Measures {
  // A tree of its own, so that the rig does not go on reading every toe.
  const tree = new BoneTree(source);
  const at = (node: RigNode): Vec3 => tree.boneOf(node).pose.position;
  const root = tree.boneOf(source.nodes[0]);
  const up = findUp(directionOf(createVec3(), at(nodes.hips), at(nodes.head)), root.pose.orientation);
  const [left, right] = nodes.arms.map(({ limb }) => at(limb[0]));
  const backward = vec3.cross(createVec3(), directionOf(createVec3(), left, right), up) as Vec3;
  const body = createQuat();
  if (!orient(body, backward, vec3.cross(createVec3(), up, backward) as Vec3)) {
    throw new Error(
      "handfeel: the avatar's hips, head and shoulders lie on one line. Put it in its rest pose, at a scale above 0.",
    );
  }
  quat.normalize(body, body);

  const frame = { position: root.pose.position, orientation: body };
  const inBody = (node: RigNode): Vec3 => toLocal(createVec3(), frame, at(node));
  const head = inBody(nodes.head);
  const below = source.nodes.filter((node) => node.isBone && isUnder(node, nodes.hips));
  const floor = findFloor(head[1], inBody(nodes.hips)[1], Math.min(...below.map((node) => inBody(node)[1])));
  const eyes = createVec3();
  if (nodes.eyes.length === 2) vec3.lerp(eyes, inBody(nodes.eyes[0]), inBody(nodes.eyes[1]), 0.5);
  else vec3.scaleAndAdd(eyes, head, EYES, head[1] - floor);
  const height = eyes[1] - floor;
  return {
    body,
    root: inFrame(body, root),
    chest: inFrame(body, tree.boneOf(nodes.chest)),
    head: inFrame(body, tree.boneOf(nodes.head)),
    size: root.size / height,
    eyesFromHead: eyes.map((value, i) => (value - head[i]) / height) as Vec3,
    eyesFromRoot: eyes.map((value) => value / height) as Vec3,
  };
}
