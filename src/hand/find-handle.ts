import { mat3, vec3 } from 'gl-matrix';
import { createQuat, createVec3, turnOnto, type Vec3 } from '../math/pose.js';
import { distanceTo, type Search, type Surface } from './surface.js';

/** A part that is longer than it is thick and that a hand can go around: a rod, a haft, a bottle or a mug's handle. */
export interface Handle {
  center: Vec3;
  /** Of length 1. Which way it points means nothing. */
  axis: Vec3;
  /** From the axis to the farthest corner of its cross-section. */
  radius: number;
  /** Whether it is an open mesh, inside which distances are positive. */
  hollow: boolean;
}

// Lengths are in metres.

const THICKEST_RADIUS = 0.05;
const DEPTHS = [0.003, 0.007, 0.012, 0.018, 0.026, 0.036, 0.05, 0.066];
/** How far outside the part its normals and its outline are felt. */
const NORMALS_MARGIN = 0.018;
const OUTLINE_MARGIN = 0.008;
const OUTLINE_POINTS = 8;
/** A handle runs at least this far each way from its centre, and may curve away from its axis by `SAG`. */
const HALF_LENGTH = 0.022;
const SAG = 0.005;
/** Half the width of four fingers, and a little more. */
const HALF_HAND = 0.052;
/** The share of the normals that may lie along the axis. On a ball it is a third. */
const MOST_ALONG = 0.26;

/** The corners of an icosahedron. */
const AROUND = /* @__PURE__ */ Array.from({ length: 12 }, (_, i) => {
  const corner = createVec3();
  corner[i % 3] = i & 1 ? 0.5257 : -0.5257;
  corner[(i + 1) % 3] = i < 6 ? 0.8507 : -0.8507;
  return corner;
});

const probe = /* @__PURE__ */ createVec3();
const normal = /* @__PURE__ */ createVec3();

/** Goes straight in from the surface for as long as that leads farther from it. Undefined if it always does. */
function descend(surface: Surface, entry: Vec3, inward: Vec3): Handle | undefined {
  const handle: Handle = { center: [...entry], axis: createVec3(), radius: 0, hollow: false };
  for (const depth of DEPTHS) {
    const distance = distanceTo(surface, vec3.scaleAndAdd(probe, entry, inward, depth) as Vec3);
    if (Math.abs(distance) <= handle.radius) return handle;
    handle.radius = Math.abs(distance);
    handle.hollow ||= distance > 0;
    vec3.copy(handle.center, probe);
  }
  return undefined;
}

/** A first guess at the middle of the part that is nearest to `near`. */
function enter(surface: Surface, near: Vec3): Handle | undefined {
  const way = createVec3();
  const distance = distanceTo(surface, near, way);
  const entry = vec3.scaleAndAdd(createVec3(), near, way, -distance) as Vec3;
  const inward = vec3.negate(createVec3(), way) as Vec3;
  // An open mesh, such as a tube with no ends, has no inside. So `near` may lie within it, and its middle the other way.
  return descend(surface, entry, inward) ?? (distance > 0 ? descend(surface, entry, way) : undefined);
}

/** The axis is the direction that the normals around the centre avoid. False if they avoid none. */
function* findAxis({ center, axis, radius }: Handle, surface: Surface): Search<boolean> {
  const spread = new Array<number>(9).fill(0);
  for (const direction of AROUND) {
    vec3.scaleAndAdd(probe, center, direction, radius + NORMALS_MARGIN);
    // A normal that faces the centre belongs to some other part.
    if (distanceTo(surface, probe, normal) < 0 || vec3.dot(normal, direction) > 0) {
      for (let i = 0; i < 9; i++) spread[i] += normal[i % 3] * normal[Math.floor(i / 3)];
    }
    yield;
  }
  // The powers of the adjugate keep only the direction of least spread, in every column.
  const least = mat3.adjoint(new Array<number>(9), spread);
  for (let i = 0; i < 4; i++) mat3.multiply(least, least, least);
  const column = [0, 1, 2].reduce((best, i) => (least[4 * i] > least[4 * best] ? i : best));
  vec3.normalize(axis, [least[3 * column], least[3 * column + 1], least[3 * column + 2]]);
  const along = vec3.dot(axis, vec3.transformMat3(probe, axis, spread));
  return vec3.squaredLength(axis) > 0 && along < MOST_ALONG * (spread[0] + spread[4] + spread[8]);
}

/** Centres the handle in its cross-section, and measures that. False if a hand cannot go around it. */
function* findOutline(handle: Handle, surface: Surface): Search<boolean> {
  const { center, axis } = handle;
  const turn = turnOnto(createQuat(), [0, 0, 1], axis);
  const outline: Vec3[] = [];
  for (let i = 0; i < OUTLINE_POINTS; i++) {
    const angle = (2 * Math.PI * i) / OUTLINE_POINTS;
    const point = vec3.transformQuat(createVec3(), [Math.cos(angle), Math.sin(angle), 0], turn) as Vec3;
    let distance = 0;
    for (let reach = handle.radius; distance <= 0; reach -= distance) {
      if (reach > THICKEST_RADIUS) return false;
      reach += OUTLINE_MARGIN;
      distance = distanceTo(surface, vec3.scaleAndAdd(probe, center, point, reach) as Vec3, normal);
    }
    if (vec3.dot(normal, point) > 0) vec3.scaleAndAdd(point, vec3.subtract(probe, probe, center), normal, -distance);
    else vec3.scale(point, point, handle.radius);
    outline.push(vec3.scaleAndAdd(point, point, axis, -vec3.dot(point, axis)) as Vec3);
    yield;
  }
  const middle = createVec3();
  for (const point of outline) vec3.scaleAndAdd(middle, middle, point, 1 / OUTLINE_POINTS);
  vec3.add(center, center, middle);
  handle.radius = Math.max(...outline.map((point) => vec3.distance(point, middle)));
  return handle.radius < THICKEST_RADIUS;
}

/** Moves the centre away from an end that is nearer than `length`. False if both ends are. */
function slideOnto({ center, axis, radius, hollow }: Handle, surface: Surface, length: number): boolean {
  const goesOn = (way: number) =>
    distanceTo(surface, vec3.scaleAndAdd(probe, center, axis, way) as Vec3) < SAG + (hollow ? radius : 0);
  const ahead = goesOn(length);
  if (ahead === goesOn(-length)) return ahead;
  const way = ahead ? 1 : -1;
  for (let slid = 0; slid < length && goesOn(way * length) && !goesOn(-way * length); slid += SAG) {
    vec3.scaleAndAdd(center, center, axis, way * SAG);
  }
  return true;
}

/** The handle that the surface nearest to `near` belongs to, if it is one. */
export function* findHandle(surface: Surface, near: Vec3): Search<Handle | undefined> {
  const handle = enter(surface, near);
  if (!handle) return undefined;
  // The first round starts off-centre, and perhaps at an end. It only has to bring the second to a better place.
  for (let round = 0; round < 2; round++) {
    const straight = yield* findAxis(handle, surface);
    if ((round > 0 && !straight) || !(yield* findOutline(handle, surface))) return undefined;
    if (!slideOnto(handle, surface, Math.max(HALF_LENGTH, handle.radius + 2 * SAG))) return undefined;
  }
  return handle;
}

/** Moves the centre away from an end, so that all four fingers have some of the handle. */
export const makeRoomForHand = (handle: Handle, surface: Surface): void => void slideOnto(handle, surface, HALF_HAND);
