import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import type { PhysicsShape } from '@babylonjs/core/Physics/v2/physicsShape.js';
import { vec3 } from 'gl-matrix';
import { createPose, type Quat, type Vec3 } from '../../math/pose.js';
import type { Shape } from '../../shape/shape.js';
import type { Havok, Id } from './havok-native.js';

// Havok does not give back what a shape was made from: only its bounds, and a mesh that lacks its rounded border.

const AXES = [0, 1, 2];
// A hull keeps its outermost point in this many directions, fewer where there are many parts.
const DIRECTIONS = 200;
const MOST_POINTS = 9000;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));
/** Turns Y onto each axis. */
const UPRIGHT: Quat[] = [
  [0, 0, Math.SQRT1_2, Math.SQRT1_2],
  [0, 0, 0, 1],
  [Math.SQRT1_2, 0, 0, Math.SQRT1_2],
];

interface Outline {
  vertices: Vec3[];
  center: Vec3;
  half: Vec3;
  border: number;
}

function outlineOf(havok: Havok, shape: Id): Outline {
  const geometry = havok.HP_Shape_CreateDebugDisplayGeometry(shape)[1];
  const [address, count] = havok.HP_DebugGeometry_GetInfo(geometry)[1];
  const numbers = new Float32Array(havok.HEAPU8.buffer, address, count * 3);
  const vertices = Array.from({ length: count }, (_, i) => [...numbers.subarray(3 * i, 3 * i + 3)] as Vec3);
  havok.HP_DebugGeometry_Release(geometry);
  const { position, orientation } = createPose();
  const [min, max] = havok.HP_Shape_GetBoundingBox(shape, [position, orientation])[1];
  const gaps = AXES.map((axis) => vertices.reduce((least, vertex) => Math.min(least, max[axis] - vertex[axis]), 1));
  return {
    vertices,
    center: AXES.map((axis) => (max[axis] + min[axis]) / 2) as Vec3,
    half: AXES.map((axis) => (max[axis] - min[axis]) / 2) as Vec3,
    border: Math.max(0, Math.min(...gaps)),
  };
}

/** Sphere, box, capsule or cylinder, if it is one and lies along the axes. */
function findPrimitive(type: PhysicsShapeType, { vertices, center, half, border }: Outline): Shape | undefined {
  const offsets = vertices.map((vertex) => AXES.map((axis) => Math.abs(vertex[axis] - center[axis])));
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

function hullAround(vertices: Vec3[], border: number, directions: number): Shape {
  const points = Array.from({ length: directions }, (_, i) => {
    const y = 1 - (2 * i + 1) / directions;
    const across = Math.sqrt(1 - y * y);
    const direction: Vec3 = [across * Math.cos(i * GOLDEN_ANGLE), y, across * Math.sin(i * GOLDEN_ANGLE)];
    const outermost = vertices.reduce((a, b) => (vec3.dot(b, direction) > vec3.dot(a, direction) ? b : a));
    return vec3.scaleAndAdd(direction, outermost, direction, border) as Vec3;
  });
  return { type: 'hull', points: points.flat() };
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
  if (!whole.vertices.length) return undefined;
  if (type !== PhysicsShapeType.CONTAINER) {
    return findPrimitive(type, whole) ?? hullAround(whole.vertices, whole.border, DIRECTIONS);
  }
  // A container's mesh is those of its parts one after another, each in its place.
  const leaves = leavesOf(havok, id).filter(({ vertices }) => vertices.length);
  const directions = Math.min(DIRECTIONS, Math.floor(MOST_POINTS / leaves.length));
  const parts = leaves.map(({ vertices, border }) => ({
    shape: hullAround(whole.vertices.splice(0, vertices.length), border, directions),
    pose: createPose(),
  }));
  return { type: 'compound', parts };
}
