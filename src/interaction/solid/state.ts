import { copyPose, createPose, type Pose, ZERO } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import { applyTwist, createTwist, scaleTwist, twistBetween } from '../../physics/world/motion.js';
import type { SolidHand } from './solid-hand.js';
import { createBends, type HandVolume } from './volume.js';

/** What places a drawn hand: the device, the walls, or the object that it holds. */
export type Placement = 'device' | 'solid' | 'held';

const EASING_SECONDS = 0.15;

const previous = createPose();

/** What `solidHands` does to the drawing of one hand. When its placement changes, the hand eases across. */
export class SolidState {
  hand: SolidHand | undefined;
  /** The fingers, once someone has asked for the hand's model. */
  volume: HandVolume | undefined;
  placement: Placement = 'device';
  /** Whether `pose` and `bends` apply. They do while the setting is on, and until the hand has eased back. */
  active = false;
  readonly pose = createPose();
  readonly bends = createBends();
  /** From the real grip to `pose`. */
  readonly #shift = createTwist();
  /** How the drawing differed from its new placement when that began, and the share of that which is left. */
  readonly #leftover = createTwist();
  readonly #leftoverBends = createBends();
  #easedSeconds = EASING_SECONDS;
  #share = 0;

  get easing(): boolean {
    return this.#share > 0;
  }

  /** Whether the hand has jumped from a wall to the real hand in this frame. */
  get gaveWay(): boolean {
    return this.placement === 'solid' && !!this.hand?.gaveWay;
  }

  /** Where the hand would be drawn if it kept its place beside the real grip. */
  carryOver(out: Pose, real: Pose): Pose {
    return applyTwist(out, real, this.#shift, ZERO, 1);
  }

  /** Draws the hand at `pose`, with what is left of the easing. */
  show(placement: Placement, pose: Pose, real: Pose, seconds: number): void {
    if (placement !== this.placement) {
      twistBetween(this.#leftover, pose, this.carryOver(previous, real), ZERO);
      for (let f = 0; f < 5; f++) this.#leftoverBends[f] = placement === 'solid' ? 0 : this.bends[f];
      this.placement = placement;
      this.#easedSeconds = 0;
    }
    this.#easedSeconds += seconds;
    this.#share = 1 - smoothstep(this.#easedSeconds / EASING_SECONDS);
    this.ease(copyPose(this.pose, pose));
    twistBetween(this.#shift, real, this.pose, ZERO);
    const bends = placement === 'solid' ? this.hand?.posture.bends : undefined;
    for (let f = 0; f < 5; f++) this.bends[f] = bends?.[f] ?? this.#leftoverBends[f] * this.#share;
  }

  ease(pose: Pose): Pose {
    return this.easing ? applyTwist(pose, pose, this.#leftover, ZERO, this.#share) : pose;
  }

  /** Forgets where the hand was drawn, so that there is nothing to ease from. */
  reset(): void {
    scaleTwist(this.#shift, this.#shift, 0);
    this.bends.fill(0);
    this.#easedSeconds = EASING_SECONDS;
    this.#share = 0;
  }
}
