import { vec3 } from 'gl-matrix';
import {
  type BehaviorContext,
  copyPose,
  createPose,
  type Grasp,
  type Mount,
  type Player,
  type Pose,
  type Release,
  type Vec3,
} from '../index.js';
import { checkNumber } from './checks.js';
import { RigMover, WORLD_UP } from './rig-mover.js';

/** One climbable object, with its options. */
export interface Climb {
  readonly context: BehaviorContext;
  readonly mount: Mount;
  readonly fling: number;
  readonly fall: boolean;
  readonly gravity: number;
  readonly floor: number | ((head: Vec3) => number) | undefined;
  /** The players who let go of it last, and have not come to rest. */
  readonly falling: Set<Climber>;
}

interface Handhold {
  readonly climb: Climb;
  readonly grasp: Grasp;
  /** Where the hand belongs, in the mount's frame. */
  readonly anchor: Pose;
}

// Lengths and speeds are the player's.
const FASTEST_FLING = 5;
const FASTEST_FALL = 8;
const SLOWEST_GLIDE = 0.02;
// The speed at which a player who lets go below a ledge is lifted onto it.
const LIFT_SPEED = 2;
// A hand lets go this far from its place, which a long frame's pull alone never is.
const FARTHEST = 0.8;
// Nothing stops a falling player at a wall, so the way sideways dies out quickly.
const DRIFT_SECONDS = 0.15;
const GLIDE_SECONDS = 0.6;
// A fall that the app has not followed for this long is over.
const PATIENCE_SECONDS = 0.25;

const pose = /* @__PURE__ */ createPose();
const offset: Vec3 = [0, 0, 0];
const climbers = /* @__PURE__ */ new WeakMap<Player, Climber>();

/** Changes only the part of a vector that lies along `up`. */
function setRise(vector: Vec3, up: Vec3, rise: number): void {
  vec3.scaleAndAdd(vector, vec3.scaleAndAdd(vector, vector, up, -vec3.dot(vector, up)), up, rise);
}

/** One player's way over every climbable object. The hand that took hold last leads. */
export class Climber {
  readonly #mover: RigMover;
  #handholds: Handhold[] = [];
  #leftFrom: Climb | undefined;
  readonly #velocity: Vec3 = [0, 0, 0];
  #ignoredSeconds = 0;

  constructor(private readonly player: Player) {
    this.#mover = new RigMover(player);
  }

  grab(climb: Climb, grasp: Grasp): void {
    this.#stop();
    this.#mover.read();
    const handhold = { climb, grasp, anchor: createPose() };
    this.#handholds.unshift(handhold);
    this.#anchor(handhold);
  }

