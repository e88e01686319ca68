import { vec3 } from 'gl-matrix';
import type { Pose, Vec3 } from '../math/pose.js';
import type { Mover } from '../physics/dynamics.js';
import type { Settings } from '../settings/settings.js';
import type { HandRecord } from './hand-record.js';
import type { Grabbable, GripPoint, Player } from './handles.js';
import type { Hold } from './hold.js';
import type { SocketRecord } from './sockets.js';
import type { World } from './world.js';

/** What the interaction knows of one grabbable. */
export interface Item {
  readonly world: World;
  readonly body: unknown;
  readonly gripPoints: GripPoint[];
  readonly onChange: (() => void) | undefined;
  handle: Grabbable;
  mover: Mover;
  /** Its place in the index; -1 once removed. */
  slot: number;
  enabled: boolean;
  own: Partial<Settings>;
  settings: Readonly<Settings>;
  /** As last read from the mover. */
  readonly pose: Pose;
  readonly velocity: Vec3;
  readonly home: Pose;
  hold: Hold | undefined;
  socket: SocketRecord | undefined;
  lastHolder: Player | undefined;
  /** When a stray returns; Infinity while it is none. */
  returnAt: number;
  /** The app asked for its return, so lying off the floor does not call that off. */
  recalled: boolean;
}

// Slower than this, relative to the player, an object is picked up and not caught.
const FLIGHT_SPEED = 0.5;

export const isFlying = (item: Item, hand: HandRecord): boolean =>
  !item.hold &&
  !item.socket &&
  !item.mover.jointed &&
  vec3.squaredDistance(item.velocity, hand.rigVelocity) > (FLIGHT_SPEED * hand.state.rig.scale) ** 2;

/** Whether the item is still there, and switched on both here and in its engine. */
export const isInPlay = (item: Item): boolean => item.slot >= 0 && item.enabled && item.mover.enabled;

/** Whether this hand could take the item if it were near enough. */
export const isAvailable = (item: Item): boolean =>
  isInPlay(item) &&
  (!item.hold || item.settings.twoHands === 'take-over' || (item.settings.twoHands === 'share' && !item.hold.second));
