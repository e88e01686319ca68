import { SensedHand } from '../../hand/sensed-hand.js';
import type { Side } from '../../input/frame.js';
import type { Vec3 } from '../../math/pose.js';
import type { Guard } from '../../throwing/launch.js';
import type { HandEvent } from '../events.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { Nearby } from '../grabbable/registry.js';
import type { Hand } from '../handles.js';
import { PalmState } from '../palm/state.js';
import type { PlayerRecord } from '../player/record.js';
import { SolidState } from '../solid/state.js';
import { GrabAttempt, Hover } from '../targeting/state.js';
import { Touches } from '../targeting/touch-state.js';
import { LastRelease } from './last-release.js';
import { HandMotion } from './motion.js';
import { Press } from './press.js';
import { HandTracking } from './tracking.js';

/** What the interaction knows of one hand. Each part is changed only by its own methods. */
export class HandRecord {
  readonly handle: Hand;
  readonly tracking: HandTracking;
  readonly motion = new HandMotion();
  readonly fingers: SensedHand;
  readonly press = new Press();
  readonly nearby = new Nearby();
  readonly hover = new Hover();
  readonly attempt = new GrabAttempt();
  readonly lastRelease = new LastRelease();
  readonly touches = new Touches();
  readonly palm = new PalmState();
  readonly solid = new SolidState();
  /** The last place that the hand got to without passing through a wall. `updateVantage` keeps it. */
  readonly vantage: Vec3 = [Number.NaN, Number.NaN, Number.NaN];

  constructor(
    readonly side: Side,
    readonly player: PlayerRecord,
    guard: Guard,
    createHandle: (hand: HandRecord) => Hand,
  ) {
    this.tracking = new HandTracking(side, player.tracking, guard);
    this.fingers = new SensedHand(side);
    this.handle = createHandle(this);
  }
}

/** The fields that every event of a hand and an object has. */
export const handEvent = (hand: HandRecord, grabbable: GrabbableRecord): HandEvent => ({
  player: hand.player.handle,
  hand: hand.side,
  object: grabbable.handle,
});
