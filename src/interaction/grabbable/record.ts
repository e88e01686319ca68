import { vec3 } from 'gl-matrix';
import { createPose, createVec3, type Pose, toLocal, type Vec3 } from '../../math/pose.js';
import type { Mover } from '../../physics/dynamics.js';
import type { Settings } from '../../settings/settings.js';
import type { Solid } from '../../shape/shape.js';
import type { Behavior } from '../behavior.js';
import { carry } from '../behaviors/carry.js';
import { pull } from '../behaviors/pull.js';
import type { Grabbable, GripPoint, Player } from '../handles.js';
import type { Mounting, SceneGraph } from '../mounting.js';
import type { GrabbableOptions } from '../options.js';

const local = createVec3();

/** What the interaction knows of one grabbable. Who holds it is in the registries of holds and sockets. */
export class GrabbableRecord {
  readonly handle: Grabbable;
  readonly body: unknown;
  readonly sceneObject: object | undefined;
  readonly sceneGraph: SceneGraph | undefined;
  /** What the app named for it to be mounted on. */
  readonly parent: object | undefined;
  /** What keeps it on its parent, if its behavior has asked for that. */
  mount: Mounting | undefined;
  /** For each object that is mounted on it, what to call when it has moved. */
  riders: Set<() => void> | undefined;
  gripPoints: GripPoint[];
  readonly onChange: (() => void) | undefined;
  readonly onRemoved: (() => void) | undefined;
  /** The behavior that it was added with. */
  readonly ownBehavior: Behavior;
  /** The mover's `refreshed` when `pose` and `velocity` were read. They are read again as they are used after it changes. */
  #readAt: number | undefined;
  readonly #pose = createPose();
  readonly #velocity = createVec3();
  /** Where it respawns. */
  readonly home: Pose;
  /** Its place in the registry; -1 once it has been removed. */
  slot = -1;
  enabled: boolean;
  ownSettings: Partial<Settings>;
  lastHolder: Player | undefined;
  /** What reach and fingers meet. A body's colliders may be a rougher form of it. */
  solid: Solid;

  /** The options have been checked. */
  constructor(
    options: GrabbableOptions,
    readonly mover: Mover,
    /** The interaction's settings, with its own on top. */
    public settings: Readonly<Settings>,
    createHandle: (grabbable: GrabbableRecord) => Grabbable,
  ) {
    this.body = options.body;
    this.sceneObject = options.sceneObject;
    this.sceneGraph = options.sceneGraph;
    this.parent = options.parent;
    this.gripPoints = options.gripPoints ?? [];
    this.onChange = options.onChange;
    this.onRemoved = options.onRemoved;
    this.solid = mover.solid;
    this.ownBehavior = options.behavior ?? carry;
    this.home = mover.getPose(createPose());
    this.enabled = options.enabled ?? true;
    this.ownSettings = options.settings ?? {};
    this.handle = createHandle(this);
  }

  get pose(): Pose {
    if (this.#readAt !== this.mover.refreshed) this.read();
    return this.#pose;
  }

  get velocity(): Vec3 {
    if (this.#readAt !== this.mover.refreshed) this.read();
    return this.#velocity;
  }

  /** What holding it does now. Joints come and go, and a body that they anchor is pulled, since it cannot be carried. */
  get behavior(): Behavior {
    return this.ownBehavior === carry && this.mover.anchored ? pull : this.ownBehavior;
  }

  /** Whether hands can take it now. A behavior that has no hook for a hold is only to be touched. */
  get takeable(): boolean {
    const { grab, update, release } = this.ownBehavior;
    return this.inPlay && !!(grab ?? update ?? release);
  }

  get removed(): boolean {
    return this.slot < 0;
  }

  /** Whether it is still there, and switched on both here and in its engine. */
  get inPlay(): boolean {
    return !this.removed && this.enabled && this.mover.enabled;
  }

  /** With no `solid`, a body's colliders are read again. */
  setSolid(solid: Solid | undefined): void {
    if (!solid || this.body === undefined) this.mover.reshape(solid);
    this.solid = solid ?? this.mover.solid;
  }

  /** Takes its pose and velocity from the mover. */
  read(): void {
    this.#readAt = this.mover.refreshed;
    this.mover.getPose(this.#pose);
    this.mover.getVelocity(this.#velocity);
  }

  /** Keeps a rough position, in case its body has gone by the time that it is read. */
  notePosition(position: Vec3): void {
    vec3.copy(this.#pose.position, position);
  }

  /** From a point in the world to its surface; negative inside. */
  distanceTo(point: Vec3): number {
    return this.solid.distance(toLocal(local, this.pose, point));
  }
}
