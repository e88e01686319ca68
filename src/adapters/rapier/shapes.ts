import type { Collider, Shape as RapierShape, RigidBody, Rotation, Vector } from '@dimforge/rapier3d-compat';
import { refuse } from '../../errors/refuse.js';
import { createPose } from '../../math/pose.js';
import { hullAround } from '../../shape/hull/hull-around.js';
import type { Shape } from '../../shape/shape.js';
import { collidersOf, read, UNTURNED, ZERO } from './convert.js';

/** Rapier renumbers most shape types between versions, so they are told apart by their fields. */
interface Fields {
  radius?: number;
  halfHeight?: number;
  halfExtents?: Vector;
  borderRadius?: number;
  vertices?: Float32Array;
  indices?: Uint32Array;
  shapes?: RapierShape[];
  positions?: Vector[];
  rotations?: Rotation[];
}

const CAPSULE = 2;
const CONE_SIDES = 24;

function place(shape: Shape, position?: Vector | null, rotation?: Rotation | null) {
  const pose = createPose();
  if (position) read(pose.position, position);
  if (rotation) read(pose.orientation, rotation);
  return { shape, pose };
}

/** Of the two, only a cylinder is still wide near its top. */
const isCone = (shape: RapierShape, x: number, y: number): boolean =>
  !shape.containsPoint(ZERO, UNTURNED, { x: 0.8 * x, y: 0.8 * y, z: 0 });

/** `siblings` counts the parts of the whole body. */
function convert(shape: RapierShape, siblings: number): Shape {
  const { radius, halfHeight, halfExtents, borderRadius: border = 0, vertices, shapes, ...rest } = shape as Fields;
  if (shapes) {
    const parts = shapes.map((part, i) =>
      place(convert(part, siblings * shapes.length), rest.positions?.[i], rest.rotations?.[i]),
    );
    return { type: 'compound', parts };
  }
  if (halfExtents) {
    return { type: 'box', halfExtents: [halfExtents.x + border, halfExtents.y + border, halfExtents.z + border] };
  }
  // A convex hull and a polyline may have indices too.
  if (vertices && rest.indices && 'flags' in shape) return { type: 'mesh', points: vertices, indices: rest.indices };
  if (vertices && vertices.length >= 9) return hullAround(vertices, border, siblings);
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

/** Setters such as `setRadius` leave Rapier's copy of a primitive out of date. */
function currentShapeOf(collider: Collider): RapierShape {
  // Rapier 0.19 can neither set nor read back a round cone's radius, so there its copy is all that there is.
  if (('radius' in collider.shape && collider.radius()) || 'halfExtents' in collider.shape) collider.clearShapeCache();
  return collider.shape;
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
      convert(currentShapeOf(collider), colliders.length),
      collider.translationWrtParent(),
      collider.rotationWrtParent(),
    ),
  );
  const { shape, pose } = parts[0];
  const plain = parts.length === 1 && pose.orientation[3] === 1 && pose.position.every((value) => value === 0);
  return plain ? shape : { type: 'compound', parts };
}
