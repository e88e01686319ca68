import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, toLocal, type Vec3 } from '../math/pose.js';
import type { Twist } from './motion.js';
import type { Contact } from './port.js';
import type { Body } from './space.js';

/** A point of a body that has to stay on the open side of a neighbour's surface. */
export interface Plane extends Contact<Body> {
  /** `point`, in the body's own frame. */
  readonly local: Vec3;
  /** The surface's height along `normal`. */
  height: number;
  /** How much turning about each axis lifts the point. */
  readonly lift: Vec3;
  /** How hard the surface pushes in the latest solution; 0 if it is not in the way. */
  push: number;
}

const MOST_PLANES = 12;
// The corners of a small face pull almost the same way, and take this long to share out a load evenly.
const MOST_PASSES = 100;

const middle = createVec3();

/** The first `count` of `list` are those of the latest slide. */
export const planes = { count: 0, list: [] as Plane[] };

/** Forgets the planes that `outdated` picks. */
export function dropPlanes(outdated: (plane: Plane) => boolean): void {
  const { list } = planes;
  for (let i = planes.count; i--; ) {
    const plane = list[i];
    if (!outdated(plane)) continue;
    list.copyWithin(i, i + 1, planes.count);
    list[--planes.count] = plane;
  }
}

const isOldest = (plane: Plane): boolean => plane === planes.list[0];

export function addPlane(contact: Contact<Body>, pose: Pose): void {
  if (planes.count === MOST_PLANES) dropPlanes(isOldest);
  planes.list[planes.count] ??= {
    other: undefined,
    distance: 0.5,
    height: 0.5,
    push: 0.5,
    point: createVec3(),
    normal: createVec3(),
    local: createVec3(),
    lift: createVec3(),
  };
  const plane = planes.list[planes.count++];
  plane.other = contact.other;
  plane.distance = contact.distance;
  plane.height = vec3.dot(contact.point, contact.normal) - contact.distance;
  vec3.copy(plane.normal, contact.normal);
  toLocal(plane.local, pose, contact.point);
}

/**
 * Changes a twist from `pose` as little as will keep every point on its side. A turn of one radian costs as much as
 * a move of `wrist` metres. Projected Gauss-Seidel.
 */
export function obeyPlanes({ linear, angular }: Twist, pose: Pose, pivot: Vec3, wrist: number): void {
  const { list, count } = planes;
  const give = 1 / (wrist * wrist);
  fromLocal(middle, pose, pivot);
  for (let i = 0; i < count; i++) {
    const { point, local, lift, normal } = list[i];
    vec3.cross(lift, vec3.subtract(lift, fromLocal(point, pose, local), middle), normal);
    list[i].push = 0;
  }
  for (let pass = 0, change = 1; pass < MOST_PASSES && change > 1e-6; pass++) {
    change = 0;
    for (let i = 0; i < count; i++) {
      const plane = list[i];
      const { point, lift, normal } = plane;
      let depth = plane.height;
      let ease = 1;
      for (let k = 0; k < 3; k++) {
        depth -= (point[k] + linear[k]) * normal[k] + angular[k] * lift[k];
        ease += give * lift[k] * lift[k];
      }
      const more = Math.max(-plane.push, depth / ease);
      plane.push += more;
      change += Math.abs(more);
      for (let k = 0; k < 3; k++) {
        linear[k] += normal[k] * more;
        angular[k] += lift[k] * more * give;
      }
    }
  }
}
