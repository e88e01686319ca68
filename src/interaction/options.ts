import type { Pose, Vec3 } from '../math/pose.js';
import type { Settings } from '../settings/settings.js';
import type { Shape } from '../shape/shape.js';
import type { Behavior } from './behavior.js';
import type { Grabbable, GripPoint, Player } from './handles.js';
import type { Mounting, SceneGraph } from './mounting.js';
import type { Belt, SocketBehavior } from './sockets/behavior.js';

export interface GrabbableOptions<Body = unknown> {
  /** The engine's rigid body, which gives shape, mass and pose. */
  body?: Body;
  /** With no body: its solid. */
  shape?: Shape;
  /** With no body: where it starts. */
  pose?: Pose;
  /** With no body: kilograms, for the `weight` setting. */
  mass?: number;
  gripPoints?: GripPoint[];
  /** What holding it does. Default: `carry`. */
  behavior?: Behavior;
  /**
   * What an object with a mount, such as a hinge, rides on: another object, or a player's rig. Its pose is still given
   * in world space. Default: in a renderer its parent in the scene, and otherwise the world.
   */
  parent?: Grabbable | Player;
  /** Its own values for the settings marked `perObject`. */
  settings?: Partial<Settings>;
  enabled?: boolean;
  /** @internal The renderer's own object, which hands and sockets then take and give too. */
  sceneObject?: object;
  /** @internal The scene that `sceneObject` is in. */
  sceneGraph?: SceneGraph;
  /** @internal Called if its behavior mounts it. */
  onMounted?(mount: Mounting): void;
  /** @internal Called whenever it may have moved or gone, so that an adapter need not draw what lies still. */
  onChange?(): void;
  /** @internal Called once it has been removed, and its body has its settings back. */
  onRemoved?(): void;
}

export interface SocketOptions<SceneObject = Grabbable> {
  /** Where it keeps an object: in the world, or in the frame of its `parent`. */
  pose: Pose;
  /**
   * What it rides on: an object, a node of the scene, a player, whose frame is the rig's, or a player's `belt`. It is
   * removed along with a grabbable or a player, and stays on any other node.
   */
  parent?: SceneObject | Grabbable | Player | Belt;
  /** @internal In place of `parent`, a node of a renderer's scene. */
  node?: {
    getPose(out: Pose): Pose;
    /** The grabbable that the node is a part of, if any. */
    getCarrier(): Grabbable | undefined;
  };
  /** It takes an object let go within this many metres. Default 0.15. */
  radius?: number;
  /**
   * With a mouse or a finger, it also takes an object that is held over it on the screen, up to this many metres nearer
   * or farther. Default 0, but 1 for a keyhole and any depth on a belt.
   */
  pointerDepth?: number;
  /** What it does besides keeping an object: `keyhole()` or `supply(create)`. */
  behavior?: SocketBehavior;
  /** Default: it takes anything. */
  accepts?(object: SceneObject): boolean;
}

export interface AimTargetOptions<SceneObject = Grabbable> {
  position: Vec3;
  /** For a moving target, so that throws lead it. */
  velocity?: Vec3;
  /** Default: it draws every object. */
  accepts?(object: SceneObject): boolean;
}
