import type { Collider, Cuboid, Shape } from '@dimforge/rapier3d-compat';
import { createPose, createVec3, fromLocal, toLocal, type Vec3 } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { createXyzw, read, readPose, spare, write } from './convert.js';

export interface Piece {
  shape: Shape;
  position: typeof spare;
  rotation: typeof spare;
}

const CUBOID = 1;
// A half extent, in metres.
const LARGE = 1.5;

const pose = createPose();
const half = createVec3();
const middle = createVec3();
const pieces = new WeakMap<object, Piece>();

/**
 * Rapier's nearest points to a box many metres long are often wrong, by up to several centimetres. This gives the part
 * of such a box that lies within `reach` of `center`, and undefined for any other collider.
 */
export function cutPiece(collider: Collider, center: Vec3, reach: number): Piece | undefined {
  if (collider.shapeType() !== CUBOID) return undefined;
  read(half, collider.halfExtents(spare) ?? spare);
  if (half[0] < LARGE && half[1] < LARGE && half[2] < LARGE) return undefined;
  toLocal(middle, readPose(pose, collider), center);
  for (let axis = 0; axis < 3; axis++) {
    const kept = Math.min(half[axis], reach);
    middle[axis] = clamp(middle[axis], kept - half[axis], half[axis] - kept);
    half[axis] = kept;
  }
  // One for each copy of Rapier.
  const Box = collider.shape.constructor as typeof Cuboid;
  const piece = pieces.get(Box) ?? { shape: new Box(1, 1, 1), position: createXyzw(), rotation: createXyzw() };
  pieces.set(Box, piece);
  write(half, (piece.shape as Cuboid).halfExtents as typeof spare);
  write(fromLocal(middle, pose, middle), piece.position);
  write(pose.orientation, piece.rotation);
  return piece;
}
