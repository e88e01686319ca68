import { createPose, type Hand, type Mount } from '../../index.js';
import type { Attachment } from '../attachment.js';
import { LARGEST } from '../checks.js';
import { Feedback } from './feedback.js';
import { FreeMotion, type Springs } from './free-motion.js';
import type { Joint } from './joint.js';
import { clamp } from './numbers.js';
import { sweep } from './sweep.js';
import type { MechanismEvents } from './types.js';

// A hand that keeps still on a moving parent seems to move by this much, through rounding.
const ROUNDING = 1e-6;
// The speed at a release is the mean over about this many seconds.
const SPEED_SECONDS = 0.04;

const pose = /* @__PURE__ */ createPose();

/** The moving part of a mechanism: where it is, and telling of that. */
export class Part {
  mount: Mount | undefined;
  /** In units of value a second. */
  speed = 0;
  /** Counts the app's changes of value and range. A hold goes on from where each of them leaves it. */
  edits = 0;
  /** How many holds move it: its own, and those of the mechanisms that are mounted on it. */
  #holds = 0;
  #announced: number;
  #timedValue: number;
  readonly #feedback: Feedback;
  readonly #freeMotion: FreeMotion;

  constructor(
    readonly joint: Joint,
    readonly attachment: Attachment<MechanismEvents>,
    public value: number,
    public range: readonly [number, number],
    springs: Springs,
  ) {
    this.#announced = this.#timedValue = value;
    this.#feedback = new Feedback(value, springs.step);
    this.#freeMotion = new FreeMotion(this, springs);
  }

  /** The most metres that one unit of value moves any point of the object. */
  get travel(): number {
    return this.joint.travelOf(this.mount?.radius ?? 1);
  }

  limit(value: number): number {
    return clamp(clamp(value, this.range[0], this.range[1]), -LARGEST, LARGEST);
  }

  mountOn(mount: Mount): void {
    this.mount = mount;
    this.#put(this.value);
    this.#letBe(false);
  }

  /** For the app. It takes effect at once, whatever is in the way. */
  setValue(value: number): void {
    const limited = this.limit(value);
    if (limited !== this.value) {
      this.edits++;
      this.#put(limited);
    }
    this.halt();
    this.#freeMotion.keepForFrame();
    this.#wakeIfMoving();
    this.announce();
  }

  setRange(range: readonly [number, number]): void {
    if (range[0] === this.range[0] && range[1] === this.range[1]) return;
    this.range = range;
    this.edits++;
    if (this.limit(this.value) === this.value) this.#wakeIfMoving();
    else this.setValue(this.value);
  }

  take(): void {
    if (this.#holds++ === 0) this.halt();
  }

  letGo(coasts: boolean): void {
    if (--this.#holds === 0) this.#letBe(coasts);
  }

  /** Says whether it has further to go by itself. */
  tick(seconds: number): boolean {
    if (this.#holds > 0) return false;
    this.#freeMotion.advance(seconds);
    this.announce();
    return this.#freeMotion.moving;
  }

  /** Goes as far as its range and solid things let it. Says whether it got there. */
  moveToward(wanted: number): boolean {
    const { mount, joint, value } = this;
    const goal = this.limit(wanted);
    if (!mount || Number.isNaN(goal)) return false;
    const reached = goal === value ? goal : sweep(mount, joint, value, goal);
    if (reached !== value) this.#put(reached);
    this.#feedback.noteMove(reached, reached !== wanted, this.travel);
    return reached === wanted;
  }

  /** The same for a hand, whose rounding is ignored. */
  follow(wanted: number): void {
    if (Math.abs(wanted - this.value) > ROUNDING) this.moveToward(wanted);
  }

  /** Forgets how it has been moving. */
  halt(): void {
    this.speed = 0;
    this.#timedValue = this.value;
  }

  measureSpeed(seconds: number): void {
    if (!(seconds > 0)) return;
    this.speed += ((this.value - this.#timedValue) / seconds - this.speed) * (1 - Math.exp(-seconds / SPEED_SECONDS));
    this.#timedValue = this.value;
  }

  /** Tells the hands and the app how it has moved. `mover` is the hand that did most of it. */
  announce(mover?: Hand, hands?: readonly Hand[]): void {
    const { value, attachment } = this;
    const previous = this.#announced;
    const pulse = this.#feedback.takePulse(value);
    if (pulse && hands) for (const hand of hands) attachment.context?.vibrate(hand, pulse.intensity, pulse.seconds);
    this.#announced = value;
    if (value !== previous && attachment.has('change')) {
      attachment.emit('change', { value, previous, player: mover?.player, hand: mover?.side });
    }
  }

  #put(value: number): void {
    this.value = value;
    this.mount?.place(this.joint.poseAt(pose, value));
  }

  #letBe(coasts: boolean): void {
    this.#freeMotion.start(coasts);
    this.#wakeIfMoving();
  }

  #wakeIfMoving(): void {
    if (this.#freeMotion.moving) this.attachment.context?.wake();
  }
}
