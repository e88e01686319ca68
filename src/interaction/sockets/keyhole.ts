import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import { clonePose, composePoses, createPose, createVec3, relativePose } from '../../math/pose.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { Grabbable } from '../handles.js';
import { takeHold } from '../holds/grab.js';
import type { GraspRecord } from '../holds/registry.js';
import { letGo, placeInSocket } from '../holds/release.js';
import type { World } from '../world.js';
import type { SocketBehavior, SocketHooks } from './behavior.js';
import { type FoundSocket, socketsByHandle } from './by-handle.js';
import { carrierOf } from './parent.js';
import type { SocketRecord } from './registry.js';
import { leaveSocket } from './sockets.js';

export interface KeyholeOptions {
  /** The angles of the hinge, in radians, at which the key can be pulled out, or `any`. Default [0]. */
  freeAt?: readonly number[] | 'any';
}

// In the player's metres. A held key goes in once it is this near to its place, and comes out once pulled this far.
const INSERT_DISTANCE = 0.05;
const PULL_DISTANCE = 0.04;
// A key that has come out must get this far away before it goes in again by itself.
const CLEAR_DISTANCE = 0.08;
// In radians: about 10 degrees.
const ANGLE_TOLERANCE = 0.17;

const pull = /* @__PURE__ */ createVec3();

/** A remote player's own machine decides when their key goes in or comes out. */
const isPassive = ({ hand }: GraspRecord): boolean => !!hand.player.character.passive;

class Keyhole implements SocketHooks {
  readonly #world: World;
  readonly #socket: SocketRecord;
  readonly #freeAt: NonNullable<KeyholeOptions['freeAt']>;
  #cylinder: GrabbableRecord | undefined;
  #hadKey: boolean | undefined;
  /** The key that was in last, until it has been taken clear. */
  #leaving: GrabbableRecord | undefined;
  /** The hand that turns, and where it was from the socket when it was nearest. */
  #turning: GraspRecord | undefined;
  readonly #nearest = createVec3();

  constructor({ world, socket }: FoundSocket, freeAt: NonNullable<KeyholeOptions['freeAt']>) {
    if (!socket.parent || socket.parent.player)
      refuse("a keyhole's `parent` must be the lock's cylinder, with a hinge");
    this.#world = world;
    this.#socket = socket;
    this.#freeAt = freeAt;
  }

  standIn(): Grabbable | undefined {
    return this.#enableCylinder()?.handle;
  }

  update(): void {
    const cylinder = this.#enableCylinder();
    if (!cylinder) return;
    const key = this.#world.sockets.heldBy(this.#socket);
    if (key) this.#watchForPull(cylinder, key);
    else this.#watchForKey(cylinder);
  }

  remove(): void {
    if (this.#cylinder && !this.#hadKey) this.#cylinder.handle.enabled = true;
  }

  /** The cylinder turns only with a key in it. */
  #enableCylinder(): GrabbableRecord | undefined {
    const cylinder = carrierOf(this.#world, this.#socket);
    const hasKey = !!this.#world.sockets.heldBy(this.#socket);
    if (cylinder && (cylinder !== this.#cylinder || hasKey !== this.#hadKey)) cylinder.handle.enabled = hasKey;
    this.#cylinder = cylinder;
    this.#hadKey = hasKey;
    return cylinder;
  }

  /** Goes by where the hand wants the key, since the door may stop it short. */
  #distanceOf({ hand, hold }: GraspRecord): number {
    return vec3.distance(hold.target.position, this.#socket.worldPose.position) / hand.player.tracking.rig.scale;
  }

  #watchForKey(cylinder: GrabbableRecord): void {
    const world = this.#world;
    const leaving = this.#leaving && world.holds.of(this.#leaving)?.grasps[0];
    if (!leaving || this.#distanceOf(leaving) > CLEAR_DISTANCE) this.#leaving = undefined;
    for (const [key, { socket }] of world.sockets.hovers) {
      const grasps = socket === this.#socket && key !== this.#leaving && world.holds.of(key)?.grasps;
      if (!grasps || grasps.length > 1 || isPassive(grasps[0]) || this.#distanceOf(grasps[0]) > INSERT_DISTANCE)
        continue;
      placeInSocket(world, grasps[0], socket);
      if (this.#enableCylinder()?.takeable) takeHold(world, grasps[0].hand, cylinder, 'reach');
      return;
    }
  }

  #isFree({ ownBehavior }: GrabbableRecord): boolean {
    const { value = 0 } = ownBehavior as { value?: number };
    const freeAt = this.#freeAt;
    return freeAt === 'any' || freeAt.some((angle) => Math.abs(angle - value) <= ANGLE_TOLERANCE);
  }

  #watchForPull(cylinder: GrabbableRecord, key: GrabbableRecord): void {
    const world = this.#world;
    const grasp = world.holds.of(cylinder)?.grasps[0];
    const began = grasp !== this.#turning;
    this.#turning = grasp;
    this.#leaving = key;
    if (!grasp) return;
    const { worldPose, seat } = this.#socket;
    grasp.wrapped ??= {
      solid: key.solid,
      pose: relativePose(
        createPose(),
        cylinder.handle.getPose(createPose()),
        composePoses(createPose(), worldPose, seat),
      ),
    };
    if (isPassive(grasp)) return;
    const { hand } = grasp;
    vec3.subtract(pull, hand.tracking.grip.position, worldPose.position);
    const gained = vec3.length(pull) - vec3.length(this.#nearest);
    if (began || gained < 0 || hand.tracking.jumped) vec3.copy(this.#nearest, pull);
    else if (gained > PULL_DISTANCE * hand.player.tracking.rig.scale && key.takeable) {
      if (!this.#socket.locked && this.#isFree(cylinder)) this.#pullOut(grasp, key);
    }
  }

  #pullOut(grasp: GraspRecord, key: GrabbableRecord): void {
    const world = this.#world;
    // The key catches up with the hand that has been pulling it.
    const pose = clonePose(key.pose);
    vec3.add(pose.position, pose.position, vec3.subtract(pull, pull, this.#nearest));
    letGo(world, grasp);
    if (world.sockets.of(key) !== this.#socket) return;
    leaveSocket(world, key, grasp.hand.player.handle);
    key.mover.place(pose);
    takeHold(world, grasp.hand, key, 'reach');
    this.#enableCylinder();
  }
}

/**
 * A socket's `behavior` that keeps a key while it turns. The socket's `parent` is the lock's cylinder, which has a
 * hinge. The hand that brings the key, or closes on it there, turns the cylinder until it pulls the key out.
 */
export function keyhole(options: KeyholeOptions = {}): SocketBehavior {
  const { freeAt = [0], ...unknown } = options;
  if (freeAt !== 'any' && !(Array.isArray(freeAt) && freeAt.every(Number.isFinite))) {
    refuse(`a keyhole's freeAt must be a list of angles in radians, or "any"`);
  }
  for (const name in unknown) refuse(`keyhole() has no option ${JSON.stringify(name)}. Use freeAt`);
  return {
    type: 'keyhole',
    pointerDepth: 1,
    attach: (socket) => new Keyhole(socketsByHandle.get(socket) as FoundSocket, freeAt),
  };
}
