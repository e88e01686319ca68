import { knuckleOf } from '../hand/joints.js';
import type { HandNodes } from '../hand/rig/drive-hand.js';
import type { RigNode } from '../hand/rig/source.js';
import type { Side } from '../input/frame.js';
import type { FindNode } from './find-node.js';
import { handConventions } from './hand-names.js';

export interface HandMatch {
  /** Without the bones of any finger that is incomplete. */
  nodes: HandNodes;
  /** The bones that a rig needs and this one lacks: the wrist, and enough for two fingers. */
  missing: string[];
  /** Bones that a finger has, but under a name that was not recognised. */
  misnamed: string[];
}

const count = (nodes: HandNodes): number => nodes.filter(Boolean).length;

/** Finds a hand by the convention that names most of it. The nodes in `given` are taken as they are. */
export function matchHand(find: FindNode, side: Side, given: HandNodes): HandMatch {
  const { names, nodes } = handConventions(side)
    .map((names) => ({ names, nodes: names.map((name, j): RigNode | undefined => given[j] ?? find(name)) }))
    .reduce((best, other) => (count(other.nodes) > count(best.nodes) ? other : best));

  const knuckles = [0, 1, 2, 3, 4].map(knuckleOf);
  const bonesAt = (knuckle: number): number => count(nodes.slice(knuckle, knuckle + 3));
  // It takes two knuckles to tell the palm from the back of the hand.
  const fullest = knuckles.toSorted((a, b) => bonesAt(b) - bonesAt(a)).slice(0, 2);
  const needed = [0, ...fullest.flatMap((j) => [j, j + 1, j + 2])];
  const missing = needed.filter((j) => !nodes[j]).map((j) => names[j]);
  const misnamed = knuckles
    .filter((j) => nodes[j] && !nodes[j + 1] && nodes[j + 2]?.parent?.parent === nodes[j])
    .map((j) => names[j + 1]);
  for (const j of knuckles) if (bonesAt(j) < 3) nodes.fill(undefined, Math.max(1, j - 1), j + 4);
  return { nodes, missing, misnamed };
}
