import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, toLocal, type Vec3 } from '../../math/pose.js';
import type { Contact } from '../port.js';
import type { Body, Twist } from '../world/motion.js';
import { TOUCH_DISTANCE } from './contact-list.js';

/** A constraint: a point of a body has to stay on the open side of a neighbour's surface. */
export interface ContactPlane extends Contact<Body> {
  /** `point`, in the body's own frame. */
  readonly local: Vec3;
  /** The surface's position along `normal`. */
  offset: number;
  /** How far a turn about each axis moves the point along `normal`. */
  readonly torqueArm: Vec3;
  /** How hard the surface pushes in the latest solution; 0 if it is not in the way. */
  reaction: number;
  /** The surface's own speed along `normal`. */
  speed: number;
}

const MAX_PLANES = 12;
// The corners of a small face push almost the same way, and take this many iterations to share a load evenly.
const MAX_ITERATIONS = 100;
const CONVERGED = 1e-6;

const pivotInWorld = createVec3();

const createPlane = (): ContactPlane => ({
  other: undefined,
  distance: 0,
  offset: 0,
  reaction: 0,
  speed: 0,
  point: createVec3(),
  normal: createVec3(),
  local: createVec3(),
  torqueArm: createVec3(),
});

/** The surfaces that a sweep has come near, which are the first `count` of `list`, and a solver that keeps to them. */
export class ContactPlanes {
  count = 0;
  readonly list: ContactPlane[] = [];

  /** Adds a contact that was found with the body at `pose`. When the list is full, the oldest makes room. */
  add(contact: Contact<Body>, pose: Pose, speed: number): void {
    if (this.count === MAX_PLANES) this.#remove(0);
    this.list[this.count] ??= createPlane();
    const plane = this.list[this.count++];
    plane.other = contact.other;
    plane.speed = speed;
    plane.distance = contact.distance;
    plane.offset = vec3.dot(contact.point, contact.normal) - contact.distance;
    vec3.copy(plane.normal, contact.normal);
    toLocal(plane.local, pose, contact.point);
  }

  /** Past an edge, a plane would stand in open air. Those that were touched are kept, since a face needs several. */
  removeUntouched(): void {
    for (let i = this.count; i--; ) if (this.list[i].distance > TOUCH_DISTANCE) this.#remove(i);
  }

  /**
   * Changes a twist from `pose` as little as will keep every point on its side, by projected Gauss-Seidel. A turn of
   * one radian costs as much as a move of `turnCost` metres.
   */
  constrain({ linear, angular }: Twist, pose: Pose, pivot: Vec3, turnCost: number): void {
    const { list, count } = this;
    const inverseInertia = 1 / (turnCost * turnCost);
    fromLocal(pivotInWorld, pose, pivot);
    for (let i = 0; i < count; i++) {
      const { point, local, torqueArm, normal } = list[i];
      vec3.cross(torqueArm, vec3.subtract(torqueArm, fromLocal(point, pose, local), pivotInWorld), normal);
      list[i].reaction = 0;
    }
    for (let iteration = 0, change = 1; iteration < MAX_ITERATIONS && change > CONVERGED; iteration++) {
      change = 0;
      for (let i = 0; i < count; i++) {
        const plane = list[i];
        const { point, torqueArm, normal } = plane;
        let depth = plane.offset;
        let inverseMass = 1;
        for (let k = 0; k < 3; k++) {
          depth -= (point[k] + linear[k]) * normal[k] + angular[k] * torqueArm[k];
          inverseMass += inverseInertia * torqueArm[k] * torqueArm[k];
        }
        const added = Math.max(-plane.reaction, depth / inverseMass);
        plane.reaction += added;
        change += Math.abs(added);
        for (let k = 0; k < 3; k++) {
          linear[k] += normal[k] * added;
          angular[k] += torqueArm[k] * added * inverseInertia;
        }
      }
    }
  }

  /** Adds the planes of another solution that are in the way, moved by `shift`. They are for reading, not for solving. */
  append(from: ContactPlanes, shift: Vec3): void {
    for (let i = 0; i < from.count; i++) {
      const source = from.list[i];
      if (!source.reaction) continue;
      this.list[this.count] ??= createPlane();
      const plane = this.list[this.count++];
      plane.other = source.other;
      plane.reaction = source.reaction;
      plane.speed = source.speed;
      vec3.copy(plane.normal, source.normal);
      vec3.copy(plane.local, source.local);
      vec3.add(plane.point, source.point, shift);
    }
  }

  #remove(index: number): void {
    const plane = this.list[index];
    this.list.copyWithin(index, index + 1, this.count);
    this.list[--this.count] = plane;
  }
}
