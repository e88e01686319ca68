import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, type Pose, type Quat, type Vec3 } from '../../index.js';

// A body that has been put somewhere is not drawn between steps until it has had one, which may take two frames.
const COASTING_FRAMES = 2;
/** A drawing that catches up with its body gains speed by this many m/s² at most. */
export const ACCELERATION = 60;
// The gap closes ever faster, and at the last with this time constant.
const CLOSING_SECONDS = 0.05;
const TURNING_SECONDS = 0.08;
// In metres. A smaller gap is closed, and a wider one is no correction but another place.
const CLOSED_GAP = 0.0005;
const WIDEST_GAP = 8;

const UNTURNED: Quat = [0, 0, 0, 1];
const inverse: Quat = [0, 0, 0, 1];
const relative: Vec3 = [0, 0, 0];

/** How something has just been drawn: where, how fast, and by what turn since the frame before. */
export class DrawnMotion {
  readonly pose = createPose();
  readonly velocity: Vec3 = [0, 0, 0];
  readonly turn: Quat = [0, 0, 0, 1];

  start(pose: Pose, velocity: Vec3, turn = UNTURNED): void {
    copyPose(this.pose, pose);
    vec3.copy(this.velocity, velocity);
    quat.copy(this.turn, turn);
  }

  follow(pose: Pose, seconds: number): void {
    vec3.scale(this.velocity, vec3.subtract(this.velocity, pose.position, this.pose.position), 1 / seconds);
    quat.multiply(this.turn, pose.orientation, quat.conjugate(inverse, this.pose.orientation));
    quat.normalize(this.turn, this.turn);
    copyPose(this.pose, pose);
  }
}

/** Hides a body's jump. The drawing goes on as it was going, and then closes the gap to the body. */
export class Glide {
  /** The pose after this, in the latest frame. */
  readonly drawn = new DrawnMotion();
  /** The pose to draw while coasting, and what is added to the body's afterwards. */
  readonly #coasted = createPose();
  readonly #gap = createPose();
  #phase: 'none' | 'coasting' | 'closing' = 'none';
  #coastingFrames = 0;
  #closingSpeed = 0;

  get active(): boolean {
    return this.#phase !== 'none' || this.#coastingFrames > 0;
  }

  start(): void {
    this.#coastingFrames = COASTING_FRAMES;
  }

  stop(): void {
    this.#phase = 'none';
    this.#coastingFrames = 0;
  }

  /** Measures the gap that coasting has left to a body that was drawn at `body` and moves at `velocity`. */
  measure(body: Pose, velocity: Vec3): void {
    if (this.#phase !== 'coasting') return;
    const { position, orientation } = this.#gap;
    vec3.subtract(position, this.#coasted.position, body.position);
    quat.multiply(orientation, this.#coasted.orientation, quat.conjugate(inverse, body.orientation));
    vec3.subtract(relative, velocity, this.drawn.velocity);
    this.#closingSpeed = Math.max(0, vec3.dot(relative, position) / vec3.length(position) || 0);
  }

  advance(seconds: number): void {
    if (this.#coastingFrames > 0) {
      const { pose, velocity, turn } = this.drawn;
      this.#coastingFrames--;
      this.#phase = 'coasting';
      vec3.scaleAndAdd(this.#coasted.position, pose.position, velocity, seconds);
      quat.multiply(this.#coasted.orientation, turn, pose.orientation);
    } else if (this.#phase !== 'none') this.#close(seconds);
  }

  apply(pose: Pose): Pose {
    if (this.#phase === 'coasting') copyPose(pose, this.#coasted);
    else if (this.#phase === 'closing') {
      vec3.add(pose.position, pose.position, this.#gap.position);
      quat.multiply(pose.orientation, this.#gap.orientation, pose.orientation);
    }
    return pose;
  }

  #close(seconds: number): void {
    const { position, orientation } = this.#gap;
    const gap = vec3.length(position);
    this.#closingSpeed = Math.min(this.#closingSpeed + ACCELERATION * seconds, gap / CLOSING_SECONDS);
    vec3.scale(position, position, Math.max(0, 1 - (this.#closingSpeed * seconds) / gap) || 0);
    quat.slerp(orientation, UNTURNED, orientation, Math.exp(-seconds / TURNING_SECONDS));
    quat.normalize(orientation, orientation);
    const closed = gap < CLOSED_GAP && Math.abs(orientation[3]) > 1 - 1e-6;
    this.#phase = closed || gap > WIDEST_GAP ? 'none' : 'closing';
  }
}
