import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3, ZERO } from '../../math/pose.js';
import type { Surfaces } from '../../physics/touch/surfaces.js';
import type { PlayerTracking } from '../player/tracking.js';

// In the player's metres. Beyond this, the place where a hand gave way no longer says which side of a wall is whose.
const RETURN_DISTANCE = 0.8;
const SHORT_WAY: Vec3 = [0, 0.001, 0];

const beside = createVec3();

/** Which side of a wall is the player's. A hand that turned solid on the other side could not come back. */
export class NearSide {
  readonly #gaveWayAt: Vec3 = [Number.NaN, 0, 0];

  constructor(
    private readonly surfaces: Surfaces,
    private readonly player: PlayerTracking,
  ) {}

  /** Notes the place at which a wall last held the hand back, or that there was none. */
  remember(place?: Vec3): void {
    if (place) vec3.copy(this.#gaveWayAt, place);
    else this.#gaveWayAt[0] = Number.NaN;
  }

  /** The head, unless it is inside something, such as the player's own capsule. */
  findEye(): Vec3 | undefined {
    const eye = this.player.head?.position;
    this.surfaces.select(ZERO, false);
    return eye && !this.surfaces.liesBetween(eye, vec3.add(beside, eye, SHORT_WAY) as Vec3) ? eye : undefined;
  }

  includes(point: Vec3): boolean {
    const eye = this.findEye();
    if (eye && !this.surfaces.liesBetween(eye, point)) return true;
    const isNear = vec3.distance(this.#gaveWayAt, point) < RETURN_DISTANCE * this.player.rig.scale;
    return isNear ? !this.surfaces.liesBetween(this.#gaveWayAt, point) : !eye;
  }
}
