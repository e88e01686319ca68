import type { InputFrame } from '../../input/frame.js';
import type { BodilessMover } from '../grabbable/bodiless-mover.js';
import { removeGrabbable } from '../grabbable/lifecycle.js';
import { respawnStrays } from '../grabbable/respawn.js';
import { readFingers } from '../hand/gesture.js';
import { actOnControls, interrupt } from '../hand/intents.js';
import type { HandRecord } from '../hand/record.js';
import { advanceHold } from '../holds/advance.js';
import { reportUse } from '../holds/use.js';
import { updatePalm } from '../palm/update.js';
import { updateSockets } from '../sockets/sockets.js';
import { updateSolid } from '../solid/update.js';
import { updateHover } from '../targeting/hover.js';
import { reportMiss } from '../targeting/miss.js';
import { updateVantage } from '../targeting/occlusion.js';
import { gatherNearby } from '../targeting/reach.js';
import { reportTouches } from '../targeting/touch.js';
import type { World } from '../world.js';
import type { PlayerRecord } from './record.js';

const settle = (mover: BodilessMover): void => mover.settle();

/** Says whether the world's time has moved on. */
function advanceWorld(world: World, player: PlayerRecord): boolean {
  const clockState = world.clock.tick(player);
  // Bodies go on moving while the clock's keeper is silent.
  if (clockState === 'stalled') world.dynamics?.refresh();
  if (clockState !== 'advanced') return false;
  world.dynamics?.advance(world.clock.time, player.tracking.rigVelocity);
  world.dynamics?.refresh();
  world.placedMovers.forEach(settle);
  respawnStrays(world);
  return true;
}

function runTicks({ ticking }: World, seconds: number): void {
  for (const tick of ticking) if (!tick(seconds)) ticking.delete(tick);
}

function moveHeld(world: World, hand: HandRecord, mounted: boolean): void {
  const grasp = world.holds.graspOf(hand);
  if (!grasp || !!grasp.hold.grabbable.mount !== mounted) return;
  const { grabbable } = grasp.hold;
  if (grabbable.mover.alive) advanceHold(world, grasp);
  else removeGrabbable(world, grabbable);
}

function act(world: World, hand: HandRecord, frame: InputFrame): void {
  // With nothing near it, a hand reaches and touches nothing.
  if (hand.player.character.passive) hand.nearby.clear();
  else gatherNearby(world, hand);
  updateHover(world, hand);
  actOnControls(world, hand);
  reportMiss(world, hand);
  reportUse(world, hand);
  reportTouches(world, hand);
  readFingers(world, hand, frame);
  updateSolid(world, hand);
  updatePalm(world, hand);
}

/** One frame of one player. Both hands move before either acts, so that the order of the two never shows. */
export function playFrame(world: World, player: PlayerRecord, hands: readonly HandRecord[], frame: InputFrame): void {
  if (!player.tracking.read(frame)) return;
  for (const hand of hands) {
    hand.tracking.read(frame, world.settings);
    hand.motion.follow(hand.tracking, player.tracking);
  }
  const advanced = advanceWorld(world, player);
  for (const hand of hands) {
    if (hand.tracking.tracked) updateVantage(world, hand);
    if (hand.tracking.interrupted) interrupt(world, hand, hand.tracking.interrupted);
  }
  for (const hand of hands) moveHeld(world, hand, false);
  // What is mounted may be on something that the other hand carries.
  for (const hand of hands) moveHeld(world, hand, true);
  if (advanced && world.ticking.size) runTicks(world, player.tracking.elapsed);
  updateSockets(world);
  for (const hand of hands) if (!player.removed) act(world, hand, frame);
}
