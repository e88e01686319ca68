import { createPose, type Grabbable, type Pose, type Vec3 } from '../../index.js';
import type { Session } from '../session.js';
import { DrawnMotion, Glide } from './glide.js';
import { type Catcher, SlowFlight } from './slow-flight.js';

// After a frame of more seconds than this, nobody sees motion, and so nobody sees a jump.
const LONGEST_FRAME = 0.25;

const pose = createPose();
const velocity: Vec3 = [0, 0, 0];

/** Where a shared object is drawn, when that is not where its body is. */
export class Drawing {
  readonly #glide = new Glide();
  /** The pose after the slow flight too, in the latest frame. */
  readonly #drawn = new DrawnMotion();
  #flight: SlowFlight | undefined;
  /** The time of the frame that was last recorded, and of the one in which that was done. */
  #recorded = Number.NaN;
  #recordedIn = Number.NaN;
  #bypassed = false;

  constructor(
    private readonly object: Grabbable,
    private readonly session: Session,
  ) {}

  get active(): boolean {
    return this.#glide.active || !!this.#flight;
  }

  /** Notes how it was drawn in the frame before. Call it before anything moves the body. */
  record(): void {
    const { object, session } = this;
    const glide = this.#glide;
    const seconds = session.previousTime - this.#recorded;
    const follows = this.#recordedIn === session.previousTime;
    this.#recorded = session.previousTime;
    this.#recordedIn = session.time;
    this.#bypassed = true;
    object.getPose(pose);
    this.#bypassed = false;
    glide.measure(pose, object.getVelocity(velocity));
    if (follows) glide.drawn.follow(glide.apply(pose), seconds);
    else glide.drawn.start(glide.apply(pose), velocity);
    this.#flight?.record(session.previousTime, pose, velocity);
    this.#flight?.apply(pose);
    if (follows) this.#drawn.follow(pose, seconds);
    else this.#drawn.start(pose, velocity);
  }

  /** The body is about to be corrected. */
  glide(): void {
    this.#glide.start();
  }

  /** The flight is over, as at a catch. The drawing goes on from wherever it has got to. */
  land(): void {
    if (!this.#flight) return;
    const drawn = this.#drawn;
    this.#flight = undefined;
    this.#glide.drawn.start(drawn.pose, drawn.velocity, drawn.turn);
    this.#glide.start();
  }

  /** This client's player has caught it in the frame under way, which moves it on from between two steps. */
  catch(): void {
    if (this.#recordedIn !== this.session.time) return;
    this.land();
    this.glide();
    this.advance();
  }

  /** The body has been put somewhere, and should be seen to appear there. */
  snap(): void {
    this.#flight = undefined;
    this.#glide.stop();
    this.#recordedIn = Number.NaN;
  }

  fly(catchers: readonly Catcher[]): void {
    this.land();
    this.#flight = new SlowFlight(this.session.previousTime, catchers);
  }

  /** Call it once the body has been moved for this frame. */
  advance(): void {
    const { object, session } = this;
    if (session.seconds > LONGEST_FRAME) this.snap();
    this.#glide.advance(session.seconds);
    this.#flight?.advance(session.time);
    if (this.#flight?.over) this.#flight = undefined;
    if (this.active) object.adjustDrawing = this.#adjust;
    else this.dispose();
  }

  dispose(): void {
    if (this.object.adjustDrawing === this.#adjust) this.object.adjustDrawing = undefined;
  }

  readonly #adjust = (drawn: Pose): void => {
    if (this.#bypassed) return;
    this.#glide.apply(drawn);
    this.#flight?.apply(drawn);
  };
}
