import type { Shape as RapierShape, RigidBody, Rotation, Vector } from '@dimforge/rapier3d-compat';
import { refuse } from '../../errors/refuse.js';
import { createPose } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import { collidersOf, read, UNTURNED, ZERO } from './convert.js';

/** Rapier renumbers most shape types between versions, so they are told apart by their fields. */
interface Fields {
  radius?: number;
  halfHeight?: number;
  halfExtents?: Vector;
  borderRadius?: number;
  vertices?: Float32Array;
  shapes?: RapierShape[];
  positions?: Vector[];
  rotations?: Rotation[];
}

const CAPSULE = 2;
const CONE_SIDES = 24;
// Shared by all of a body's meshes; past it, vertices are skipped evenly.
const MOST_POINTS = 9000;

function place(shape: Shape, position?: Vector | null, rotation?: Rotation | null) {
  const pose = createPose();
  if (position) read(pose.position, position);
  if (rotation) read(pose.orientation, rotation);
  return { shape, pose };
}

/** Of the two, only a cylinder is still wide near its top. */
const isCone = (shape: RapierShape, x: number, y: number): boolean =>
  !shape.containsPoint(ZERO, UNTURNED, { x: 0.8 * x, y: 0.8 * y, z: 0 });

function convert(shape: RapierShape, points: number): Shape {
  const { radius, halfHeight, halfExtents, borderRadius: border = 0, vertices, shapes, ...rest } = shape as Fields;
  if (shapes) {
    const parts = shapes.map((part, i) =>
      place(convert(part, points / shapes.length), rest.positions?.[i], rest.rotations?.[i]),
    );
    return { type: 'compound', parts };
  }
  if (halfExtents) {
    return { type: 'box', halfExtents: [halfExtents.x + border, halfExtents.y + border, halfExtents.z + border] };
  }
  if (vertices && vertices.length >= 9) {
    const count = vertices.length / 3;
    // A border is swept round each vertex in the 26 directions of a cube's faces, edges and corners.
    const copies = border ? 27 : 1;
    const kept = Math.max(4, Math.min(count, Math.floor(points / copies)));
    const corners = Array.from({ length: kept * copies }, (_, i) => {
      const at = 3 * Math.floor(((i % kept) * count) / kept);
      const way = [1, 3, 9].map((digit) => (Math.floor(i / kept / digit) % 3) - 1);
      return way.map((part, axis) => vertices[at + axis] + (part * border) / (Math.hypot(...way) || 1));
    });
    return { type: 'hull', points: corners.flat() };
  }
  if (radius === undefined) {
    refuse('a collider of this body has no volume to hold; use a primitive or a convex hull');
  }
  if (halfHeight === undefined) return { type: 'sphere', radius };
  if (shape.type === CAPSULE) return { type: 'capsule', radius, halfHeight };
  const size = { radius: radius + border, halfHeight: halfHeight + border };
  if (!isCone(shape, size.radius, size.halfHeight)) return { type: 'cylinder', ...size };
  const rim = Array.from({ length: CONE_SIDES }, (_, i) => (2 * Math.PI * i) / CONE_SIDES);
  const base = rim.flatMap((angle) => [size.radius * Math.cos(angle), -size.halfHeight, size.radius * Math.sin(angle)]);
  return { type: 'hull', points: [0, size.halfHeight, 0, ...base] };
}

/** The solid colliders of a body, or its sensors if it has nothing else. */
export function shapeOf(body: RigidBody): Shape {
  const all = collidersOf(body);
  const solid = all.filter((collider) => !collider.isSensor() && collider.isEnabled());
  const colliders = solid.length ? solid : all;
  if (!colliders.length) {
    refuse('this body has no collider; call world.createCollider(desc, body) before adding it');
  }
  const parts = colliders.map((collider) =>
    place(
      convert(collider.shape, MOST_POINTS / colliders.length),
      collider.translationWrtParent(),
      collider.rotationWrtParent(),
    ),
  );
  const { shape, pose } = parts[0];
  const plain = parts.length === 1 && pose.orientation[3] === 1 && pose.position.every((value) => value === 0);
  return plain ? shape : { type: 'compound', parts };
}
