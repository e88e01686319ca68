import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { unit } from '../../math/scalar.js';
import { createSurface, type Surface, type Surfaces } from '../../physics/touch/surfaces.js';

/** A surface that a probe has met, and the point at which it did. */
interface Plane extends Surface {
  readonly point: Vec3;
}

// Three meet in the corner of a room.
const MOST_PLANES = 3;
// In radii. Two planes make a corner if each one's point is this far in front of the other, and both are within reach.
const CORNER_DEPTH = 0.05;
const CORNER_REACH = 3;
// A bone whose end slopes toward a surface by less than this lies flat on it.
const FLAT = 0.02;
// The cosine between a bone and a normal, above which the bone points at the surface.
const STEEP = 0.5;

const along = createVec3();
const between = createVec3();

const createPlane = (): Plane => ({ ...createSurface(), point: createVec3() });

const heightOver = (plane: Plane, point: Vec3): number =>
  vec3.dot(vec3.subtract(between, point, plane.point), plane.normal);

/** A sphere of a hand in world space, and the surfaces that are near it: the first `count` of `planes`, nearest first. */
export class Probe {
  readonly center = createVec3();
  radius = 0;
  finger = -1;
  /** How its centre moves for each radian of its finger's bend, and how it has yet to move as the hand changes shape. */
  readonly slope = createVec3();
  readonly reshaping = createVec3();
  /** No surface is nearer to its centre than this. */
  room = 0;
  count = 0;
  readonly planes = Array.from({ length: MOST_PLANES + 1 }, createPlane);

  gapTo(plane: number): number {
    return heightOver(this.planes[plane], this.center) - this.radius;
  }

  /** A query finds only the nearest surface, so the earlier ones that make a corner with it are kept. */
  measure(surfaces: Surfaces, range: number): void {
    const { planes, center, radius } = this;
    const nearest = planes[MOST_PLANES];
    const found = surfaces.findNearest(nearest, center, range);
    this.room = nearest.room;
    vec3.scaleAndAdd(nearest.point, center, nearest.normal, -nearest.distance);
    const earlier = this.count;
    this.count = found ? 1 : 0;
    if (!found) return;
    for (let i = MOST_PLANES; i > 0; i--) planes[i] = planes[i - 1];
    planes[0] = nearest;
    for (let i = 1; i <= earlier && this.count < MOST_PLANES; i++) {
      const plane = planes[i];
      const depth = Math.min(heightOver(plane, nearest.point), heightOver(nearest, plane.point));
      if (depth < CORNER_DEPTH * radius || vec3.distance(plane.point, center) > CORNER_REACH * radius) continue;
      planes[i] = planes[this.count];
      planes[this.count++] = plane;
    }
  }

  /** Becomes the place on the bone between two measured probes that is nearest to an edge. Says whether there is one. */
  findOnBone(surfaces: Surfaces, from: Probe, to: Probe, range: number): boolean {
    this.count = 0;
    if (!from.count || !to.count) return false;
    const length = vec3.distance(to.center, from.center);
    vec3.normalize(along, vec3.subtract(along, to.center, from.center));
    const first = from.planes[0];
    const last = to.planes[0];
    const falling = vec3.dot(first.normal, along);
    const rising = vec3.dot(last.normal, along);
    if (falling > -FLAT || rising < FLAT) return false;
    // The tangents of the distance at the two ends cross near its least value.
    this.#placeOnBone(from, to, (last.distance - first.distance - rising * length) / (falling - rising) / length);
    this.measure(surfaces, range);
    if (!this.count) return false;
    const share = vec3.dot(vec3.subtract(between, this.planes[0].point, from.center), along) / length;
    this.#placeOnBone(from, to, share);
    this.count = 0;
    this.measure(surfaces, range);
    // At the nearest place the normal is square to the bone. What is left of the search's error would make it slide.
    const { normal } = this.planes[0];
    const slant = vec3.dot(normal, along);
    if (Math.abs(slant) < STEEP) vec3.normalize(normal, vec3.scaleAndAdd(normal, normal, along, -slant));
    return this.count > 0;
  }

  #placeOnBone(from: Probe, to: Probe, wanted: number): void {
    const share = unit(wanted);
    vec3.lerp(this.center, from.center, to.center, share);
    vec3.lerp(this.slope, from.slope, to.slope, share);
    vec3.lerp(this.reshaping, from.reshaping, to.reshaping, share);
    this.radius = from.radius + (to.radius - from.radius) * share;
    this.finger = to.finger;
  }
}
