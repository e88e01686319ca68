import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, turnBetween, type Vec3 } from '../../math/pose.js';
import { outwardAt } from '../../shape/outward.js';
import type { Solid } from '../../shape/shape.js';
import { pushToSpeed } from '../world/impulse.js';
import { velocityAt } from '../world/motion.js';
import type { DriveMethod, DriveState } from './drive-state.js';

// Per second. Faster would make a body ring, since its joint takes up part of every pull.
const CLOSING_RATE = 20;
const MAX_CLOSING_SHARE = 0.5;
const MAX_CLOSING_SPEED = 2;
// Anything smaller, such as a knob, is also turned by the wrist, which gives it this share of the spin that it lacks.
const KNOB_RADIUS = 0.1;
const KNOB_SPIN_SHARE = 0.7;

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
 * Pulls a jointed body by the place where it is held, and leaves the rest to its joint: a door turns although the
 * wrist does not. The body is drawn where it is, and is let go from there.
 */
export class Pull implements DriveMethod {
  readonly sweeps = false;
  readonly stalledSteps = 0;
  readonly striking = false;

  constructor(private readonly state: DriveState) {}

  step(): number {
    const { swept, motion, stepStart, stepEnd, grip, breakForce } = this.state;
    const { body, solid } = swept;
    const { physics, clock } = swept.context;
    fromLocal(hand, stepEnd, grip);
    vec3.subtract(gap, fromLocal(vector, stepStart, grip), fromLocal(point, motion.pose, grip));
    const stretch = vec3.length(gap);

    if (solid.radius < KNOB_RADIUS) {
      turnBetween(change, motion.pose.orientation, stepEnd.orientation);
      vec3.lerp(motion.angular, motion.angular, vec3.scale(change, change, CLOSING_RATE), KNOB_SPIN_SHARE);
      physics.setVelocity(body, motion.linear, motion.angular);
    }
    vec3.scale(change, vec3.subtract(change, hand, fromLocal(vector, stepStart, grip)), 1 / clock.step);
    vec3.scale(gap, gap, Math.min(CLOSING_RATE, MAX_CLOSING_SHARE / clock.step, MAX_CLOSING_SPEED / stretch));
    vec3.subtract(change, vec3.add(change, change, gap), velocityAt(vector, motion, point));
    const lacking = vec3.length(change);
    fromLocal(point, motion.pose, findPullPoint(point, solid, grip, swept.innerRadius));
    velocityAt(gap, motion, point);
    // Axis by axis, since the edge of a door is far easier to move one way than another.
    for (let axis = 0; axis < 3; axis++) {
      vec3.zero(vector)[axis] = 1;
      const part = vec3.dot(vec3.transformQuat(vector, vector, motion.pose.orientation), change);
      vec3.scale(vector, vector, Math.sign(part));
      const maxImpulse = (breakForce * clock.step * Math.abs(part)) / lacking;
      if (part) pushToSpeed(physics, body, point, vector, vec3.dot(gap, vector) + Math.abs(part), maxImpulse);
    }
    return stretch;
  }

  restart(): void {}

  prepareDrawing(): void {}

  adjustDrawnPose(pose: Pose): Pose {
    return pose;
  }

  moveForRelease(): boolean {
    return false;
  }
}
