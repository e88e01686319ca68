import type { Pose, Vec3 } from '../../math/pose.js';

/** A node's place in its parent. */
export interface Transform extends Pose {
  scale: Vec3;
}

/** One node of a renderer's model. */
export interface RigNode {
  readonly name: string;
  readonly parent: RigNode | undefined;
  readonly isBone: boolean;
  read(out: Transform): void;
  write(transform: Transform): void;
}

/** A renderer's model, as the rigs see it. */
export interface RigSource {
  /** The renderer's own object, which tells one model from another. */
  readonly root: object;
  /** What to tell the developer if no skin follows these nodes, as after a plain `clone()`. */
  readonly skinFault: string | undefined;
  /** The root, and then everything under it. */
  readonly nodes: readonly RigNode[];
  /** Writes the matrix that takes the root's parent into the core's world, column by column. */
  getParentMatrix(out: number[]): void;
  /** Called once the nodes have been written. */
  commit(): void;
  /** Stops the skins from being culled, as bones carry them far from their bounds. Returns a function that undoes it. */
  keepDrawn(): () => void;
}
