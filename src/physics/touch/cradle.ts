import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3, ZERO } from '../../math/pose.js';
import type { PhysicsContext } from '../world/context.js';
import { type Body, createMotion, readMotion } from '../world/motion.js';
import type { LooseBodies } from './loose-bodies.js';

// In the player's metres: how far from the middle of the palm a body's centre may lie, and how far off it is seen.
const RADIUS = 0.06;
const RANGE = 0.08;
// A body's underside is measured from this far below the palm, so that one that has sunk in is measured too.
const UNDERSIDE = 0.06;
// The ball of the thumb stands higher than the hollow, and bears whatever is too wide to go in.
const THUMB_RADIUS = 0.029;
// In the player's m/s. What arrives faster is to be caught, and what has sunk in rises no faster than the second.
const FASTEST_ARRIVAL = 2.5;
const RISE_SPEED = 0.25;
// The most sideways force for each newton of support.
const FRICTION = 1.2;
// In seconds: how soon a body settles in the middle and stops spinning.
const SETTLING = 0.1;

const seat = createVec3();
const palmVelocity = createVec3();
const gravity = createVec3();
const relative = createVec3();
const aside = createVec3();
const below = createVec3();
const motion = createMotion();

/**
 * The hollow of an upturned palm. It bears a light body by changing its velocity in each step. A collider could not
 * form under a ball that the fingers have just opened from, and a ball would roll off its flat face.
 */
export class Cradle {
  /** The middle of the palm's skin at the latest frame, the unit direction out of it, and its velocity. */
  readonly position = createVec3();
  readonly normal = createVec3();
  readonly velocity = createVec3();
  /** From `position` to the middle of the ball of the thumb. */
  readonly toThumb = createVec3();
  /** What lies in it. */
  body: Body | undefined;
  /** Present while the body is borne. It is weightless then, or the engine would report it as falling. */
  #restoreWeight: (() => void) | undefined;
  #scale = 1;
  readonly #rigVelocity = createVec3();

  constructor(
    private readonly context: PhysicsContext,
    private readonly loose: LooseBodies,
  ) {}

  /** Called in each frame in which the palm is open and upturned, once its vectors are set. */
  open(rigVelocity: Vec3, scale: number): void {
    this.#scale = scale;
    vec3.copy(this.#rigVelocity, rigVelocity);
    this.context.cradles.add(this);
  }

  close(): void {
    this.context.cradles.delete(this);
    this.body = undefined;
    this.#letFall();
  }

  beforeStep(): void {
    const { clock } = this.context;
    const before = this.body;
    vec3.scale(palmVelocity, this.velocity, clock.speedFactor);
    // `near` takes the rest of the way back to the bodies' time.
    vec3.scaleAndAdd(seat, this.position, palmVelocity, -clock.step);
    const { contacts, count } = this.loose.near(seat, RANGE * this.#scale, this.velocity);
    vec3.scaleAndAdd(seat, seat, palmVelocity, -clock.behind);
    let nearest = 0;
    for (let i = 1; i < count; i++) if (contacts[i].distance < contacts[nearest].distance) nearest = i;
    const body = count ? contacts[nearest].other : undefined;
    if (body !== before) this.#letFall();
    this.body = count && this.#bear(body, body === before) ? body : undefined;
    if (this.body === undefined) this.#letFall();
  }

  #letFall(): void {
    this.#restoreWeight?.();
    this.#restoreWeight = undefined;
  }

  /** Says whether the body is over the palm, and came there as one that is to rest in it. */
  #bear(body: Body, wasBorne: boolean): boolean {
    const { physics, clock } = this.context;
    const { normal } = this;
    const scale = this.#scale;
    readMotion(motion, physics, body);
    physics.getGravity(gravity, body);
    const height = vec3.dot(vec3.subtract(aside, motion.center, seat), normal);
    vec3.scaleAndAdd(aside, aside, normal, -height);
    if (vec3.length(aside) > RADIUS * scale || height < -RADIUS * scale * 0.5) return false;
    vec3.subtract(relative, motion.linear, palmVelocity);
    if (!wasBorne && !this.#isFallingIn()) return false;

    vec3.scaleAndAdd(relative, relative, gravity, clock.step);
    const rising = vec3.dot(relative, normal);
    const support = Math.min(RISE_SPEED * scale, -this.#findGap(body) / clock.step) - rising;
    if (!(support > 0)) {
      this.#letFall();
      return true;
    }
    this.#restoreWeight ??= physics.override(body, 'held');
    vec3.scaleAndAdd(motion.linear, motion.linear, gravity, clock.step);
    vec3.scaleAndAdd(relative, relative, normal, -rising);
    vec3.scaleAndAdd(relative, relative, aside, 1 / SETTLING);
    vec3.scaleAndAdd(
      motion.linear,
      motion.linear,
      relative,
      -Math.min(1, (FRICTION * support) / vec3.length(relative)),
    );
    vec3.scaleAndAdd(motion.linear, motion.linear, normal, support);
    vec3.scale(motion.angular, motion.angular, Math.exp(-clock.step / SETTLING));
    physics.setVelocity(body, motion.linear, motion.angular);
    return true;
  }

  /** A body that stands on a shelf is not scooped up by a hand that reaches for it from below. */
  #isFallingIn(): boolean {
    const { clock } = this.context;
    vec3.scaleAndAdd(below, motion.linear, this.#rigVelocity, -clock.speedFactor);
    const falls = vec3.dot(below, gravity) > (vec3.squaredLength(gravity) * clock.step) / 2;
    return falls && vec3.length(relative) < FASTEST_ARRIVAL * Math.sqrt(this.#scale);
  }

  /** From the palm to the body's underside. */
  #findGap(body: Body): number {
    const depth = UNDERSIDE * this.#scale;
    vec3.scaleAndAdd(below, vec3.add(below, seat, aside), this.normal, -depth);
    const overHollow = this.#gapTo(body, depth);
    vec3.add(below, seat, this.toThumb);
    return Math.min(overHollow, this.#gapTo(body, THUMB_RADIUS * this.#scale));
  }

  /** From a sphere at `below` to the body. */
  #gapTo(body: Body, radius: number): number {
    const { contacts, count } = this.loose.near(below, radius + RANGE * this.#scale, ZERO);
    let gap = Number.POSITIVE_INFINITY;
    for (let i = 0; i < count; i++) if (contacts[i].other === body) gap = Math.min(gap, contacts[i].distance - radius);
    return gap;
  }
}
