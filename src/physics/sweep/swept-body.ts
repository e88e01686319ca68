import { vec3 } from 'gl-matrix';
import { createVec3, type Pose, type Vec3, ZERO } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import type { Solid } from '../../shape/shape.js';
import { createSolid } from '../../shape/solid.js';
import type { PhysicsContext } from '../world/context.js';
import type { Body } from '../world/motion.js';
import { areWithin } from '../world/neighbours.js';
import type { ContactList } from './contact-list.js';

// In metres. The lower bound limits a sweep's work, and the upper one keeps its contact planes close to the surfaces.
const MIN_INNER_RADIUS = 0.004;
const MAX_INNER_RADIUS = 0.05;
const NEAR_DISTANCE = 0.01;

/** A body, with the measures that sweeping it through its world needs. */
export class SweptBody {
  solid: Solid;
  /** In the body's own frame. */
  readonly centerOfMass: Vec3 = createVec3();
  /** The bodies that are jointed to it, while it is held. Its sweeps pass through those. */
  parts: readonly Body[] = [];
  /** Those of them that turn with it, and so are swept along with it. */
  rigidParts: readonly Body[] = [];
  /** False while it is held with a locked axis of rotation, so that its sweeps do not tilt it. */
  canTurn = true;
  /** The size of the player who last held it. */
  rigScale = 1;

  constructor(
    readonly context: PhysicsContext,
    readonly body: Body,
  ) {
    this.solid = createSolid(context.physics.getShape(body));
    context.physics.getCenterOfMass(this.centerOfMass, body);
  }

  /** Reads its colliders again. */
  reshape(): void {
    if (!this.alive) return;
    this.solid = createSolid(this.context.physics.getShape(this.body));
    this.context.physics.getCenterOfMass(this.centerOfMass, this.body);
  }

  get alive(): boolean {
    return this.context.physics.exists(this.body);
  }

  /** Half the thickness of its thinnest part: how far it can sink into something and still be pushed back out. */
  get innerRadius(): number {
    return clamp(this.solid.depth, MIN_INNER_RADIUS, MAX_INNER_RADIUS);
  }

  /** The most that a turn of one radian about the centre of mass moves its outline. */
  get turnRadius(): number {
    return vec3.length(this.centerOfMass) + (this.solid.shape.type === 'sphere' ? 0 : this.solid.radius);
  }

  /** Moves it there at once, and gives it a velocity with no spin. */
  teleport(pose: Pose, velocity: Vec3 = ZERO): void {
    this.context.physics.setPose(this.body, pose);
    this.context.physics.setVelocity(this.body, velocity, ZERO);
  }

  /** Lists what would be within `range` of it, were it at `pose`. Bodies that do not `count` may be left out. */
  findContacts(
    out: ContactList,
    pose: Pose,
    range: number,
    counts?: (other: Body | undefined) => boolean,
  ): ContactList {
    out.count = 0;
    this.context.physics.findContacts(this.body, pose, this.solid.radius, range, out.add, counts);
    return out;
  }

  passesThrough(other: Body | undefined): boolean {
    const { exclusions, attachments } = this.context;
    return (
      exclusions.passesThrough(this.body, other) ||
      attachments.areAttached(this.body, other) ||
      this.parts.includes(other)
    );
  }

  /** Whether it overlaps another body now, or nearly does. */
  isNear(other: Body): boolean {
    return areWithin(this.context.physics, this.body, other, NEAR_DISTANCE, this.solid.radius);
  }
}
