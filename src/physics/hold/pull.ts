import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { outwardAt } from '../../shape/outward.js';
import type { Solid } from '../../shape/shape.js';
import { pushToSpeed } from '../world/impulse.js';
import { readMotion, type Twist, velocityAt } from '../world/motion.js';
import { addBallast, type Ballast } from './ballast.js';
import type { DriveMethod, DriveState } from './drive-state.js';
import { isKnob, KnobTurner } from './knob.js';

// Per second, as a share of the gap in one step, and in the player's m/s. Faster would make a body ring, since its joint
// takes up part of every pull.
const CLOSING_RATE = 20;
const MAX_CLOSING_SHARE = 0.5;
const MAX_CLOSING_SPEED = 2;
// A knob is pulled at its centre, which may move the grip twice as far, so it gets this share of the pull.
const KNOB_PULL_SHARE = 0.5;
// In the player's metres. Ballast that is this compact still lets a handle turn.
const BALLAST_GYRATION_RADIUS = 0.03;
// A body that lagged far behind the hand is not flung more than this many times faster than it was going.
const MAX_RELEASE_FACTOR = 2;

const hand = createVec3();
const point = createVec3();
const gap = createVec3();
const change = createVec3();
const vector = createVec3();

/** The point just under the surface nearest to `grip`. A pull from outside a thin rod would mostly spin it. */
function findPullPoint(out: Vec3, solid: Solid, grip: Vec3, depth: number): Vec3 {
  vec3.scaleAndAdd(out, grip, outwardAt(vector, solid, grip), -Math.max(0, solid.distance(grip) + depth));
  return out;
}

/**
 * Pulls an anchored body by the place where it is held, and leaves the rest to its joints: a door turns although the
 * wrist does not. The body is drawn where it is, and is let go from there.
 */
export class Pull implements DriveMethod {
  readonly sweeps = false;
  readonly stalledSteps = 0;
  readonly striking = false;
  readonly #knobTurner: KnobTurner;
  readonly #ballast: Ballast;

  constructor(
    private readonly state: DriveState,
    partsMass: number,
  ) {
    this.#knobTurner = new KnobTurner(state);
    this.#ballast = addBallast(state, partsMass, BALLAST_GYRATION_RADIUS * state.scale);
  }

  get carriedMass(): number {
    return this.state.mass;
  }

  step(): number {
    const { swept, motion, stepStart, stepEnd, grip, scale } = this.state;
    const { step } = swept.context.clock;
    const knob = isKnob(this.state);
    if (knob) this.#knobTurner.step();
    fromLocal(hand, stepStart, grip);
    vec3.subtract(gap, hand, fromLocal(point, motion.pose, grip));
    const stretch = vec3.length(gap);
    const closingRate = Math.min(CLOSING_RATE, MAX_CLOSING_SHARE / step, (MAX_CLOSING_SPEED * scale) / stretch);
    vec3.scale(change, vec3.subtract(change, fromLocal(change, stepEnd, grip), hand), 1 / step);
    vec3.subtract(change, vec3.scaleAndAdd(change, change, gap, closingRate), velocityAt(vector, motion, point));
    if (knob) {
      // A pull at the grip would work against the wrist, wherever the hand is off the axis.
      this.#changeVelocityAt(motion.center, vec3.scale(change, change, KNOB_PULL_SHARE) as Vec3);
    } else {
      findPullPoint(point, swept.solid, grip, swept.innerRadius);
      this.#changeVelocityAt(fromLocal(point, motion.pose, point), change);
    }
    return stretch;
  }

  teleport(): void {}

  skipTo(): void {}

  prepareDrawing(): void {}

  adjustDrawnPose(pose: Pose): Pose {
    return pose;
  }

  /** The joints know best which way the body can go, so it keeps its own motion, scaled to the hand's at the grip. */
  release(_pose: Pose, { linear, angular }: Twist, rest: Vec3): boolean {
    if (isKnob(this.state)) return false;
    const { swept, motion, grip } = this.state;
    readMotion(motion, swept.context.physics, swept.body);
    const own = vec3.subtract(gap, velocityAt(gap, motion, fromLocal(point, motion.pose, grip)), rest);
    const share = vec3.dot(vec3.subtract(change, linear, rest), own) / vec3.squaredLength(own) || 0;
    const factor = clamp(share, 0, MAX_RELEASE_FACTOR);
    vec3.lerp(linear, rest, motion.linear, factor);
    vec3.scale(angular, motion.angular, factor);
    return false;
  }

  end(): void {
    this.#ballast.remove();
  }

  /** Goes axis by axis, since the edge of a door is far easier to move one way than another. */
  #changeVelocityAt(at: Vec3, by: Vec3): void {
    const { swept, motion, maxForce } = this.state;
    const { physics, clock } = swept.context;
    const total = vec3.length(by);
    const velocity = velocityAt(gap, motion, at);
    for (let axis = 0; axis < 3; axis++) {
      vec3.zero(vector)[axis] = 1;
      const part = vec3.dot(vec3.transformQuat(vector, vector, motion.pose.orientation), by);
      vec3.scale(vector, vector, Math.sign(part));
      const maxImpulse = (maxForce * clock.step * Math.abs(part)) / total;
      if (part) pushToSpeed(physics, swept.body, at, vector, vec3.dot(velocity, vector) + Math.abs(part), maxImpulse);
    }
  }
}
