import { quat, vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import {
  copyPose,
  createPose,
  createVec3,
  fromLocal,
  IDENTITY,
  type Pose,
  toLocal,
  type Vec3,
} from '../../math/pose.js';
import { isPose, isVec3 } from '../../math/valid.js';
import { Clearance } from '../../physics/assembly/clearance.js';
import { BodyMover } from '../../physics/body-mover.js';
import { SolidScaler } from '../../shape/solid-scaler.js';
import type { Grasp } from '../behavior.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { Grabbable } from '../handles.js';
import type { Mount } from '../mount.js';
import type { Mounting } from '../mounting.js';
import type { World } from '../world.js';
import { MountFrame } from './mount-frame.js';
import { ParentFrame } from './parent-frame.js';
import { SceneWatch } from './scene-watch.js';

// In the player's metres, and radians. A hand moves no farther than this in a frame, and a snap turn is larger.
const GRIP_STEP = 0.05;
const GRIP_TURN = 0.2;

const wanted = /* @__PURE__ */ createPose();
const home = /* @__PURE__ */ createPose();
const outward = /* @__PURE__ */ createVec3();
const factors = /* @__PURE__ */ createVec3();

/** Keeps one grabbable on its parent. It works only when the parent moves or the behavior places the object. */
export class ObjectMount implements Mount, Mounting {
  readonly size: Vec3 = [1, 1, 1];
  poseAfterRemoval: Pose | undefined;
  lastPose: Pose | undefined;
  #scaler: SolidScaler | undefined;
  readonly #parent: ParentFrame;
  readonly #frame: MountFrame;
  readonly #scene: SceneWatch | undefined;
  readonly #clearance: Clearance | undefined;
  /** The object's pose in the frame. */
  readonly #local = createPose();
  /** Where each hand on the object was in the frame, as of its latest input. */
  #grips: WeakMap<object, Pose> | undefined;
  /** Whether it may have moved since it was last drawn. */
  #undrawn = true;
  /** The grabbable whose moves it hears of. */
  #followed: GrabbableRecord | undefined;

  constructor(
    private readonly world: World,
    private readonly grabbable: GrabbableRecord,
  ) {
    const { mover, sceneGraph, sceneObject } = grabbable;
    this.#parent = new ParentFrame(world, grabbable);
    this.#frame = new MountFrame(this.#parent);
    if (sceneGraph && sceneObject) {
      this.#scene = new SceneWatch(sceneGraph, sceneObject, this.#parent, this.#frame, grabbable.body === undefined);
    }
    if (mover instanceof BodyMover) this.#clearance = new Clearance(mover);
    if (this.#parent.player) world.ticking.add(this.#followPlayer);
    this.#frame.align(IDENTITY, mover.getDrawnPose(wanted));
    this.follow();
  }

  get parent(): Grabbable | undefined {
    // A node above it may have become a grabbable since it last moved.
    if (!this.#parent.carrier) this.readScene(true);
    const { carrier } = this.#parent;
    return carrier?.removed ? undefined : carrier?.handle;
  }

  get scale(): number {
    return this.#frame.scale;
  }

  get radius(): number {
    return this.grabbable.solid.radius / this.scale;
  }

  toLocal(out: Pose, pose: Pose): Pose {
    if (this.#parent.player) this.#parent.read();
    return this.#frame.toLocal(out, pose);
  }

  fromLocal(out: Pose, pose: Pose): Pose {
    if (this.#parent.player) this.#parent.read();
    return this.#frame.fromLocal(out, pose);
  }

  getPose(out: Pose): Pose {
    return this.fromLocal(out, this.#local);
  }

  place(pose: Pose): void {
    if (!isPose(pose)) refuse('place() takes { position: [x, y, z], orientation: [x, y, z, w] }, all finite');
    quat.normalize(copyPose(this.#local, pose).orientation, pose.orientation);
    this.follow();
  }

  resize(size: number | Readonly<Vec3>): void {
    const sizes = typeof size === 'number' ? [size, size, size] : size;
    if (!isVec3(sizes) || Math.min(...sizes) <= 0) refuse('resize() takes a finite number above 0, or three of them');
    if (vec3.exactEquals(sizes, this.size) || this.grabbable.removed) return;
    vec3.divide(factors, sizes, this.size);
    vec3.copy(this.size, sizes);
    this.#undrawn = true;
    // A renderer that scales the object as it draws it also keeps the shape true.
    if (this.grabbable.sceneGraph?.scaleBy) this.grabbable.onChange?.();
    else {
      this.#scaler ??= new SolidScaler();
      this.#scaler.scale(this.grabbable.handle, factors);
    }
  }

  nearestPoint(out: Vec3, point: Vec3): Vec3 {
    const { position } = wanted;
    vec3.copy(position, point);
    toLocal(position, this.getPose(home), this.fromLocal(wanted, wanted).position);
    const distance = Math.max(0, this.grabbable.solid.distance(position, outward));
    fromLocal(position, home, vec3.scaleAndAdd(position, position, outward, -distance) as Vec3);
    return vec3.copy(out, this.toLocal(wanted, wanted).position) as Vec3;
  }

  clearanceAt(pose: Pose, range: number): number {
    if (!this.#clearance || this.grabbable.removed) return range;
    const { scale } = this;
    return this.#clearance.at(this.fromLocal(wanted, pose), range * scale, this.fromLocal(home, IDENTITY)) / scale;
  }

  moveTo(pose: Pose): void {
    this.#frame.align(this.#local, pose);
    this.follow();
  }

  keepsPaceWith(grasp: Pick<Grasp, 'grip' | 'scale'>): boolean {
    this.#grips ??= new WeakMap();
    const before = this.#grips.get(grasp);
    const { position, orientation } = this.toLocal(wanted, grasp.grip);
    const kept =
      !!before &&
      vec3.distance(position, before.position) * this.scale < GRIP_STEP * grasp.scale &&
      Math.abs(quat.dot(orientation, before.orientation)) > Math.cos(GRIP_TURN / 2);
    this.#grips.set(grasp, copyPose(before ?? createPose(), wanted));
    return kept;
  }

  readScene(thorough = false): void {
    if (this.#scene?.read(thorough)) this.follow();
  }

  prepareDrawing(): boolean {
    // A node with a body may have been moved by its engine, whatever the mount did.
    if (!this.#undrawn && !this.#clearance) return false;
    this.readScene();
    return !this.#parent.collapsed;
  }

  noteDrawn(): void {
    this.#undrawn = false;
    this.#scene?.noteDrawn(this.#local);
  }

  /** Takes the object to where its parent and its local pose put it now. */
  readonly follow = (): void => {
    const { grabbable } = this;
    const { carrier } = this.#parent;
    if (grabbable.removed) return;
    this.#undrawn = true;
    if (carrier !== this.#followed) this.#listenTo(carrier);
    grabbable.mover.pin(this.getPose(grabbable.pose), carrier?.removed ? undefined : carrier?.mover, true);
    this.world.grabbables.moved(grabbable);
  };

  dispose(): void {
    this.#listenTo(undefined);
    this.world.ticking.delete(this.#followPlayer);
    if (!this.poseAfterRemoval) return;
    const { mover, pose } = this.grabbable;
    copyPose(this.#local, this.poseAfterRemoval);
    this.getPose(pose);
    // The scene is read first, since an engine may move a body's node along with it.
    if (this.#scene?.alignAsDrawn()) this.lastPose = this.getPose(createPose());
    mover.pin();
    mover.place(pose);
  }

  readonly #followPlayer = (): boolean => {
    this.follow();
    return !this.#parent.player?.removed;
  };

  #listenTo(carrier: GrabbableRecord | undefined): void {
    this.#followed?.riders?.delete(this.follow);
    this.#followed = carrier;
    if (!carrier) return;
    carrier.riders ??= new Set();
    carrier.riders.add(this.follow);
  }
}
