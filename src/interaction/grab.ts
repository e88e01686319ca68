import { vec3 } from 'gl-matrix';
import { clonePose, copyPose, createPose, relativePose } from '../math/pose.js';
import { firstAllowed } from './controls.js';
import type { GrabEvent } from './events.js';
import { buzz } from './feedback.js';
import { type HandRecord, handEvent } from './hand-record.js';
import { aimHold, type Grasp, type Hold, rebaseGrasp, steerHold } from './hold.js';
import { setHovered } from './hover.js';
import { type Item, isAvailable } from './item.js';
import { handOver } from './let-go.js';
import { clearStray } from './respawn.js';
import { chooseGripPoint, offsetAtGripPoint, offsetInPalm } from './seat.js';
import { leaveSocket } from './sockets.js';
import { announce } from './world.js';

type Kind = GrabEvent['kind'];

const GRIP_POINT_SECONDS = 0.12;
const CATCH_SECONDS = 0.08;

function easeFor(kind: Kind, hand: HandRecord, hold: Hold): Hold['ease'] {
  const from = clonePose(hold.target);
  if (kind !== 'distance')
    return { from, seconds: kind === 'catch' ? CATCH_SECONDS : GRIP_POINT_SECONDS, elapsed: 0, lift: 0 };
  const distance = vec3.distance(from.position, hand.state.grip.position);
  return { from, seconds: 0.15 + (0.06 * distance) / hand.state.rig.scale, elapsed: 0, lift: distance * 0.08 };
}

/** Settles where in a lone hand the item comes to rest, and sets it on its way there. */
function seat(hold: Hold, kind: Kind): void {
  const { hand, item, offset, gripPoint } = hold.first;
  hold.ease = undefined;
  if (item.mover.jointed || (kind === 'reach' && !gripPoint)) return;
  copyPose(offset, gripPoint ? offsetAtGripPoint(offset, gripPoint) : offsetInPalm(offset, hand, item));
  if (kind === 'given') item.mover.place(aimHold(hold));
  else hold.ease = easeFor(kind, hand, hold);
}

/** Closes an empty hand on an item, however near or far it is. */
export function takeHold(hand: HandRecord, item: Item, kind: Kind): void {
  const { world, state } = hand;
  const pose = item.hold?.target ?? item.mover.getPose(item.pose);
  const grasp: Grasp = {
    hand,
    item,
    offset: relativePose(createPose(), state.grip, pose),
    gripPoint: chooseGripPoint(hand, item),
    control: firstAllowed(hand, hand.presses || hand.closedControls, item.settings),
    useValue: 0,
    usePressed: false,
  };
  leaveSocket(item, hand.player.handle);
  clearStray(item);

  const hold = item.hold ?? {
    first: grasp,
    second: undefined,
    target: clonePose(pose),
    ease: undefined,
    parting: undefined,
  };
  if (item.hold && !hold.second && item.settings.twoHands === 'share' && kind !== 'given') {
    rebaseGrasp(hold.first, hold);
    hold.second = grasp;
    hold.ease = undefined;
  } else {
    if (item.hold) for (const other of [hold.second, hold.first]) if (other) handOver(other);
    hold.first = grasp;
    hold.second = undefined;
  }
  hold.parting = undefined;
  item.hold = hold;
  item.lastHolder = hand.player.handle;
  item.mover.hold();
  if (!hold.second) seat(hold, kind);
  steerHold(hold, kind === 'given');

  hand.grasp = grasp;
  hand.control = grasp.control;
  hand.closedAt = -Infinity;
  hand.presses = 0;
  hand.passed = undefined;
  setHovered(hand, undefined);
  announce(world, 'grab', { ...handEvent(hand, item), kind, time: state.time });
  buzz(hand, item, kind === 'catch' ? 'catch' : 'grab');
}

/** Takes the item unless a listener vetoes that, or changes things so that it cannot be done. */
export function tryGrab(hand: HandRecord, item: Item, kind: Kind): boolean {
  let vetoed = false;
  const veto = (): void => {
    vetoed = true;
  };
  hand.world.emitter.emit('beforegrab', { ...handEvent(hand, item), kind, time: hand.state.time, veto });
  if (vetoed || hand.grasp || hand.player.removed || !isAvailable(item)) return false;
  takeHold(hand, item, kind);
  return true;
}
