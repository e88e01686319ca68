import type { Pose, Vec3 } from '../math/pose.js';
import type { Shape } from '../shape/shape.js';

/** The nearest points of a body and one neighbouring collider. The port may reuse it once the visitor returns. */
export interface Contact<Body> {
  /** Undefined for a collider that has no body. */
  other: Body | undefined;
  /** Tells one collider from another, in an engine where a body may have several. */
  collider?: unknown;
  /** Negative where they overlap. */
  distance: number;
  /** On the surface of the body asked about. */
  point: Vec3;
  /** The unit direction in which that body would move away from the other. */
  normal: Vec3;
}

/**
 * All that handfeel asks of a physics engine. Vectors are in right-handed world space unless said otherwise. Only
 * `getShape` and `exists` are given a body that may be gone, but an undoing may be called after its body has gone.
 */
export interface Physics<Body> {
  /** How near two bodies must be for the engine to see that they will meet in a step. Infinity if it always does. */
  getForesight(): number;
  /** The length in seconds of the steps that `step` makes. */
  getTimestep(): number;
  step(): void;
  /** The length of the coming step, for an engine that knows better than the app, which said `seconds`. */
  checkStep?(seconds: number): number;
  /** The world's gravity, or as much of it as acts on `body`. */
  getGravity(out: Vec3, body?: Body): void;
  /** Visits at least every body that the last step moved. */
  forEachAwake(visit: (body: Body) => void): void;

  /** Whether this is a body that is in this world now. */
  exists(body: Body): boolean;
  /** Called as a body is added, before `getShape`, for an engine that must mend something about it. */
  prepare?(body: Body): void;
  /** In the body's own frame. Throws, naming the remedy, for anything that cannot be held. */
  getShape(body: Body): Shape;
  /** No part of it is farther than this from its origin. It is asked in each step of awake bodies that were not added. */
  getRadius?(body: Body): number;
  getMass(body: Body): number;
  /** In the body's own frame. */
  getCenterOfMass(out: Vec3, body: Body): void;
  isDynamic(body: Body): boolean;
  /** For an engine that can switch a body off. */
  isEnabled?(body: Body): boolean;
  /** Whether a joint or a locked axis keeps it from moving freely. */
  isJointed(body: Body): boolean;
  /**
   * Visits the body at the other end of each of its joints, or undefined for a joint to the world itself. `rigid`
   * says that the joint lets neither body turn against the other, as a weld or a slider does. The visitor does not call
   * the port. Without this member, every body that `isJointed` counts as anchored to the world.
   */
  forEachJoint?(body: Body, visit: (other: Body | undefined, rigid?: boolean) => void): void;
  /** Writes 1 for each world axis that it may move along or turn about, and 0 for a locked one. Goes with `forEachJoint`. */
  getFreeAxes?(linear: Vec3, angular: Vec3, body: Body): void;
  /**
   * Adds kilograms at its centre of mass, and inertia in kg m² about every axis, so that a light body can move the heavy
   * ones that are jointed to it. Returns the undoing.
   */
  addBallast?(body: Body, mass: number, inertia: number): () => void;
  getPose(out: Pose, body: Body): void;
  /**
   * The position of `getPose` alone, for an engine that has a quicker way to it. It is given only bodies that
   * `forEachAwake` has just visited, with no check that they exist.
   */
  getPosition?(out: Vec3, body: Body): void;
  /** Moves it at once, and keeps its velocity. */
  setPose(body: Body, pose: Pose): void;
  /** Of its centre of mass. */
  getVelocity(linear: Vec3, angular: Vec3, body: Body): void;
  /** Also wakes it. */
  setVelocity(body: Body, linear: Vec3, angular: Vec3): void;
  /** Changes its velocity at once. */
  applyImpulse(body: Body, impulse: Vec3, point: Vec3): void;
  /**
   * Has the engine's continuous collision detection keep it from passing through still bodies, and through others that
   * have it on. Returns the undoing, or undefined where that would spoil how the body moves.
   */
  enableCcd?(body: Body): (() => void) | undefined;
  /** Makes it dynamic, weightless and undamped (`held`) or kinematic (`pinned`). Returns the undoing. */
  override(body: Body, mode: 'held' | 'pinned'): () => void;
  /**
   * Lets `body` pass through `excluded`. Returns the undoing. The reason is `carrier` for a pinned body and the body
   * that its socket rides on, so that an engine that separates by groups can use another group.
   */
  separate(body: Body, excluded: Body, reason?: 'carrier'): () => void;

  /** A dynamic, weightless box for a palm. A world with nothing to push need not make one. */
  createBox(halfExtents: Vec3, mass: number): Body | undefined;
  remove(box: Body): void;

  /**
   * Visits whatever `body` could collide with that would be within `range` of its surface, were it at `pose`. No part
   * of the body is farther than `radius` from its origin. The visitor does not call the port. To save work, a port may
   * first ask `counts` of each body that might be in range, and leave out the others. That may read bodies through the
   * port. A port with `getRadius` must ask.
   */
  findContacts(
    body: Body,
    pose: Pose,
    radius: number,
    range: number,
    visit: (contact: Contact<Body>) => void,
    counts?: (other: Body | undefined) => boolean,
  ): void;
  /**
   * Visits the solid colliders within `range` of a point, among those whose body `counts`. A contact's `point` is that
   * point. Of many it may visit only the nearest few. Both callbacks may read bodies through the port. Without this
   * member, `solidHands` does nothing.
   */
  findSurfaces?(
    point: Vec3,
    range: number,
    visit: (contact: Contact<Body>) => void,
    counts: (other: Body | undefined) => boolean,
  ): void;
  /** Whether a solid collider lies between two points, among those whose body `counts`. */
  hitsBetween(from: Vec3, to: Vec3, counts: (body: Body | undefined) => boolean): boolean;
}
