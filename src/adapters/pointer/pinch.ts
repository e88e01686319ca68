import { vec3 } from 'gl-matrix';
import { type HandInput, type InputFrame, SIDES } from '../../input/frame.js';
import { createPose, createVec3, fromLocal, toTracking, type Vec3 } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import type { Pick } from './pick.js';
import type { PointerView } from './view.js';

// In the player's metres: how far apart the hands begin. They go no more than so many times nearer or farther.
const FIRST_SPAN = 0.2;
const MOST_FACTOR = 16;
const FOLLOW_SECONDS = 0.04;
const IDLE_SECONDS = 0.3;

const pose = /* @__PURE__ */ createPose();

/** Two hands that a mouse wheel spreads on one place of an object. They are plain input, so a recording has them too. */
export class WheelPinch {
  readonly #center = createVec3();
  readonly #hands = SIDES.map((): HandInput => ({ ...createPose(), source: 'pointer', trigger: 1 }));
  #steps = 0;
  #factor = 1;
  #wanted = 1;
  #idle = 0;
  #open = false;

  constructor({ object, point }: Pick, view: PointerView) {
    toTracking(this.#center, view.rig, fromLocal(this.#center, object.getPose(pose), point));
  }

  spread(factor: number): void {
    this.#wanted = clamp(this.#wanted * factor, 1 / MOST_FACTOR, MOST_FACTOR);
    this.#idle = 0;
  }

  end(): void {
    this.#idle = Infinity;
  }

  /** Writes both hands into the frame. Returns false, and leaves them out, once it is over. */
  advance(frame: InputFrame, seconds: number): boolean {
    const over = this.#open;
    // They close where they are sure to reach the object, and only then take their places.
    const step = this.#steps++;
    if (step > 1) this.#factor += (this.#wanted - this.#factor) * (1 - Math.exp(-seconds / FOLLOW_SECONDS));
    this.#idle += seconds;
    this.#open = step > 1 && this.#idle > IDLE_SECONDS;
    for (const [i, hand] of this.#hands.entries()) {
      (vec3.copy(hand.position, this.#center) as Vec3)[0] += step && (i - 0.5) * FIRST_SPAN * this.#factor;
      hand.trigger = +!this.#open;
      frame[SIDES[i]] = over ? undefined : hand;
    }
    return !over;
  }
}
