import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import { checkShape } from './check.js';
import { CompoundSolid } from './compound-solid.js';
import { HullSolid } from './hull/hull-solid.js';
import { MeshSolid } from './mesh/mesh-solid.js';
import { PrimitiveSolid } from './primitive-solid.js';
import { scaleShape } from './scale.js';
import type { Shape, Solid } from './shape.js';

/** Meshes are costly to prepare, so the `shape` of a mesh's solid stands for that solid. */
const meshSolids = new WeakMap<Shape, Solid>();

function prepare(shape: Shape): Solid {
  if (shape.type === 'hull') return new HullSolid(shape);
  if (shape.type === 'mesh') return remember(new MeshSolid(shape));
  if (shape.type !== 'compound') return new PrimitiveSolid(shape);
  const parts = shape.parts.map((part) => ({ solid: prepare(part.shape), pose: part.pose }));
  return new CompoundSolid(shape, parts);
}

function remember(solid: Solid): Solid {
  meshSolids.set(solid.shape, solid);
  return solid;
}

/** Checks and copies a shape, and does all of its set-up, so that no later query pays for any. */
export const createSolid = (shape: Shape): Solid => meshSolids.get(shape) ?? prepare(checkShape(shape));

/** The same solid, `scale` times as large. A mesh is not prepared again, so this may be done in every frame. */
export function scaleSolid(solid: Solid, scale: number): Solid {
  const shape = scaleShape(solid.shape, scale);
  if (shape.type !== 'mesh') return prepare(shape);
  const unscaled = createVec3();
  return remember({
    shape,
    radius: solid.radius * scale,
    center: vec3.scale(createVec3(), solid.center, scale) as Vec3,
    volume: solid.volume * scale ** 3,
    depth: solid.depth * scale,
    distance: (point, outward) => scale * solid.distance(vec3.scale(unscaled, point, 1 / scale) as Vec3, outward),
  });
}
