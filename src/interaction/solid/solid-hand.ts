import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, type Vec3, ZERO } from '../../math/pose.js';
import { isTravelling, type Surfaces } from '../../physics/touch/surfaces.js';
import { applyTwist, createTwist, travelOf, twistBetween } from '../../physics/world/motion.js';
import type { PlayerTracking } from '../player/tracking.js';
import { HandSweep } from './hand-sweep.js';
import { NearSide } from './near-side.js';
import { copyPosture, createPosture, type Posture } from './posture.js';
import type { HandVolume } from './volume.js';

// Lengths are in the player's metres. The drawn hand gives way once it is this far from the real one. Fingers that
// lead the way take up to 10 cm of that before the grip is even inside.
const PARTING_DISTANCE = 0.35;
// The most that it gains on the real hand in a frame, so that it glides off an edge, and presses no harder than this.
const CATCH_UP = 0.03;
// The same for its turn, in radians.
const CATCH_UP_TURN = 0.12;
// It may turn solid this deep in something, and looks for such a place in steps of this length.
const ENTRY_DEPTH = 0.002;
const ENTRY_STEP = 0.04;
// A real hand is at rest until a point this far from its grip has strayed by the second length.
const FINGER_LENGTH = 0.1;
const RESTING_RANGE = 0.002;
// In radians a second.
const BEND_SPEED = 9;

const start = createPosture();
const carried = createPosture();
const behind = createTwist();
const travel = createVec3();
const direction = createVec3();

function shorten(vector: Vec3, by: number): void {
  vec3.scale(vector, vector, Math.max(0, 1 - by / vec3.length(vector)));
}

/** Where an empty hand is drawn, with walls taken into account. */
export class SolidHand {
  readonly posture = createPosture();
  /** `passing`: it has given way, and is drawn at the real hand until that is in the open. */
  state: 'solid' | 'passing' = 'passing';
  /** Whether it gave way in the latest move. */
  gaveWay = false;
  /** The real grip as of the latest move. */
  readonly #real = createPose();
  /** The real grip as of the latest move in which it was not at rest. */
  readonly #restedAt = createPose();
  readonly #nearSide: NearSide;
  /** Whether it turned solid before the world's first step, when queries may find nothing. */
  #enteredEarly = false;
  #sweep: HandSweep;

  constructor(
    private readonly surfaces: Surfaces,
    readonly player: PlayerTracking,
    volume: HandVolume,
  ) {
    this.#sweep = new HandSweep(surfaces, volume);
    this.#nearSide = new NearSide(surfaces, player);
  }

  get stoppedByScenery(): boolean {
    return this.state === 'solid' && this.#sweep.stoppedByScenery;
  }

