import { vec3 } from 'gl-matrix';
import { blendPoses, copyPose, createPose, type Player, type Pose, type Vec3 } from '../../index.js';
import { ACCELERATION } from './glide.js';

/** Someone who might catch a throw. */
export interface Catcher {
  readonly player: Player;
  /** How many seconds later than the flight itself their catch would be seen here. */
  lateness(): number;
}

interface Sample {
  time: number;
  pose: Pose;
  velocity: Vec3;
}

// In the catcher's metres: a flight that passes this near to a hand is meant for it.
const REACH = 1;
// Seconds after the release. The catcher is chosen between the first two, and is no sooner than the third.
const CHOOSE_FROM = 0.04;
const CHOOSE_UNTIL = 0.2;
const SHORTEST_FLIGHT = 0.25;
const LOOK_AHEAD = 2.5;
const LOOK_STEP = 0.02;
const ACCELERATION_SAMPLES = 8;
// The least and greatest rates at which the flight is drawn, and the seconds in which the rate changes.
const SLOWEST = 0.3;
const FASTEST = 1.2;
const RATE_SECONDS = 0.05;
// Once the drawing is this many seconds behind, it waits for no catch.
const LONGEST_DELAY = 1.2;

const point: Vec3 = [0, 0, 0];
const acceleration: Vec3 = [0, 0, 0];
const place = createPose();
const rig = createPose();

/**
 * A catch is judged by the catcher, so everyone else learns of it late. Drawn at its true speed, the ball would fly past
 * the hand and then come back. So it is drawn along the same path more slowly, and arrives as the catch is seen.
 */
export class SlowFlight {
  /** How many seconds the drawing is behind the body. */
  #delay = 0;
  #rate = 1;
  #now: number;
  #catcher: Catcher | undefined;
  readonly #samples: Sample[] = [];
  /** What the latest search found: how near the flight comes to a hand, in reaches, and when. */
  readonly #nearest = { distance: Infinity, time: 0 };

  constructor(
    private readonly startTime: number,
    private readonly catchers: readonly Catcher[],
  ) {
    this.#now = startTime;
  }

  get over(): boolean {
    return !this.#catcher && this.#delay === 0 && this.#now - this.startTime > CHOOSE_UNTIL;
  }

  /** Where it would have been drawn in the frame at `time`. */
  record(time: number, pose: Pose, velocity: Vec3): void {
    const samples = this.#samples;
    samples.push({ time, pose: copyPose(createPose(), pose), velocity: [...velocity] });
    while (samples.length > ACCELERATION_SAMPLES && samples[1].time < time - this.#delay) samples.shift();
  }

  advance(now: number): void {
    const seconds = now - this.#now;
    const age = now - this.startTime;
    if (this.#samples.length > 1 && age >= CHOOSE_FROM && age <= CHOOSE_UNTIL) this.#choose();
    const change = (this.#findRate() - this.#rate) * Math.min(1, seconds / RATE_SECONDS);
    const shown = this.#samples[this.#findShown()];
    const speed = shown ? vec3.length(shown.velocity) : 0;
    this.#rate += change * speed > ACCELERATION * seconds ? (ACCELERATION * seconds) / speed : change;
    this.#delay = Math.max(0, this.#delay + (1 - this.#rate) * seconds);
    this.#now = now;
  }

  /** `pose` is where it would be drawn now. */
  apply(pose: Pose): Pose {
    const samples = this.#samples;
    const time = this.#now - this.#delay;
    if (this.#delay === 0 || samples.length === 0) return pose;
    const index = this.#findShown();
    const from = samples[index];
    const to = samples[index + 1];
    const share = (time - from.time) / ((to?.time ?? this.#now) - from.time);
    return blendPoses(pose, from.pose, to?.pose ?? pose, Math.max(0, share || 0));
  }

  /** The index of the latest sample that the drawing has got to. */
  #findShown(): number {
    let index = this.#samples.length - 1;
    while (index > 0 && this.#samples[index].time > this.#now - this.#delay) index--;
    return index;
  }

  #choose(): void {
    let least = 1;
    this.#catcher = undefined;
    for (const catcher of this.catchers) {
      const { distance } = this.#search(catcher.player);
      if (distance < least) [least, this.#catcher] = [distance, catcher];
    }
    if (this.#catcher?.lateness() === 0) this.#catcher = undefined;
  }

  #findRate(): number {
    if (!this.#catcher) return this.#delay > 0 ? FASTEST : 1;
    const { distance, time } = this.#search(this.#catcher.player);
    const remaining = time - (this.#now - this.#delay);
    const owed = Math.min(LONGEST_DELAY, this.#catcher.lateness()) - this.#delay;
    const overdue = this.#delay > LONGEST_DELAY || this.#now - this.startTime > LOOK_AHEAD + LONGEST_DELAY;
    if (distance > 1 || overdue) this.#catcher = undefined;
    // Once it has passed the hand, a catch may still be a moment away.
    if (remaining <= LOOK_STEP) return this.#rate;
    return Math.min(FASTEST, Math.max(SLOWEST, remaining / Math.max(LOOK_STEP, remaining + owed)));
  }

  /** A mouse has no hand until it presses, so its place is the head's. */
  #search(player: Player): { distance: number; time: number } {
    const reach = REACH * player.getRig(rig).scale;
    this.#nearest.distance = Infinity;
    if (player.left.tracked) this.#searchNear(player.left.getPose(place).position, reach);
    if (player.right.tracked) this.#searchNear(player.right.getPose(place).position, reach);
    if (this.#nearest.distance > 1 && player.getHead(place)) this.#searchNear(place.position, reach);
    return this.#nearest;
  }

  /** Along what the body has flown, and then along the arc that it is on. */
  #searchNear(hand: Vec3, reach: number): void {
    const samples = this.#samples;
    for (const { pose, time } of samples) this.#consider(vec3.distance(pose.position, hand) / reach, time);
    const last = samples[samples.length - 1];
    const earlier = samples[Math.max(0, samples.length - ACCELERATION_SAMPLES)];
    vec3.subtract(acceleration, last.velocity, earlier.velocity);
    vec3.scale(acceleration, acceleration, 1 / (last.time - earlier.time));
    for (let ahead = LOOK_STEP; ahead < LOOK_AHEAD; ahead += LOOK_STEP) {
      vec3.scaleAndAdd(point, last.velocity, acceleration, ahead / 2);
      vec3.scaleAndAdd(point, last.pose.position, point, ahead);
      this.#consider(vec3.distance(point, hand) / reach, last.time + ahead);
    }
  }

  #consider(distance: number, time: number): void {
    if (!(distance < this.#nearest.distance) || time < this.startTime + SHORTEST_FLIGHT) return;
    this.#nearest.distance = distance;
    this.#nearest.time = time;
  }
}
