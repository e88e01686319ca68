import { vec3 } from 'gl-matrix';
import { type BehaviorContext, createPose, type Player, type Vec3 } from '../index.js';

// In the player's metres. A rig that is this much higher or lower than it was asked to be has been put there by the app.
const PLACED = 0.3;

export const WORLD_UP: Vec3 = [0, 1, 0];

/** Asks for one player's rig to be moved, and keeps track of what became of that. */
export class RigMover {
  readonly rig = { ...createPose(), scale: 1 };
  /** What has been asked for, and has not shown in the rig yet. */
  readonly pending: Vec3 = [0, 0, 0];
  /** The rig's own Y, which leans with a vehicle's deck. */
  readonly up: Vec3 = [0, 1, 0];
  /** How far the rig has been raised along `up` since it last stood on a floor. It does not count the motion of a lift. */
  climbed = 0;
  readonly #lastPosition: Vec3 = [0, 0, 0];

  constructor(private readonly player: Player) {
    vec3.copy(this.#lastPosition, player.getRig(this.rig).position);
  }

  /** Looks at the rig again. Says whether the app has put it somewhere else. */
  read(): boolean {
    const { position, orientation, scale } = this.player.getRig(this.rig);
    vec3.transformQuat(this.up, WORLD_UP, orientation);
    if (vec3.exactEquals(position, this.#lastPosition)) return false;
    const placed = Math.abs(position[1] - this.#lastPosition[1] - this.pending[1]) > PLACED * scale;
    this.climbed = placed ? 0 : this.climbed + vec3.dot(this.pending, this.up);
    vec3.zero(this.pending);
    vec3.copy(this.#lastPosition, position);
    return placed;
  }

  /** `offset` is from where the rig was read. */
  request(context: BehaviorContext, offset: Vec3, fling?: Vec3): void {
    if (!fling && vec3.squaredLength(offset) + vec3.squaredLength(this.pending) < 1e-14) return;
    context.moveRig(this.player, vec3.copy(this.pending, offset) as Vec3, fling);
  }
}
