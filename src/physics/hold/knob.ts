import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createQuat, createVec3, fromLocal, turnBetween, type Vec3 } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import type { DriveState } from './drive-state.js';

// In the player's metres. A body that reaches less far from its centre of mass is turned by the wrist.
const KNOB_RADIUS = 0.15;
// A hand that is nearer than this to the centre does not go round it in any useful sense.
const SHORTEST_ARM = 0.02;
// In radians. Going round the centre counts only by what exceeds this, so that an unsteady hand turns nothing.
const ORBIT_DEAD_ZONE = 0.1;
// Per second: how fast a missing turn is made up. A body that has turned farther than the hand is brought back only
// gently, since a lever may have been turned by the pull.
const TURN_RATE = 20;
const RETURN_RATE = 3;
// In radians. A larger error, as against a joint's limit, turns the body no harder.
const MAX_ERROR = 1;
// The share of the missing spin that is given in one step.
const SPIN_SHARE = 0.7;

const arm = createVec3();
const turn = createVec3();
const spin = createVec3();
const center = createVec3();
const intoBody = createQuat();

export const isKnob = ({ swept, scale }: DriveState): boolean =>
  swept.solid.radius - vec3.length(swept.centerOfMass) < KNOB_RADIUS * scale;

/**
 * Turns a small anchored body, such as a knob, a key or a lever handle. A hand may roll in place beside the axis, or go
 * round the axis with a stiff wrist, or do both at once. So about each axis the larger of those two angles is followed.
 * Angles are summed in the body's own frame, where a hinge's axis stays put, and may span many turns.
 */
export class KnobTurner {
  readonly #wristAngle = createVec3();
  readonly #orbitAngle = createVec3();
  readonly #wantedAngle = createVec3();
  readonly #bodyAngle = createVec3();
  readonly #lastBody = createPose();
  readonly #lastHand = createPose();
  readonly #lastArm = createVec3();
  #started = false;

  constructor(private readonly state: DriveState) {}

  /** Sets the body's spin for the coming step. */
  step(): void {
    const { motion, swept } = this.state;
    this.#sumAngles();
    for (let axis = 0; axis < 3; axis++) {
      const wrist = this.#wristAngle[axis];
      const orbit = this.#orbitAngle[axis];
      const extra = Math.max(wrist, orbit, 0) + Math.min(wrist, orbit, 0) - wrist;
      const wanted = wrist + extra - clamp(extra, -ORBIT_DEAD_ZONE, ORBIT_DEAD_ZONE);
      const error = clamp(wanted - this.#bodyAngle[axis], -MAX_ERROR, MAX_ERROR);
      const rate = error * this.#bodyAngle[axis] < 0 ? RETURN_RATE : TURN_RATE;
      spin[axis] = (wanted - this.#wantedAngle[axis]) / swept.context.clock.step + rate * error;
      this.#wantedAngle[axis] = wanted;
    }
    vec3.lerp(motion.angular, motion.angular, vec3.transformQuat(spin, spin, motion.pose.orientation), SPIN_SHARE);
    swept.context.physics.setVelocity(swept.body, motion.linear, motion.angular);
  }

  #sumAngles(): void {
    const { motion, stepStart, grip, scale, swept } = this.state;
    vec3.subtract(arm, fromLocal(arm, stepStart, grip), fromLocal(center, motion.pose, swept.centerOfMass));
    quat.conjugate(intoBody, motion.pose.orientation);
    if (this.#started) {
      const span = Math.max(vec3.length(arm) * vec3.length(this.#lastArm), (SHORTEST_ARM * scale) ** 2);
      this.#add(this.#orbitAngle, vec3.scale(turn, vec3.cross(turn, this.#lastArm, arm), 1 / span) as Vec3);
      this.#add(this.#wristAngle, turnBetween(turn, this.#lastHand.orientation, stepStart.orientation));
      this.#add(this.#bodyAngle, turnBetween(turn, this.#lastBody.orientation, motion.pose.orientation));
    }
    this.#started = true;
    vec3.copy(this.#lastArm, arm);
    copyPose(this.#lastHand, stepStart);
    copyPose(this.#lastBody, motion.pose);
  }

  #add(angle: Vec3, inWorld: Vec3): void {
    vec3.add(angle, angle, vec3.transformQuat(inWorld, inWorld, intoBody));
  }
}
