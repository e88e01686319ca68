import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { hullAround } from '../hull/hull-around.js';
import { HullSolid } from '../hull/hull-solid.js';
import { outermostPoints } from '../hull/outermost-points.js';
import type { Shape, Solid } from '../shape.js';
import { decompose } from './decompose.js';

/** A convex collider, in its body's frame: a ball, or the hull of some points. */
export type Collider = { volume: number } & ({ center: Vec3; radius: number } | { points: number[] });

/** Engines take longer over each contact for each corner. */
const CONVEX_CORNERS = 64;
/** Metres. Engines refuse a flat hull, and things pass through a very thin one. */
const LEAST_THICKNESS = 0.002;

/** The parts of a drawn shape, which are never turned, and moved only if they are balls. */
const partsOf = (shape: Shape): { shape: Shape; center: Vec3 }[] =>
  shape.type === 'compound'
    ? shape.parts.map((part) => ({ shape: part.shape, center: part.pose.position }))
    : [{ shape, center: createVec3() }];

/** Points whose hull is that of a drawn shape. */
export function outlineOf(drawn: Shape): ArrayLike<number> {
  if (drawn.type === 'mesh') return drawn.points;
  return partsOf(drawn).flatMap(({ shape, center }) =>
    shape.type === 'sphere' ? hullAround(center, shape.radius).points : shape.type === 'hull' ? shape.points : [],
  );
}

function thicken(hull: HullSolid): Collider {
  const points = [...new Set(hull.faces.flatMap((face) => face.corners))].flatMap((corner) => corner.point);
  if (hull.depth >= LEAST_THICKNESS / 2) return { points, volume: hull.volume };
  const { normal, area } = hull.faces.reduce((a, b) => (b.area > a.area ? b : a));
  // A wire is thin in two directions.
  if (area < LEAST_THICKNESS ** 2) return { ...hullAround(points, LEAST_THICKNESS), volume: LEAST_THICKNESS ** 3 };
  const sides = [-0.5, 0.5].flatMap((side) => points.map((value, i) => value + side * LEAST_THICKNESS * normal[i % 3]));
  const outerArea = hull.faces.reduce((sum, face) => sum + face.area, 0);
  return { points: sides, volume: hull.volume + (outerArea / 2) * LEAST_THICKNESS };
}

function convexAround(shape: Shape, center: Vec3): Collider {
  if (shape.type === 'sphere') return { center, radius: shape.radius, volume: (4 / 3) * Math.PI * shape.radius ** 3 };
  return thicken(new HullSolid({ type: 'hull', points: outermostPoints(outlineOf(shape)) }, CONVEX_CORNERS));
}

/** Colliders for a shape that was read from a renderer's meshes: one around it all, or enough to keep it `hollow`. */
export function collidersFor(drawn: Solid, hollow: boolean): Collider[] {
  const { shape } = drawn;
  if (hollow && shape.type === 'mesh') return decompose(drawn, shape).map(thicken);
  const parts = partsOf(shape);
  return hollow || parts.length === 1
    ? parts.map((part) => convexAround(part.shape, part.center))
    : [convexAround(shape, createVec3())];
}

export function scaleCollider(collider: Collider, scale: number): Collider {
  const volume = collider.volume * scale ** 3;
  if ('points' in collider) return { volume, points: collider.points.map((value) => value * scale) };
  return { volume, radius: collider.radius * scale, center: vec3.scale(createVec3(), collider.center, scale) as Vec3 };
}
