import type { Gesture } from '../hand/posing.js';
import { SensedHand } from '../hand/sensed-hand.js';
import type { Side } from '../input/frame.js';
import { createPose, createVec3, type Pose } from '../math/pose.js';
import { createHandState } from '../throwing/create-hand-state.js';
import type { ControlState } from '../throwing/hand-state.js';
import { startClosing, stopClosing } from './closing.js';
import { leadingControl } from './controls.js';
import { takeHold } from './grab.js';
import { type HandRecord, handRecords } from './hand-record.js';
import type { Grabbable, Hand, Player } from './handles.js';
import { drawnGrip } from './hold.js';
import { isInPlay } from './item.js';
import { itemOf } from './item-life.js';
import { letGo } from './let-go.js';
import type { PlayerRecord } from './player.js';
import { gatherNear } from './reach.js';
import { transact } from './world.js';

function grab(hand: HandRecord, object: Grabbable | undefined): boolean {
  const item = object && itemOf(hand.world, object);
  if (!hand.state.present || hand.player.removed) return false;
  if (!item) {
    if (hand.grasp) return false;
    gatherNear(hand);
    return startClosing(hand);
  }
  if (hand.grasp?.item === item) return true;
  if (!isInPlay(item)) return false;
  if (hand.grasp) letGo(hand.grasp, 'cancel');
  takeHold(hand, item, 'given');
  return true;
}

function release(hand: HandRecord, kind: 'cancel' | undefined): void {
  stopClosing(hand);
  if (hand.grasp) letGo(hand.grasp, kind === 'cancel' || !hand.grasp.item.mover.alive ? 'cancel' : undefined);
}

class HandHandle implements Hand {
  readonly #hand: HandRecord;

  constructor(hand: HandRecord) {
    this.#hand = hand;
  }

  get side(): Side {
    return this.#hand.side;
  }

  get player(): Player {
    return this.#hand.player.handle;
  }

  get tracked(): boolean {
    return this.#hand.state.tracked && !this.#hand.player.removed;
  }

  get source(): Hand['source'] {
    return this.#hand.state.source;
  }

  get held(): Grabbable | undefined {
    return this.#hand.grasp?.item.handle;
  }

  get hovered(): Grabbable | undefined {
    return this.#hand.hovered?.handle;
  }

  get pressure(): ControlState {
    return this.#hand.state.controls[leadingControl(this.#hand)];
  }

  get gesture(): Gesture {
    return this.#hand.sensed.gesture;
  }

  getPose(out: Pose): Pose {
    return drawnGrip(out, this.#hand);
  }

  grab(object?: Grabbable): boolean {
    return transact(this.#hand.world, grab, this.#hand, object);
  }

  release(kind?: 'cancel'): void {
    transact(this.#hand.world, release, this.#hand, kind);
  }
}

export function createHand(player: PlayerRecord, side: Side): HandRecord {
  const state = createHandState(side, player.world.emitter.guard);
  const hand: HandRecord = {
    world: player.world,
    player,
    side,
    state,
    sensed: new SensedHand(side),
    head: undefined,
    handle: undefined as never,
    lastPosition: createVec3(),
    lastRigPosition: createVec3(),
    velocity: createVec3(),
    rigVelocity: createVec3(),
    motion: createVec3(),
    heading: createVec3(),
    pinchPoint: createVec3(),
    ray: createPose(),
    pointing: false,
    vantage: [NaN, NaN, NaN],
    wasTracked: false,
    leapt: false,
    speed: 0,
    lastSpeed: 0,
    pace: 0,
    near: [],
    nearCount: 0,
    hovered: undefined,
    passed: undefined,
    passedAt: -Infinity,
    closedControls: 0,
    presses: 0,
    control: undefined,
    opening: undefined,
    closedAt: -Infinity,
    vetoed: [],
    grasp: undefined,
    released: undefined,
    releasedAt: -Infinity,
    threw: false,
    clenched: false,
    palm: undefined,
    brushed: undefined,
    wayIn: createVec3(),
    pushing: false,
  };
  hand.handle = new HandHandle(hand);
  handRecords.set(hand.handle, hand);
  return hand;
}
