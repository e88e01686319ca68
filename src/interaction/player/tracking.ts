import type { Warn } from '../../errors/warn.js';
import type { InputFrame } from '../../input/frame.js';
import { createPose, type Pose, underRig, type Vec3 } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import { keepPose, type ScaledRig } from '../../motion/history.js';
import { JumpDetector } from '../../motion/jumps.js';
import { createPlayerReader, type PlayerReader } from '../../throwing/player-reader.js';
import { LONGEST_FRAME, RigTracking } from './rig-tracking.js';

const HEAD_LIMITS = { speed: 4, turn: 10 };

/** A player's clock, rig and head, as of the latest frame. */
export class PlayerTracking {
  readonly reader: PlayerReader;
  readonly rig: ScaledRig;
  /** How fast the rig carries the player. A teleport leaves it as it was. */
  readonly rigVelocity: Vec3;
  /** The same velocity with the rig's scale, as physics takes them. */
  readonly rigMotion: { readonly velocity: Vec3; scale: number };
  /** In world space, if the latest frame had one. */
  head: Pose | undefined;
  /** The latest frame's own time, which events report. */
  stamp = 0;
  /** Seconds of play since the frame before, which leave out most of a long pause. */
  elapsed = 0;
  /** The whole time since the frame before, over which speeds are measured. */
  interval = 0;
  /** Seconds of play. It never runs back, and it skips pauses. */
  time = 0;
  /** Whether the head jumped within tracking space. */
  headJumped = false;
  readonly #rigTracking: RigTracking;
  readonly #headJumps = new JumpDetector(HEAD_LIMITS);
  readonly #trackedHead = createPose();
  readonly #worldHead = createPose();

  constructor(warn: Warn) {
    this.reader = createPlayerReader(warn);
    this.rig = this.reader.rig;
    this.#rigTracking = new RigTracking(this.rig);
    this.rigVelocity = this.#rigTracking.velocity;
    this.rigMotion = { velocity: this.rigVelocity, scale: 1 };
  }

  /** Whether the rig jumped, or the frame announced a teleport or a recentre. */
  get teleported(): boolean {
    return this.#rigTracking.teleported;
  }

  /** Whether the rig seems to have jumped, but too little to be sure of a teleport. */
  get rigSkipped(): boolean {
    return this.#rigTracking.skipped;
  }

  /** The way that a climb is expected to move the rig after this frame, and before it is drawn. */
  get rigAhead(): Vec3 {
    return this.#rigTracking.ahead;
  }

  /** How much of `interval` the rig spent waiting for a stalled world. */
  get rigWait(): number {
    return this.interval - this.#rigTracking.seconds;
  }

  /** Notes that the rig is to be `offset` from where it is. Returns that place, and the way from the last request. */
  requestMove(offset: Vec3): { offset: Vec3; position: Vec3 } {
    return this.#rigTracking.request(offset);
  }

  /** Returns false, and changes nothing, for a frame that has been read already. */
  read(frame: InputFrame): boolean {
    if (!this.reader.read(frame)) return false;
    const { clock } = this.reader;
    this.stamp = clock.stamp;
    this.interval = clock.step;
    this.elapsed = Math.min(clock.step, LONGEST_FRAME);
    this.time += this.elapsed;
    this.#rigTracking.follow(clock, !!frame.jump);
    this.rigMotion.scale = this.rig.scale;
    this.#followHead(frame);
    return true;
  }

  #followHead({ head }: InputFrame): void {
    this.head = undefined;
    this.headJumped = false;
    if (!isPose(head)) return;
    keepPose(this.#trackedHead, head);
    this.headJumped = this.#headJumps.follow(this.#trackedHead, this.reader.clock) !== 'none';
    this.head = underRig(this.#worldHead, this.rig, head);
  }
}
