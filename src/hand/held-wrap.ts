import { quat, vec3 } from 'gl-matrix';
import { composePoses, copyPose, createPose, createVec3, IDENTITY, relativePose, type Vec3 } from '../math/pose.js';
import type { Solid } from '../shape/shape.js';
import type { Digit } from './fingers.js';
import type { SensedHand } from './sensed-hand.js';
import { asRight, type Situation } from './situation.js';
import { copySkeleton, createSkeleton, type Skeleton } from './skeleton.js';
import { costOfQuery, distanceTo, type Search, type Surface } from './surface.js';
import { wrapHand } from './wrap.js';

/** The hand stays where it is on an object until the grip has slid this many metres, or turned about 11 degrees. */
const SLIDE = 0.015;
const TURN = 0.995;
/** The hand does not leave the player's to reach an object that is still this far off. */
const REACH = 0.25;
/** Looser than the gesture, as a real object would keep the tips apart, and looser still once it has begun. */
const NEW_PINCH = { gap: 0.4, indexCurl: 0.75 };
const KEPT_PINCH = { gap: 0.8, indexCurl: 0.85 };
/** The fingers that a pinch leaves free follow the player's once their curl has changed by this much. */
const CURL_CHANGE = 0.15;
/** The work that one frame may do on a wrap, in queries of a primitive. It is counted, not timed, so replays agree. */
const WORK_PER_FRAME = 4000;
const UNWATCHED_FRAMES = 10;

const grip = /* @__PURE__ */ createPose();
const heldOffset = /* @__PURE__ */ createPose();
const near = /* @__PURE__ */ createVec3();

/**
 * The wrap around a held object, solved once and kept while the object keeps its place in the hand. A primitive is
 * wrapped at once, and a detailed shape over several frames.
 */
export class HeldWrap {
  /** Counts the wraps shown, and is 0 while there is none. */
  version = 0;
  size = 1;
  private shown = 0;
  /** The wrapped hand, in the object's frame. */
  private readonly wrapped = createSkeleton();
  private search: Search | undefined;
  // What the latest search began with.
  private surface: Surface | undefined;
  private queriesPerFrame = 0;
  private jointed = false;
  private pinching = false;
  private rigScale = 1;
  private readonly curls = [0, 0, 0, 0, 0];
  /** In the object's frame. */
  private readonly grip = createPose();

  constructor(
    private readonly sensed: SensedHand,
    private readonly situation: Situation,
    private readonly digits: readonly Digit[],
  ) {}

  /** Whether there is something to wrap, and no wrap to show for it yet. */
  get pending(): boolean {
    return this.search !== undefined && this.version === 0;
  }

  /** Replaces a free hand of this `size` by the wrapped one, if there is one. `frames` have passed since the last call. */
  apply(hand: Skeleton, size: number, frames: number): void {
    const { sensed, situation } = this;
    const { held } = situation;
    if (!held || situation.authored) {
      this.forget();
      return;
    }
    asRight(heldOffset, situation.getHeldOffset(heldOffset), sensed.side);
    relativePose(grip, heldOffset, IDENTITY);
    // A search is left to finish, or an object that keeps sliding would never be wrapped. Only a hand that has not been
    // drawn for a while starts afresh, since it has the time.
    if ((!this.search || frames > UNWATCHED_FRAMES) && this.isStale(held)) this.begin(hand, size, held);
    if (this.search && this.surface) {
      const limit = this.surface.queries + frames * this.queriesPerFrame;
      while (this.search && this.surface.queries < limit) if (this.search.next().done) this.search = undefined;
    }
    if (this.version === 0) return;
    copySkeleton(hand, this.wrapped);
    const { position } = composePoses(hand[0], heldOffset, hand[0]);
    for (let i = 0; i < 3; i++) position[i] /= situation.rig.scale;
  }

  private forget(): void {
    this.version = 0;
    this.search = this.surface = undefined;
  }

  private begin(hand: Skeleton, size: number, solid: Solid): void {
    const { sensed } = this;
    const rigScale = this.situation.rig.scale;
    const surface = { solid, sign: sensed.side === 'left' ? -1 : 1, scale: size * rigScale, queries: 0 };
    if (!(distanceTo(surface, vec3.scale(near, grip.position, 1 / surface.scale) as Vec3) < REACH)) {
      this.forget();
      return;
    }
    this.pinching = this.isPinching();
    this.surface = surface;
    this.queriesPerFrame = WORK_PER_FRAME / costOfQuery(solid.shape);
    this.rigScale = rigScale;
    this.jointed = sensed.jointed;
    copyPose(this.grip, grip);
    for (let f = 0; f < 5; f++) this.curls[f] = sensed.shape.curls[f];

    const start = createSkeleton();
    copySkeleton(start, hand);
    const [wrist] = start;
    vec3.scale(wrist.position, wrist.position, rigScale);
    composePoses(wrist, grip, wrist);
    vec3.scale(wrist.position, wrist.position, 1 / surface.scale);
    this.search = wrapHand(start, this.digits, surface, { pinching: this.pinching, up: this.findUp() }, (wrapped) => {
      copySkeleton(this.wrapped, wrapped);
      vec3.scale(this.wrapped[0].position, wrapped[0].position, surface.scale);
      this.size = size;
      this.version = ++this.shown;
    });
  }

  /** The player's upward direction, in the object's frame. */
  private findUp(): Vec3 {
    const { situation, sensed } = this;
    const rig = relativePose(createPose(), situation.getDrawnGrip(createPose()), situation.rig);
    composePoses(rig, this.grip, asRight(rig, rig, sensed.side));
    return vec3.transformQuat(rig.position, [0, 1, 0], rig.orientation) as Vec3;
  }

  private isPinching(): boolean {
    const { jointed, shape } = this.sensed;
    const limits = this.surface && this.pinching ? KEPT_PINCH : NEW_PINCH;
    return jointed && shape.pinchGap < limits.gap && shape.curls[1] < limits.indexCurl;
  }

  private isStale(held: Solid): boolean {
    const { sensed } = this;
    let stale =
      held !== this.surface?.solid ||
      this.isPinching() !== this.pinching ||
      sensed.jointed !== this.jointed ||
      this.situation.rig.scale !== this.rigScale ||
      vec3.squaredDistance(grip.position, this.grip.position) > (SLIDE * this.rigScale) ** 2 ||
      Math.abs(quat.dot(grip.orientation, this.grip.orientation)) < TURN;
    for (let f = 2; f < 5 && this.pinching; f++)
      stale ||= Math.abs(sensed.shape.curls[f] - this.curls[f]) > CURL_CHANGE;
    return stale;
  }
}
