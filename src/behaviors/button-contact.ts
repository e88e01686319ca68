import { vec3 } from 'gl-matrix';
import { createPose, type Mount, type Touch, type Vec3 } from '../index.js';

/** A fingertip, a palm or a held object on a button's cap. Lengths are in the mount's frame. */
export interface CapContact {
  /** How far along the axis it is when it just touches a cap that is fully out. */
  face: number;
  /** How far beside the cap's edge it may go. */
  readonly margin: number;
  /** How far in it has pushed, which may be past the end of the travel. */
  depth: number;
}

// The cosine of 60 degrees. A touch on a steeper part of the cap is from the side.
const FRONT = 0.5;
// As shares of the radius of what touches.
const SLACK = 0.05;
const EDGE_MARGIN = 0.4;
const MOST_STEPS = 24;

const pose = /* @__PURE__ */ createPose();
const point: Vec3 = [0, 0, 0];
const away: Vec3 = [0, 0, 0];

/** One touch at a time, measured against a cap that moves along `axis`. */
export class CapGauge {
  readonly #position: Vec3 = [0, 0, 0];
  readonly #previous: Vec3 = [0, 0, 0];
  #radius = 0;
  #capDepth = 0;

  constructor(
    private readonly mount: Mount,
    private readonly axis: Vec3,
  ) {}

  read({ position, previousPosition, radius }: Touch, capDepth: number): void {
    this.#toLocal(this.#position, position);
    this.#toLocal(this.#previous, previousPosition);
    this.#radius = radius / this.mount.scale;
    this.#capDepth = capDepth;
  }

  /** The contact that the touch begins, if it came from outside the cap and met its front. */
  begin(): CapContact | undefined {
    const way = vec3.distance(this.#previous, this.#position);
    for (let step = 0, gone = 0; step < MOST_STEPS && gone <= way; step++) {
      const gap = this.#findGap(vec3.lerp(point, this.#previous, this.#position, way && gone / way) as Vec3);
      if (gap > this.#radius * (1 + SLACK)) {
        gone += gap - this.#radius;
        continue;
      }
      if (gap === 0 || -vec3.dot(away, this.axis) < FRONT * gap) return undefined;
      const face = vec3.dot(point, this.axis) + Math.max(0, gap - this.#radius) - this.#capDepth;
      return { face, margin: this.#findOverhang(face) + EDGE_MARGIN * this.#radius, depth: this.#capDepth };
    }
    return undefined;
  }

  /** Leaves out the depth that comes of another place on a sloping palm having slid over the cap. */
  ignoreSlope(contact: CapContact): void {
    contact.face = vec3.dot(this.#previous, this.axis) - contact.depth;
  }

  depthOf({ face }: CapContact): number {
    return vec3.dot(this.#position, this.axis) - face;
  }

  /** How far past its margin the contact was as it reached `depth` in this frame, or is now if it did not. */
  overhangAt({ face, margin }: CapContact, depth: number): number {
    const from = vec3.dot(this.#previous, this.axis) - face;
    const to = vec3.dot(this.#position, this.axis) - face;
    vec3.lerp(point, this.#previous, this.#position, from < depth && depth < to ? (depth - from) / (to - from) : 1);
    return this.#findOverhang(face) - margin;
  }

  /** Where the touch would be in the world if it were `distance` farther out. */
  drawnBack(distance: number): Vec3 {
    vec3.scaleAndAdd(pose.position, this.#position, this.axis, -distance);
    return [...this.mount.fromLocal(pose, pose).position];
  }

  /** How far `point` is beside the cap, whatever its depth. */
  #findOverhang(face: number): number {
    const { axis } = this;
    vec3.scaleAndAdd(point, point, axis, face + this.#capDepth + this.#radius - vec3.dot(point, axis));
    this.#findGap(point);
    return vec3.length(vec3.scaleAndAdd(away, away, axis, -vec3.dot(away, axis)));
  }

  /** Leaves the way from the cap to the point in `away`. */
  #findGap(from: Vec3): number {
    return vec3.length(vec3.subtract(away, from, this.mount.nearestPoint(away, from)));
  }

  #toLocal(out: Vec3, world: Vec3): void {
    vec3.copy(pose.position, world);
    vec3.copy(out, this.mount.toLocal(pose, pose).position);
  }
}
