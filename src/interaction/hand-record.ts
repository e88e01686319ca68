import type { SensedHand } from '../hand/sensed-hand.js';
import type { Side } from '../input/frame.js';
import type { Pose, Vec3 } from '../math/pose.js';
import type { Palm } from '../physics/dynamics.js';
import type { Control, HandState } from '../throwing/hand-state.js';
import type { HandEvent } from './events.js';
import type { Hand } from './handles.js';
import type { Grasp } from './hold.js';
import type { Item } from './item.js';
import type { PlayerRecord } from './player.js';
import type { World } from './world.js';

/** What the interaction knows of one hand. */
export interface HandRecord {
  readonly world: World;
  readonly player: PlayerRecord;
  readonly side: Side;
  readonly state: HandState;
  readonly sensed: SensedHand;
  /** In world space, if the latest frame had one. */
  head: Pose | undefined;
  handle: Hand;

  // Where it is and how it moves, in world space.
  readonly lastPosition: Vec3;
  readonly lastRigPosition: Vec3;
  readonly velocity: Vec3;
  readonly rigVelocity: Vec3;
  /** Its velocity less the rig's, and the same smoothed, since at a creep one frame shows only noise. */
  readonly motion: Vec3;
  readonly heading: Vec3;
  /** Between the tips of thumb and index on a bare hand; else the grip. */
  readonly pinchPoint: Vec3;
  readonly ray: Pose;
  /** False for a pointer with no ray of its own: a mouse reaches for things itself. */
  pointing: boolean;
  /** The last place that it could have got to without passing through a wall. */
  readonly vantage: Vec3;
  wasTracked: boolean;
  /** It did not travel to where it is: it appeared or jumped there. */
  leapt: boolean;
  /** Relative to the player, in the player's metres a second; `pace` is the same, smoothed. */
  speed: number;
  lastSpeed: number;
  pace: number;

  // What is around it.
  readonly near: Item[];
  nearCount: number;
  hovered: Item | undefined;
  /** The last flying object that came within reach, for a late press. */
  passed: Item | undefined;
  passedAt: number;

  // What the player is doing with it.
  /** Bits, in the order of `CONTROLS`. */
  closedControls: number;
  /** The controls pressed for the grab now being tried, as bits. */
  presses: number;
  /** The control that keeps the hand closed. */
  control: Control | undefined;
  /** While an open intent is handled: the control that opened. */
  opening: Control | undefined;
  /** When it closed on nothing; -Infinity once that attempt is over. */
  closedAt: number;
  readonly vetoed: Item[];
  grasp: Grasp | undefined;
  released: Item | undefined;
  releasedAt: number;
  /** Whether that release was a throw. */
  threw: boolean;
  /** The hold ended without the hand opening, and it has not opened since. */
  clenched: boolean;

  palm: Palm | undefined;
  /** The object that it has sunk into, which way it went in, and whether it has gone far enough to push. */
  brushed: Item | undefined;
  readonly wayIn: Vec3;
  pushing: boolean;
}

export const handRecords = /* @__PURE__ */ new WeakMap<Hand, HandRecord>();

/** The fields that every event of a hand and an object has. */
export const handEvent = (hand: HandRecord, item: Item): HandEvent => ({
  player: hand.player.handle,
  hand: hand.side,
  object: item.handle,
});
