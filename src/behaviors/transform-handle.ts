import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, type Grasp, type Mount, type Quat, toLocal, type Vec3 } from '../index.js';

// A ray grows e times as long for each so many of the player's metres that the hand moves along it.
const PUSH_DISTANCE = 0.25;
const SHORTEST_RAY = 0.1;

const ray = /* @__PURE__ */ createPose();
const rig = { .../* @__PURE__ */ createPose(), scale: 1 };
const forward: Vec3 = [0, 0, 0];
const place: Vec3 = [0, 0, 0];
const change: Quat = [0, 0, 0, 1];

/** One hand on a transformable object, from frame to frame. Its poses and vectors are in the mount's frame. */
export class TransformHandle {
  /** The grip, turned as the ray is if it holds by that. */
  readonly hand = createPose();
  /** What it holds the object by: the grip, or the end of the ray. */
  readonly point: Vec3 = [0, 0, 0];
  /** The latest frame's turn of the hand, as an axis whose length is the angle. */
  readonly turn: Vec3 = [0, 0, 0];
  /** In world metres. It is 0 for a hand on the object itself. */
  #rayLength = 0;
  readonly #inRig: Vec3 = [0, 0, 0];

  constructor(
    readonly grasp: Grasp,
    private readonly mount: Mount,
    private readonly longestRay: number,
  ) {
    if (grasp.kind === 'distance') {
      const { position } = mount.toLocal(ray, grasp.hand.getRay(ray));
      const gap = vec3.distance(position, mount.nearestPoint(place, position)) * mount.scale;
      this.#rayLength = Math.max(gap, SHORTEST_RAY * grasp.scale);
    }
    this.read(true);
  }

  /** Whether it has no lever of its own on the object, being a ray or a mouse. */
  get isRemote(): boolean {
    return this.#rayLength > 0 || this.grasp.hand.source === 'pointer';
  }

  /** `jumped`: the way here was no real motion. */
  read(jumped: boolean): void {
    const { grasp, mount, hand } = this;
    quat.conjugate(change, hand.orientation);
    if (this.#rayLength > 0) this.#readRay(jumped);
    else vec3.copy(this.point, mount.toLocal(hand, grasp.grip).position);
    quat.multiply(change, hand.orientation, change);
    const sine = Math.hypot(change[0], change[1], change[2]);
    vec3.scale(this.turn, change as never, jumped || sine < 1e-9 ? 0 : (2 * Math.atan(sine / change[3])) / sine);
  }

  #readRay(jumped: boolean): void {
    const { grasp, mount } = this;
    grasp.hand.getRay(ray);
    grasp.hand.player.getRig(rig);
    vec3.transformQuat(forward, vec3.set(forward, 0, 0, -1), ray.orientation);
    // Measured against the rig, so that travelling with the object does not push it away.
    vec3.scale(place, toLocal(place, rig, grasp.grip.position), 1 / rig.scale);
    vec3.transformQuat(this.#inRig, vec3.subtract(this.#inRig, place, this.#inRig), rig.orientation);
    const pushed = this.#rayLength * Math.exp(jumped ? 0 : vec3.dot(this.#inRig, forward) / PUSH_DISTANCE);
    vec3.copy(this.#inRig, place);
    const longest = Math.max(this.longestRay * rig.scale, this.#rayLength);
    this.#rayLength = Math.min(longest, Math.max(SHORTEST_RAY * rig.scale, pushed));
    vec3.copy(copyPose(this.hand, ray).position, grasp.grip.position);
    mount.toLocal(this.hand, this.hand);
    vec3.scaleAndAdd(ray.position, ray.position, forward, this.#rayLength);
    vec3.copy(this.point, mount.toLocal(ray, ray).position);
  }
}
