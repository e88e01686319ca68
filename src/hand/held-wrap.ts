import { quat, vec3 } from 'gl-matrix';
import { composePoses, copyPose, createPose, createVec3, IDENTITY, relativePose, type Vec3 } from '../math/pose.js';
import type { Solid } from '../shape/shape.js';
import type { Digit } from './fingers.js';
import type { SensedHand } from './sensed-hand.js';
import { asRight, type Situation } from './situation.js';
import { copySkeleton, createSkeleton, type Skeleton } from './skeleton.js';
import { distanceTo, type Surface } from './surface.js';
import { wrapHand } from './wrap.js';

/** The hand stays where it is on an object until the grip has slid this many metres, or turned about 11 degrees. */
const SLIDE = 0.015;
const TURN = 0.995;
/** The hand does not leave the player's to reach an object that is still this far off. */
const REACH = 0.25;

const grip = /* @__PURE__ */ createPose();
const heldOffset = /* @__PURE__ */ createPose();
const near = /* @__PURE__ */ createVec3();

/** The wrap around a held object, solved once and kept while the object keeps its place in the hand. */
export class HeldWrap {
  /** Counts the wraps solved, and is 0 while there is none. */
  version = 0;
  size = 1;
  private solved = 0;
  private surface: Surface | undefined;
  private jointed = false;
  private pinching = false;
  private rigScale = 1;
  private readonly curls = [0, 0, 0, 0, 0];
  /** The grip, and the wrapped hand, in the object's frame. */
  private readonly grip = createPose();
  private readonly wrapped = createSkeleton();

  constructor(
    private readonly sensed: SensedHand,
    private readonly situation: Situation,
    private readonly digits: readonly Digit[],
  ) {}

  /** Replaces a free hand of this `size` by the wrapped one, if there is something to wrap. */
  apply(hand: Skeleton, size: number): void {
    const { sensed, situation, digits } = this;
    const { held } = situation;
    const rigScale = situation.rig.scale;
    if (!held || situation.authored) {
      this.version = 0;
      return;
    }
    asRight(heldOffset, situation.getHeldOffset(heldOffset), sensed.side);
    relativePose(grip, heldOffset, IDENTITY);
    const { curls, pinchGap } = sensed.shape;
    // Looser than the gesture, as a real object would keep the tips apart, and looser still once it has begun.
    const kept = this.version > 0 && this.pinching;
    const pinching = sensed.jointed && pinchGap < (kept ? 0.8 : 0.4) && curls[1] < (kept ? 0.85 : 0.75);
    if (pinching !== this.pinching || this.isStale(held)) {
      this.version = 0;
      this.surface = { solid: held, sign: sensed.side === 'left' ? -1 : 1, scale: size * rigScale };
      const { surface, wrapped } = this;
      copySkeleton(wrapped, hand);
      const wrist = wrapped[0];
      vec3.scale(wrist.position, wrist.position, rigScale);
      composePoses(wrist, grip, wrist);
      vec3.scale(wrist.position, wrist.position, 1 / surface.scale);
      if (!(distanceTo(surface, vec3.scale(near, grip.position, 1 / surface.scale) as Vec3) < REACH)) return;
      wrapHand(wrapped, digits, surface, pinching);
      vec3.scale(wrist.position, wrist.position, surface.scale);
      copyPose(this.grip, grip);
      for (let f = 0; f < 5; f++) this.curls[f] = curls[f];
      this.size = size;
      this.rigScale = rigScale;
      this.jointed = sensed.jointed;
      this.pinching = pinching;
      this.version = ++this.solved;
    }
    copySkeleton(hand, this.wrapped);
    const { position } = composePoses(hand[0], heldOffset, hand[0]);
    for (let i = 0; i < 3; i++) position[i] /= rigScale;
  }

  private isStale(held: Solid): boolean {
    const { sensed } = this;
    let stale =
      !this.version ||
      held !== this.surface?.solid ||
      sensed.jointed !== this.jointed ||
      this.situation.rig.scale !== this.rigScale ||
      vec3.squaredDistance(grip.position, this.grip.position) > (SLIDE * this.rigScale) ** 2 ||
      Math.abs(quat.dot(grip.orientation, this.grip.orientation)) < TURN;
    // The fingers that a pinch leaves free go on following the player's.
    for (let f = 2; f < 5 && this.pinching; f++) stale ||= Math.abs(sensed.shape.curls[f] - this.curls[f]) > 0.15;
    return stale;
  }
}
