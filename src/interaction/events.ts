import type { Gesture } from '../hand/posing.js';
import type { InputFrame, Side } from '../input/frame.js';
import type { Vec3 } from '../math/pose.js';
import type { Release } from '../throwing/release.js';
import type { Grabbable, GrabKind, Player, Socket } from './handles.js';

/** What a hand did to an object. In the core the object is a `Grabbable`, and in a renderer it is the scene's own. */
export interface HandEvent<SceneObject = Grabbable> {
  player: Player;
  hand: Side;
  object: SceneObject;
}

export type { GrabKind };

export interface GrabEvent<SceneObject = Grabbable> extends HandEvent<SceneObject> {
  kind: GrabKind;
  time: number;
}

/** What a held object struck, or what held it back. */
export interface OtherBody<SceneObject = Grabbable> {
  /** The engine's body. It is undefined for a collider that has none. */
  otherBody?: unknown;
  /** The object with that body, if it is one that hands can take. */
  otherObject?: SceneObject;
}

/** Only a `break` names another body. */
export interface ReleaseEvent<SceneObject = Grabbable>
  extends Release,
    HandEvent<SceneObject>,
    OtherBody<SceneObject> {}

/** Why a closing hand did not take the nearest object. */
export type MissCause =
  | 'too-far'
  | 'disabled'
  | 'vetoed'
  | 'wrong-button'
  | 'behind-wall'
  | 'held'
  | 'locked'
  | 'not-a-grip'
  | 'touch-only'
  | 'just-thrown'
  | 'too-early';

/** Every event by name. Each is a fresh object that may be kept. */
export interface InteractionEvents<SceneObject = Grabbable> {
  /** The default player is about to be fed this frame. Unlike other events it is reused, so copy it to keep it. */
  frame: InputFrame;
  /** The hand would take this object if it closed. */
  hover: HandEvent<SceneObject>;
  unhover: HandEvent<SceneObject>;
  /** A hand is about to take an object, unless a listener calls `veto`. It is heard in the middle of the frame. */
  beforegrab: GrabEvent<SceneObject> & { veto(): void };
  grab: GrabEvent<SceneObject>;
  /**
   * A hand closed and took nothing. It comes once the time for a catch has passed. `object` is the one that came nearest,
   * to `distance` metres from its surface, and is undefined if there was none within 16 m.
   */
  miss: { player: Player; hand: Side; object: SceneObject | undefined; distance: number; cause: MissCause };
  /** A throw or drop is about to be launched. Listeners may change `velocity` and `angularVelocity`, in mid-frame. */
  beforerelease: ReleaseEvent<SceneObject>;
  /** Exactly one follows each grab. */
  release: ReleaseEvent<SceneObject>;
  /** The trigger moved while the squeeze holds an object, or a bare index finger did on a tool. */
  use: HandEvent<SceneObject> & { value: number; pressed: boolean };
  /** A held object struck something, at `speed` in m/s. */
  impact: HandEvent<SceneObject> & OtherBody<SceneObject> & { speed: number };
  /** A vibration that is due: `intensity` from 0 to 1, `duration` in seconds. Renderer adapters play it. */
  haptic: HandEvent<SceneObject> & {
    cause: 'hover' | 'grab' | 'catch' | 'release' | 'impact' | 'behavior';
    intensity: number;
    duration: number;
  };
  gesture: { player: Player; hand: Side; gesture: Gesture; previous: Gesture };
  /** `player` is undefined where the app did it. */
  socket: { player: Player | undefined; socket: Socket; object: SceneObject };
  unsocket: { player: Player | undefined; socket: Socket; object: SceneObject };
  /** The socket would take this held object if it were let go. */
  sockethover: { player: Player; socket: Socket; object: SceneObject };
  socketunhover: { player: Player; socket: Socket; object: SceneObject };
  /** An object lies on the floor or out of bounds, and returns in `delay` seconds. `player` held it last. */
  stray: { player: Player | undefined; object: SceneObject; delay: number };
  /** A stray object is stray no longer, and will not be returned. */
  unstray: { player: Player | undefined; object: SceneObject };
  /** An object is back at its starting place. */
  respawn: { player: Player | undefined; object: SceneObject };
  /** A player has climbed or is falling. Renderer adapters move the rig, and with the core alone that is yours to do. */
  rigmove: {
    player: Player;
    object: SceneObject;
    /** How far the rig should move before the next frame, in world space, and where that puts it. */
    offset: Vec3;
    position: Vec3;
    /** Only as the last hand lets go: the velocity with which the player leaves, relative to what they climbed. */
    fling: Vec3 | undefined;
  };
  /** One of the app's callbacks threw. With no listener for this, the error goes to the console. */
  error: { error: unknown };
}

export const EVENT_NAMES: readonly (keyof InteractionEvents)[] = [
  'frame',
  'hover',
  'unhover',
  'beforegrab',
  'grab',
  'miss',
  'beforerelease',
  'release',
  'use',
  'impact',
  'haptic',
  'gesture',
  'socket',
  'unsocket',
  'sockethover',
  'socketunhover',
  'stray',
  'unstray',
  'respawn',
  'rigmove',
  'error',
];
