import { vec3 } from 'gl-matrix';
import { checkPose, checkVec3 } from '../../math/checks.js';
import { outPose, outVec3 } from '../../math/out-argument.js';
import { copyPose, type Pose, type Vec3, ZERO } from '../../math/pose.js';
import type { Motion } from '../../physics/dynamics.js';
import type { Settings } from '../../settings/settings.js';
import type { Shape, Solid } from '../../shape/shape.js';
import { createSolid } from '../../shape/solid.js';
import { checkGripPoints } from '../grips/check.js';
import { markRightHanded } from '../grips/right-handed.js';
import type { Grabbable, GripPoint, Hand, Socket } from '../handles.js';
import { takeAway } from '../holds/release.js';
import { poseInSocket } from '../sockets/sockets.js';
import type { World } from '../world.js';
import { changeOwnSettings } from './check.js';
import { refreshGrabbable, removeGrabbable, resolveSettings, withdrawFromHands } from './lifecycle.js';
import type { GrabbableRecord } from './record.js';
import { requestRespawn } from './respawn.js';

const NO_HANDS: readonly Hand[] = /* @__PURE__ */ Object.freeze([]);

/** The app's view of a grabbable. It is a class, since a scene may have thousands. */
export class GrabbableHandle implements Grabbable {
  readonly #world: World;
  readonly #grabbable: GrabbableRecord;
  #adjustDrawing: Grabbable['adjustDrawing'];

  constructor(world: World, grabbable: GrabbableRecord) {
    this.#world = world;
    this.#grabbable = grabbable;
  }

  /** For the parts of the core that are separate imports. */
  get internals(): { world: World; grabbable: GrabbableRecord } {
    return { world: this.#world, grabbable: this.#grabbable };
  }

  get enabled(): boolean {
    return this.#grabbable.enabled;
  }

  set enabled(enabled: boolean) {
    this.#grabbable.enabled = enabled;
    if (!enabled) this.#change(withdrawFromHands);
  }

  get removed(): boolean {
    return this.#grabbable.removed;
  }

  get solid(): Solid {
    return this.#grabbable.solid;
  }

  get ownBehavior(): object {
    return this.#grabbable.ownBehavior;
  }

  get heldBy(): readonly Hand[] {
    return this.#world.holds.of(this.#grabbable)?.hands ?? NO_HANDS;
  }

  get socket(): Socket | undefined {
    return this.#world.sockets.of(this.#grabbable)?.handle;
  }

  get settings(): Readonly<Settings> {
    return this.#grabbable.settings;
  }

  get gripPoints(): readonly GripPoint[] {
    return JSON.parse(JSON.stringify(this.#grabbable.gripPoints)).map(markRightHanded);
  }

  set gripPoints(points: readonly GripPoint[]) {
    this.#grabbable.gripPoints = checkGripPoints(points, this.#world.warn);
    this.#change(resolveSettings);
  }

  configure(settings: Partial<Settings>): void {
    this.#grabbable.ownSettings = changeOwnSettings(this.#grabbable.ownSettings, settings);
    this.#change(resolveSettings);
  }

  get adjustDrawing(): Grabbable['adjustDrawing'] {
    return this.#adjustDrawing;
  }

  set adjustDrawing(adjust: Grabbable['adjustDrawing']) {
    this.#adjustDrawing = adjust;
    this.#grabbable.onChange?.();
  }

  getPose(given?: Pose): Pose {
    const out = outPose(this.#world.warn, 'getPose', given);
    const { removed, mover, pose } = this.#grabbable;
    if (this.#grabbable.mount) return this.#grabbable.mount.getPose(out);
    const socket = this.#world.sockets.of(this.#grabbable);
    // A socket's parent may have been drawn somewhere new since the frame began.
    if (socket?.parent) poseInSocket(out, this.#world, socket);
    else if (!removed && mover.alive) mover.getDrawnPose(out);
    else copyPose(out, pose);
    this.#adjustDrawing?.(out);
    return out;
  }

  getVelocity(given?: Vec3): Vec3 {
    const out = outVec3(this.#world.warn, 'getVelocity', given);
    const { removed, mover } = this.#grabbable;
    return !removed && mover.alive ? mover.getVelocity(out) : (vec3.zero(out) as Vec3);
  }

  getMotion(out: Motion): Motion {
    const { removed, mover } = this.#grabbable;
    this.getVelocity(out.velocity);
    if (!removed && mover.alive && mover.readBody) mover.readBody(out.pose, out.angularVelocity);
    else {
      copyPose(out.pose, this.#grabbable.pose);
      vec3.zero(out.angularVelocity);
    }
    return out;
  }

  setPose(pose: Pose): void {
    const checked = checkPose(pose, "an object's pose");
    this.#moveFreely(() =>
      this.#grabbable.mount ? this.#grabbable.mount.moveTo(checked) : this.#grabbable.mover.place(checked),
    );
  }

  setVelocity(velocity: Vec3, angularVelocity: Vec3 = ZERO): void {
    const linear = checkVec3(velocity, "an object's velocity");
    const angular = checkVec3(angularVelocity, "an object's angular velocity");
    this.#moveFreely(() => this.#grabbable.mover.setVelocity(linear, angular));
  }

  setShape(shape?: Shape): void {
    const solid = shape === undefined && this.#grabbable.body !== undefined ? undefined : createSolid(shape as Shape);
    this.#change((world, grabbable) => {
      grabbable.setSolid(solid);
      refreshGrabbable(world, grabbable);
    });
  }

  respawn(): void {
    this.#change(requestRespawn);
  }

  remove(): void {
    this.#change(removeGrabbable);
  }

  /** Once it has been removed, every change is ignored. */
  #change(change: (world: World, grabbable: GrabbableRecord) => void): void {
    if (!this.removed) this.#world.events.transact(() => change(this.#world, this.#grabbable));
  }

  #moveFreely(move: () => void): void {
    this.#change((world, grabbable) => {
      takeAway(world, grabbable);
      if (!grabbable.removed) move();
      refreshGrabbable(world, grabbable);
    });
  }
}
