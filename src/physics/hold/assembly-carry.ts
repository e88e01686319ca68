import { vec3 } from 'gl-matrix';
import { createVec3, type Pose, type Vec3 } from '../../math/pose.js';
import { findContents } from '../assembly/contents.js';
import { findRigidParts } from '../assembly/joints.js';
import type { Passer } from '../world/exclusions.js';
import { createMotion, readMotion, type Twist } from '../world/motion.js';
import { areWithin } from '../world/neighbours.js';
import { addBallast, type Ballast } from './ballast.js';
import { Carry } from './carry.js';
import type { DriveState } from './drive-state.js';

// A part goes on passing through an excluded body until they are this many metres apart.
const NEAR_DISTANCE = 0.01;

const held = createMotion();
const part = createMotion();
const spinChange = createVec3();
const change = createVec3();

/**
 * Carries a body that has others jointed to it, such as a flail. Only the held body is driven, and the engine brings
 * the rest along. It is drawn where it is and let go from there, so that it never parts from them.
 */
export class AssemblyCarry extends Carry {
  protected override readonly mayTeleportOnImpact = false;
  readonly #ballast: Ballast;
  readonly #passers: Passer[];

  constructor(
    state: DriveState,
    private readonly partsMass: number,
  ) {
    super(state);
    const { body, parts, context } = state.swept;
    this.#ballast = addBallast(state, partsMass);
    this.drivenMass += this.#ballast.mass;
    this.addedInertia = this.#ballast.inertia;
    state.swept.rigidParts = findRigidParts(context, body, parts);
    this.#passers = parts.map((jointed) => ({
      body: jointed,
      isNear: (other) => areWithin(context.physics, jointed, other, NEAR_DISTANCE),
    }));
    for (const passer of this.#passers) context.exclusions.begin(passer);
  }

  override get carriedMass(): number {
    return this.state.mass + this.partsMass;
  }

  override prepareDrawing(): void {}

  override adjustDrawnPose(pose: Pose): Pose {
    return pose;
  }

  /** Every part gets the same change of velocity as the held body, so the ball of a flail keeps its swing. */
  override release(_pose: Pose, { linear, angular }: Twist): boolean {
    const { body, parts, context } = this.state.swept;
    const { physics } = context;
    readMotion(held, physics, body);
    vec3.scale(spinChange, vec3.subtract(spinChange, angular, held.angular), this.#ballast.spinShare);
    for (const other of [...parts, ...findContents(this.state.swept, parts)]) {
      context.velocityOverrides.end(other);
      readMotion(part, physics, other);
      vec3.cross(change, spinChange, vec3.subtract(change, part.center, held.center));
      vec3.subtract(change, vec3.add(change, change, linear), held.linear);
      vec3.add(part.angular, part.angular, spinChange);
      physics.setVelocity(other, vec3.add(change, change, part.linear) as Vec3, part.angular);
    }
    return false;
  }

  override end(): void {
    this.state.swept.rigidParts = [];
    this.#ballast.remove();
    for (const passer of this.#passers) this.state.swept.context.exclusions.end(passer);
  }
}
