import { grabbingControl } from '../../grip/controls.js';
import { createPose, relativePose } from '../../math/pose.js';
import type { GrabKind } from '../events.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { clearStray } from '../grabbable/stray.js';
import { type HandRecord, handEvent } from '../hand/record.js';
import { leaveSocket } from '../sockets/sockets.js';
import { isAvailable } from '../targeting/availability.js';
import { setHovered } from '../targeting/hover.js';
import type { World } from '../world.js';
import { vibrate } from './feedback.js';
import { chooseGripPoint } from './grip-points.js';
import { type GraspRecord, HoldRecord } from './registry.js';
import { transfer } from './release.js';
import { runHook, steerHold } from './steer.js';

const isEmpty = (world: World, hand: HandRecord): boolean => !world.holds.graspOf(hand) && !hand.player.removed;

function createGrasp(hand: HandRecord, hold: HoldRecord, kind: GrabKind): GraspRecord {
  const { grabbable, target } = hold;
  const { grip, source } = hand.tracking;
  return {
    hand,
    hold,
    control: grabbingControl(hand.attempt.controls || hand.press.closedControls, source, grabbable.settings.grabWith),
    use: { value: 0, pressed: false },
    indexFinger: { readyFor: 0, lastValue: 0, others: 0 },
    handle: {
      hand: hand.handle,
      kind,
      grip,
      get jumped() {
        return hand.tracking.jumped;
      },
      get scale() {
        return hand.player.tracking.rig.scale;
      },
      gripPoint: chooseGripPoint(hand, grabbable, hold.grasps[0]?.handle),
      loose: false,
      relativeVelocity: hand.motion.relativeVelocity,
      offset: relativePose(createPose(), grip, target),
      drawnGrip: relativePose(createPose(), target, grip),
    },
  };
}

/** The hold that the hand is about to join: one that is shared, or else a new one, after any other hands have left. */
function prepareHold(world: World, grabbable: GrabbableRecord, kind: GrabKind): HoldRecord {
  const current = world.holds.of(grabbable);
  if (!current) return new HoldRecord(grabbable, grabbable.mover.getPose(grabbable.pose));
  if (grabbable.settings.twoHands === 'share' && current.grasps.length === 1 && kind !== 'given') return current;
  while (!current.ended) transfer(world, current.grasps[current.grasps.length - 1]);
  return new HoldRecord(grabbable, current.target);
}

/** Closes an empty hand on a grabbable, however near or far it is. Says whether it did. */
export function takeHold(world: World, hand: HandRecord, grabbable: GrabbableRecord, kind: GrabKind): boolean {
  const { mover, behavior } = grabbable;
  const hold = prepareHold(world, grabbable, kind);
  // The behavior has heard of each release on the way here, and may have changed anything.
  if (!isEmpty(world, hand) || !grabbable.inPlay || (world.holds.of(grabbable) ?? hold) !== hold) {
    if (!world.holds.of(grabbable)) mover.letGo();
    return false;
  }
  const grasp = createGrasp(hand, hold, kind);
  leaveSocket(world, grabbable, hand.player.handle);
  clearStray(world, grabbable);
  world.holds.add(grasp);
  hold.sharedThrow = undefined;
  grabbable.lastHolder = hand.player.handle;
  mover.hold();
  mover.getVelocity(grabbable.velocity);

  hand.press.closeWith(grasp.control);
  hand.attempt.stop();
  hand.hover.forgetPassed();
  setHovered(world, hand, undefined);
  world.events.announce('grab', { ...handEvent(hand, grabbable), kind, time: hand.player.tracking.stamp });
  vibrate(world, hand, grabbable, kind === 'catch' ? 'catch' : 'grab');

  if (runHook(world, hold, () => behavior.grab?.(hold.handle, grasp.handle))) {
    if (kind === 'given' && behavior.portable) mover.place(hold.target);
    steerHold(world, hold, kind === 'given');
  }
  return true;
}

/** Takes the grabbable unless a listener vetoes that, or changes things so that it cannot be done. */
export function tryGrab(world: World, hand: HandRecord, grabbable: GrabbableRecord, kind: GrabKind): boolean {
  let vetoed = false;
  const veto = (): void => {
    vetoed = true;
  };
  const time = hand.player.tracking.stamp;
  world.events.emitter.emit('beforegrab', { ...handEvent(hand, grabbable), kind, time, veto });
  if (vetoed || !isEmpty(world, hand) || !isAvailable(world, grabbable)) return false;
  const standIn = world.grabbables.lookUp(world.sockets.of(grabbable)?.hooks?.standIn?.());
  if (!standIn) return takeHold(world, hand, grabbable, kind);
  return isAvailable(world, standIn) && takeHold(world, hand, standIn, 'reach');
}