  /** From now on this is what is solid. If the hand is `inUse`, it is brought out of whatever it is in at once. */
  setVolume(volume: HandVolume, inUse: boolean): void {
    this.#sweep = new HandSweep(this.surfaces, volume);
    if (inUse && this.state === 'solid') this.enter(this.#real, this.posture);
  }

  /** One frame's move toward the real grip. `jumped`: that did not travel to where it is. */
  follow(real: Pose, jumped: boolean): void {
    const { posture, player } = this;
    const { scale } = player.rig;
    vec3.subtract(travel, real.position, this.#real.position);
    if ((jumped && vec3.length(travel) > PARTING_DISTANCE * scale) || (this.#enteredEarly && this.surfaces.stepped)) {
      this.enter(real, real);
      return;
    }
    const strayed = travelOf(twistBetween(behind, this.#restedAt, real, ZERO), FINGER_LENGTH * scale);
    const resting = strayed < RESTING_RANGE * scale;
    if (!resting) copyPose(this.#restedAt, real);
    twistBetween(behind, this.#real, posture, ZERO);
    copyPosture(start, posture);
    this.#setGoal(real);
    this.#sweep.begin(scale, this.state === 'solid');
    if (this.state === 'passing') {
      if (this.#nearSide.includes(posture.position) && this.#isClear(posture)) this.state = 'solid';
      return;
    }
    const { linear, angular } = behind;
    const retreat = Math.max(0, vec3.dot(travel, vec3.normalize(direction, linear)));
    shorten(linear, CATCH_UP * scale + retreat);
    shorten(angular, CATCH_UP_TURN);
    applyTwist(posture, posture, behind, ZERO, 1);
    this.#slide(BEND_SPEED * player.elapsed, player.elapsed, resting);
    const parted = vec3.distance(posture.position, real.position) > PARTING_DISTANCE * scale;
    if (!parted && !this.#sweep.crushed) return;
    this.#nearSide.remember(this.#sweep.crushed ? undefined : posture.position);
    this.#setGoal(real);
    this.state = 'passing';
    this.gaveWay = true;
  }

  /**
   * Turns solid. The hand comes to `real` from `from`, or from the nearest open place if that is in something.
   * With `inSight`, the player must be able to see that place.
   */
  enter(real: Pose, from: Pose, inSight = false): void {
    copyPose(start, from);
    start.bends.fill(0);
    this.#setGoal(real);
    this.#sweep.begin(this.player.rig.scale, false);
    const found = this.#findStart(inSight ? this.#nearSide.findEye() : undefined);
    this.state = found ? 'solid' : 'passing';
    this.#nearSide.remember();
    this.#enteredEarly = !this.surfaces.stepped;
    if (found) this.#slide(Number.POSITIVE_INFINITY, 0, false);
  }

  #setGoal(real: Pose): void {
    copyPose(this.posture, copyPose(this.#real, real));
    this.posture.bends.fill(0);
    this.gaveWay = false;
  }

  /** Sweeps from `start` to `posture`. The rig has carried the hand on for `seconds` since it was at `start`. */
  #slide(mostBend: number, seconds: number, resting: boolean): void {
    const { surfaces, posture } = this;
    const { rigVelocity } = this.player;
    if (isTravelling(rigVelocity)) {
      vec3.scaleAndAdd(copyPosture(carried, start).position, start.position, rigVelocity, seconds);
      surfaces.select(rigVelocity, true);
      this.#sweep.run(posture, carried, mostBend, resting);
    }
    surfaces.select(rigVelocity, false);
    this.#sweep.run(posture, start, mostBend, resting);
  }

  #isClear(posture: Posture): boolean {
    const { rig, rigVelocity } = this.player;
    for (let pass = isTravelling(rigVelocity) ? 2 : 1; pass--; ) {
      this.surfaces.select(rigVelocity, pass > 0);
      if (!this.#sweep.fits(posture, ENTRY_DEPTH * rig.scale)) return false;
    }
    return true;
  }

  /** Moves `start` to an open place near it, which `eye` can see if that is given. Says whether there is one. */
  #findStart(eye?: Vec3): boolean {
    const { head, rig } = this.player;
    const isOpen = (): boolean => this.#isClear(start) && !(eye && this.surfaces.liesBetween(eye, start.position));
    if (isOpen()) return true;
    const origin: Vec3 = [...start.position];
    const ways = [
      vec3.subtract(createVec3(), origin, this.#real.position),
      eye ? ZERO : [...this.#sweep.wayOut],
      vec3.subtract(createVec3(), head?.position ?? origin, origin),
    ] as Vec3[];
    for (const way of ways) {
      if (vec3.length(way) < ENTRY_DEPTH * rig.scale) continue;
      vec3.normalize(direction, way);
      for (let distance = ENTRY_STEP; distance < PARTING_DISTANCE; distance += ENTRY_STEP) {
        vec3.scaleAndAdd(start.position, origin, direction, distance * rig.scale);
        if (isOpen()) return true;
      }
    }
    vec3.copy(start.position, origin);
    return false;
  }
}