  follow(grasp: Grasp): void {
    const handhold = this.#handholds[this.#handholds[0]?.grasp === grasp ? 0 : 1];
    if (handhold?.grasp !== grasp) return;
    const { climb, anchor } = handhold;
    this.#mover.read();
    // A fault in tracking must not throw the player about.
    if (grasp.jumped) this.#anchor(handhold);
    vec3.subtract(offset, climb.mount.fromLocal(pose, anchor).position, grasp.grip.position);
    if (vec3.length(offset) > FARTHEST * grasp.scale) grasp.hand.release('cancel', 'too-far');
    else if (handhold === this.#handholds[0]) {
      const up = this.#upOf(climb);
      setRise(offset, up, Math.max(vec3.dot(offset, up), Math.min(0, -this.#heightAboveFloor(climb))));
      this.#mover.request(climb.context, offset);
    }
  }

  release(grasp: Grasp, { kind, velocity }: Readonly<Release>): void {
    const [lead] = this.#handholds;
    const placed = this.#mover.read();
    this.#handholds = this.#handholds.filter((handhold) => handhold.grasp !== grasp);
    if (lead?.grasp !== grasp) return;
    if (this.#handholds.length > 0) {
      this.#anchor(this.#handholds[0]);
      return;
    }
    const { climb } = lead;
    // A mouse has to let go in order to reach for the next rung, so it hangs on unless a floor is above its feet.
    const hangs = grasp.hand.source === 'pointer';
    const share = (kind === 'throw' || kind === 'drop') && !hangs ? climb.fling : 0;
    const speed = Math.min(share * vec3.length(velocity), FASTEST_FLING * grasp.scale);
    vec3.scale(this.#velocity, vec3.normalize(this.#velocity, velocity), -speed);
    this.#mover.request(climb.context, this.#mover.pending, this.#velocity);
    if (!climb.fall || placed || (hangs && this.#heightAboveFloor(climb) >= 0)) return;
    this.#leftFrom = climb;
    this.#ignoredSeconds = 0;
    climb.falling.add(this);
    climb.context.wake();
  }

  fall(seconds: number): void {
    const climb = this.#leftFrom as Climb;
    const velocity = this.#velocity;
    const { rig, pending } = this.#mover;
    const placed = this.#mover.read();
    this.#ignoredSeconds = vec3.squaredLength(pending) > 0 ? this.#ignoredSeconds + seconds : 0;
    if (placed || this.player.removed || this.#ignoredSeconds > PATIENCE_SECONDS) {
      this.#stop();
      return;
    }
    const drag = Math.exp(-seconds / (climb.gravity ? DRIFT_SECONDS : GLIDE_SECONDS));
    const up = this.#upOf(climb);
    const before = vec3.dot(velocity, up);
    const pulled = climb.gravity ? before - climb.gravity * rig.scale * seconds : before * drag;
    const rise = Math.max(pulled, -FASTEST_FALL * rig.scale);
    vec3.scale(velocity, velocity, drag);
    setRise(velocity, up, rise);
    vec3.scale(offset, velocity, seconds);
    const height = this.#heightAboveFloor(climb);
    const lift = LIFT_SPEED * rig.scale * seconds;
    if (height + rise * seconds <= 0 && rise * seconds < lift) {
      setRise(offset, up, Math.min(-height, lift));
      setRise(velocity, up, 0);
      if (-height <= lift) this.#stop();
    } else if (!climb.gravity && vec3.length(velocity) < SLOWEST_GLIDE * rig.scale) this.#stop();
    this.#mover.request(climb.context, offset);
  }

  /** Ends a fall at once, on the floor. */
  land(): void {
    const climb = this.#leftFrom as Climb;
    this.#stop();
    if (this.#mover.read() || !climb.gravity) return;
    this.#mover.request(climb.context, vec3.scale(offset, this.#upOf(climb), -this.#heightAboveFloor(climb)) as Vec3);
  }

  #stop(): void {
    this.#leftFrom?.falling.delete(this);
    this.#leftFrom = undefined;
  }

  /** Anchors a hand where it will be once the rig has made the move that is under way, so that nothing swings back. */
  #anchor({ climb, grasp, anchor }: Handhold): void {
    vec3.add(copyPose(anchor, grasp.grip).position, anchor.position, this.#mover.pending);
    climb.mount.toLocal(anchor, anchor);
  }

  /** A `floor` is a height in the world. Without one, the floor is the plane on which the rig stood, however that leans. */
  #upOf({ floor }: Climb): Vec3 {
    return floor === undefined ? this.#mover.up : WORLD_UP;
  }

  #heightAboveFloor({ floor, fall, gravity }: Climb): number {
    const { rig, climbed } = this.#mover;
    if (floor === undefined) return fall && gravity ? climbed : Infinity;
    if (typeof floor === 'number') return rig.position[1] - floor;
    const height = floor([...(this.player.getHead(pose) ?? rig).position]);
    return rig.position[1] - checkNumber('climbable', height, 'the result of floor');
  }
}

export function climberOf(player: Player): Climber {
  const climber = climbers.get(player) ?? new Climber(player);
  climbers.set(player, climber);
  return climber;
}
