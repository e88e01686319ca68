import { vec3 } from 'gl-matrix';
import type { Warn } from '../../errors/warn.js';
import type { InputFrame } from '../../input/frame.js';
import { createPose, createVec3, type Pose, underRig } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import { keepPose, type ScaledRig } from '../../motion/history.js';
import { JumpDetector } from '../../motion/jumps.js';
import { createPlayerReader, type PlayerReader } from '../../throwing/player-reader.js';

// However long a pause was, play moves on by no more than this many seconds.
const LONGEST_FRAME = 0.1;
const RIG_LIMITS = { speed: 5, turn: 4 };
const HEAD_LIMITS = { speed: 4, turn: 10 };

/** A player's clock, rig and head, as of the latest frame. */
export class PlayerTracking {
  readonly reader: PlayerReader;
  readonly rig: ScaledRig;
  /** How fast the rig carries the player. A teleport leaves it as it was. */
  readonly rigVelocity = createVec3();
  /** The same velocity with the rig's scale, as physics takes them. */
  readonly rigMotion = { velocity: this.rigVelocity, scale: 1 };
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
  /** Whether the rig jumped, or the frame announced a teleport or a recentre. */
  teleported = false;
  /** Whether the head jumped within tracking space. */
  headJumped = false;
  readonly #rigJumps = new JumpDetector({ ...RIG_LIMITS });
  readonly #headJumps = new JumpDetector(HEAD_LIMITS);
  readonly #trackedHead = createPose();
  readonly #worldHead = createPose();
  readonly #lastRigPosition = createVec3();

  constructor(warn: Warn) {
    this.reader = createPlayerReader(warn);
    this.rig = this.reader.rig;
    // A rig that starts away from the origin has jumped there.
    this.#rigJumps.follow(this.rig, this.reader.clock);
  }

  /** Returns false, and changes nothing, for a frame that has been read already. */
  read(frame: InputFrame): boolean {
    if (!this.reader.read(frame)) return false;
    const { clock } = this.reader;
    this.stamp = clock.stamp;
    this.interval = clock.step;
    this.elapsed = Math.min(clock.step, LONGEST_FRAME);
    this.time += this.elapsed;
    this.#followRig(frame);
    this.#followHead(frame);
    return true;
  }

  #followRig(frame: InputFrame): void {
    const { rig, rigVelocity } = this;
    this.#rigJumps.limits.speed = RIG_LIMITS.speed * Math.max(1, rig.scale);
    this.teleported = this.#rigJumps.follow(rig, this.reader.clock) !== 'none' || !!frame.jump;
    if (!this.teleported) {
      vec3.scale(rigVelocity, vec3.subtract(rigVelocity, rig.position, this.#lastRigPosition), 1 / this.interval);
    }
    this.rigMotion.scale = rig.scale;
    vec3.copy(this.#lastRigPosition, rig.position);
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
