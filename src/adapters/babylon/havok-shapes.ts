import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsShape } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { vec3 } from 'gl-matrix';
import { createPose, type Quat, type Vec3 } from '../../math/pose.js';
import { boundsOf } from '../../shape/bounds.js';
import { hullAround } from '../../shape/hull/hull-around.js';
import { isConvex } from '../../shape/mesh/convexity.js';
import type { Shape } from '../../shape/shape.js';
import type { Havok, Id } from './havok-native.js';

// Havok does not give back what a shape was made from: only its bounds, and a mesh that lacks its rounded border.

const AXES = [0, 1, 2];
/** Turns Y onto each axis. */
const UPRIGHT: Quat[] = [
  [0, 0, Math.SQRT1_2, Math.SQRT1_2],
  [0, 0, 0, 1],
  [Math.SQRT1_2, 0, 0, Math.SQRT1_2],
];

interface Outline {
  /** Three numbers for each vertex. */
  points: Float32Array;
  indices: Uint32Array;
  center: Vec3;
  half: Vec3;
  border: number;
}

function outlineOf(havok: Havok, shape: Id): Outline {
  const geometry = havok.HP_Shape_CreateDebugDisplayGeometry(shape)[1];
  const [pointsAt, count, indicesAt, triangles] = havok.HP_DebugGeometry_GetInfo(geometry)[1];
  const points = new Float32Array(havok.HEAPU8.buffer, pointsAt, 3 * count).slice();
  const indices = new Uint32Array(havok.HEAPU8.buffer, indicesAt, 3 * triangles).slice();
  havok.HP_DebugGeometry_Release(geometry);
  const { position, orientation } = createPose();
  const [min, max] = havok.HP_Shape_GetBoundingBox(shape, [position, orientation])[1];
  const inner = boundsOf(points);
  const gaps = AXES.map((axis) => max[axis] - inner.center[axis] - inner.halfExtents[axis]);
  return {
    points,
    indices,
    center: AXES.map((axis) => (max[axis] + min[axis]) / 2) as Vec3,
    half: AXES.map((axis) => (max[axis] - min[axis]) / 2) as Vec3,
    border: Math.max(0, Math.min(...gaps)),
  };
}

/** Sphere, box, capsule or cylinder, if it is one and lies along the axes. */
function findPrimitive(type: PhysicsShapeType, { points, center, half, border }: Outline): Shape | undefined {
  const offsets = Array.from({ length: points.length / 3 }, (_, i) =>
    AXES.map((axis) => Math.abs(points[3 * i + axis] - center[axis])),
  );
  const tolerance = 0.01 * Math.min(...half);
  const atEnds = (axis: number): boolean =>
    offsets.every((offset) => Math.abs(offset[axis] + border - half[axis]) < tolerance);
  const radiusAbout = (axis: number): number => half[(axis + 1) % 3];
  const isRound = (axis: number): boolean =>
    Math.abs(radiusAbout(axis) - half[(axis + 2) % 3]) < tolerance &&
    offsets.every(
      (offset) => Math.hypot(offset[(axis + 1) % 3], offset[(axis + 2) % 3]) < radiusAbout(axis) + tolerance,
    );

  let shape: Shape | undefined;
  let axis = 1;
  if (type === PhysicsShapeType.SPHERE) shape = { type: 'sphere', radius: half[0] };
  else if (type === PhysicsShapeType.BOX && AXES.every(atEnds)) shape = { type: 'box', halfExtents: half };
  else if (type === PhysicsShapeType.CYLINDER) {
    axis = AXES.findIndex((along) => atEnds(along) && isRound(along));
    if (axis >= 0) shape = { type: 'cylinder', radius: radiusAbout(axis), halfHeight: half[axis] };
  } else if (type === PhysicsShapeType.CAPSULE) {
    axis = half.indexOf(Math.max(...half));
    const radius = radiusAbout(axis);
    if (isRound(axis)) shape = { type: 'capsule', radius, halfHeight: half[axis] - radius };
  }
  if (!shape || (axis === 1 && vec3.length(center) < 1e-6)) return shape;
  return { type: 'compound', parts: [{ shape, pose: { position: center, orientation: [...UPRIGHT[axis]] } }] };
}

function leavesOf(havok: Havok, shape: Id): Outline[] {
  const count = havok.HP_Shape_GetNumChildren(shape)[1];
  if (!(count > 0)) return [outlineOf(havok, shape)];
  return Array.from({ length: count }, (_, i) => leavesOf(havok, havok.HP_Shape_GetChildShape(shape, i)[1])).flat();
}

const borders = new WeakMap<PhysicsShape, number>();

/** The radius by which Havok rounds the edges of a box that lies along its body's axes; 0 for any other shape. */
export function boxBorderOf(havok: Havok, shape: PhysicsShape): number {
  if (!borders.has(shape)) {
    const outline = shape.type === PhysicsShapeType.BOX ? outlineOf(havok, shape._pluginData) : undefined;
    borders.set(shape, outline && findPrimitive(shape.type, outline) ? outline.border : 0);
  }
  return borders.get(shape) ?? 0;
}

/** In the scene's own axes. Undefined for a shape with nothing in it. */
export function shapeOf(havok: Havok, { _pluginData: id, type }: PhysicsShape): Shape | undefined {
  const whole = outlineOf(havok, id);
  const { points, indices, border } = whole;
  if (!points.length) return undefined;
  if (type === PhysicsShapeType.MESH) return { type: 'mesh', points, indices };
  if (type === PhysicsShapeType.CONVEX_HULL) return hullAround(points, border);
  if (type !== PhysicsShapeType.CONTAINER) return findPrimitive(type, whole) ?? hullAround(points, border);
  // A container's mesh is those of its parts one after another, each in its place.
  const leaves = leavesOf(havok, id).filter((leaf) => leaf.points.length);
  let end = 0;
  const parts = leaves.map((leaf) => {
    const start = end;
    end += leaf.points.length;
    const placed = points.subarray(start, end);
    // Havok does not say of which type a part is.
    const shape: Shape = isConvex(leaf)
      ? hullAround(placed, leaf.border, leaves.length)
      : { type: 'mesh', points: placed, indices: leaf.indices };
    return { shape, pose: createPose() };
  });
  return { type: 'compound', parts };
}
