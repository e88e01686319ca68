import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { UNREPORTED_TRAVEL } from '../../physics/dynamics.js';
import type { Settings } from '../../settings/settings.js';
import type { OtherBody } from '../events.js';
import type { GrabbableRecord } from './record.js';

// The numbers of one bounding sphere: its centre, its radius with its travel, the grabbable's `reach`, and its velocity.
const SPHERE_LENGTH = 8;
const RADIUS = 3;
const REACH = 4;
const VELOCITY = 5;
// A moving grabbable counts as near wherever it can be within this many seconds.
const TRAVEL_SECONDS = 0.1;

const velocity = createVec3();

/**
 * Every grabbable of one interaction. Their bounding spheres are packed for one tight loop. At 10,000 that takes tens
 * of microseconds, and unlike a tree or a grid it costs nothing to keep up when they all move.
 */
export class GrabbableRegistry {
  readonly all: GrabbableRecord[] = [];
  /** How many can be taken from a distance. At zero, no hand looks for them. */
  withDistanceGrab = 0;
  /** The same for those that a held object can touch. */
  touchedByHeld = 0;
  #spheres = new Float64Array(16 * SPHERE_LENGTH);
  /** By handle and by scene object. Entries outlast a removal, so that a late call is no error. */
  readonly #byObject = new WeakMap<object, GrabbableRecord>();
  readonly #bodies = new Map<unknown, GrabbableRecord>();

  lookUp(object: object | undefined): GrabbableRecord | undefined {
    return object && this.#byObject.get(object);
  }

  find(object: object): GrabbableRecord {
    return this.lookUp(object) ?? refuse('expected a grabbable, or an object of the scene, that was given to add()');
  }

  hasBody(body: unknown): boolean {
    return this.#bodies.has(body);
  }

  /** A body as events name it. */
  describe(otherBody: unknown): OtherBody {
    return { otherBody, otherObject: this.#bodies.get(otherBody)?.handle };
  }

  add(grabbable: GrabbableRecord): void {
    grabbable.slot = this.all.push(grabbable) - 1;
    this.#byObject.set(grabbable.handle, grabbable);
    if (grabbable.sceneObject) this.#byObject.set(grabbable.sceneObject, grabbable);
    if (grabbable.body !== undefined) this.#bodies.set(grabbable.body, grabbable);
    if (grabbable.settings.distanceGrab) this.withDistanceGrab++;
    if (grabbable.ownBehavior.touchedBy?.includes('held')) this.touchedByHeld++;
    if (this.#spheres.length >= this.all.length * SPHERE_LENGTH) return;
    const larger = new Float64Array(this.#spheres.length * 2);
    larger.set(this.#spheres);
    this.#spheres = larger;
  }

  remove(grabbable: GrabbableRecord): void {
    const last = this.all.pop() as GrabbableRecord;
    if (last !== grabbable) {
      const from = last.slot * SPHERE_LENGTH;
      this.#spheres.copyWithin(grabbable.slot * SPHERE_LENGTH, from, from + SPHERE_LENGTH);
      last.slot = grabbable.slot;
      this.all[last.slot] = last;
    }
    grabbable.slot = -1;
    this.#bodies.delete(grabbable.body);
    if (grabbable.settings.distanceGrab) this.withDistanceGrab--;
    if (grabbable.ownBehavior.touchedBy?.includes('held')) this.touchedByHeld--;
    grabbable.onChange?.();
  }

  setSettings(grabbable: GrabbableRecord, settings: Readonly<Settings>): void {
    this.withDistanceGrab += Number(settings.distanceGrab) - Number(grabbable.settings.distanceGrab);
    grabbable.settings = settings;
  }

  /** Call it whenever the grabbable's `pose` or `velocity` has been written. */
  moved(grabbable: GrabbableRecord): void {
    this.movedTo(grabbable, grabbable.pose.position, grabbable.velocity);
  }

  movedTo(grabbable: GrabbableRecord, position: Vec3, velocity: Vec3): void {
    const spheres = this.#spheres;
    const at = grabbable.slot * SPHERE_LENGTH;
    for (let axis = 0; axis < 3; axis++) {
      spheres[at + axis] = position[axis];
      spheres[at + VELOCITY + axis] = velocity[axis];
    }
    spheres[at + RADIUS] = grabbable.solid.radius + vec3.length(velocity) * TRAVEL_SECONDS;
    spheres[at + REACH] = grabbable.settings.reach;
    grabbable.onChange?.();
    if (grabbable.riders) for (const follow of grabbable.riders) follow();
  }

  /**
   * Lists at the start of `out` all that may be within `margin` of their reach, times `scale`, from a point that is
   * carried along at `rigVelocity`. Returns how many.
   */
  findNear(out: GrabbableRecord[], point: Vec3, margin: number, scale: number, rigVelocity: Vec3): number {
    const { all } = this;
    const spheres = this.#spheres;
    const [x, y, z] = point;
    // One of a crowd is within its unreported travel of where it was reported, and so is the centre of its sphere.
    const slack = margin + 2 * UNREPORTED_TRAVEL;
    let count = 0;
    for (let slot = 0, at = 0; slot < all.length; slot++, at += SPHERE_LENGTH) {
      const dx = spheres[at] - x;
      const dy = spheres[at + 1] - y;
      const dz = spheres[at + 2] - z;
      const range = spheres[at + RADIUS] + spheres[at + REACH] * scale + slack;
      const squaredDistance = dx * dx + dy * dy + dz * dz;
      if (!(squaredDistance <= range * range)) continue;
      // What travels with the player comes no nearer for its speed.
      for (let axis = 0; axis < 3; axis++) velocity[axis] = spheres[at + VELOCITY + axis];
      const shared = vec3.length(velocity) - vec3.distance(velocity, rigVelocity);
      if (squaredDistance <= (range - shared * TRAVEL_SECONDS) ** 2) out[count++] = all[slot];
    }
    return count;
  }
}

/** The few grabbables that are anywhere near one hand: the first `count` of `list`, which keeps its room. */
export class Nearby {
  readonly list: GrabbableRecord[] = [];
  count = 0;

  gather(registry: GrabbableRegistry, point: Vec3, margin: number, scale: number, rigVelocity: Vec3): void {
    this.count = registry.findNear(this.list, point, margin, scale, rigVelocity);
  }

  clear(): void {
    this.count = 0;
  }
}
