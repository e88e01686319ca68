import { createPose, type Pose } from '../../math/pose.js';
import { getPlacedPose } from '../hand/placed-pose.js';
import type { HandRecord } from '../hand/record.js';
import type { World } from '../world.js';
import { SolidHand } from './solid-hand.js';
import { createPalmVolume } from './volume.js';

const placed = createPose();
const before = createPose();

/** Whether `solidHands` applies to this hand. */
export const isSolid = ({ settings, dynamics }: World, { tracking, player }: HandRecord): boolean =>
  settings.solidHands &&
  !!dynamics?.surfaces &&
  tracking.source !== 'pointer' &&
  player.character.fingers !== false &&
  !player.character.passive;

/** Where the hand acts on loose things: behind a wall that has stopped it, the real hand touches nothing. */
export const actingPoseOf = ({ solid, tracking }: HandRecord): Pose =>
  solid.placement === 'solid' && solid.hand?.stoppedByScenery ? solid.hand.posture : tracking.grip;

function moveSolid({ solid, tracking }: HandRecord, hand: SolidHand): void {
  if (tracking.jump === 'world') hand.enter(placed, placed, true);
  else if (solid.placement === 'solid') hand.follow(placed, tracking.jumped);
  else hand.enter(placed, solid.carryOver(before, tracking.grip));
  if (tracking.jump === 'world' || (tracking.jumped && solid.placement !== 'solid')) {
    solid.placement = 'solid';
    solid.reset();
  }
  solid.show('solid', hand.posture, tracking.grip, hand.player.elapsed);
}

/** Works out where the hand is drawn in this frame. */
export function updateSolid(world: World, hand: HandRecord): void {
  const { solid, tracking, player } = hand;
  const surfaces = isSolid(world, hand) ? world.dynamics?.surfaces : undefined;
  if (world.settings.solidHands && world.dynamics && !world.dynamics.surfaces) {
    world.warn('solidHands does nothing, since this physics port has no findSurfaces. Add that member to it');
  }
  if (!surfaces && !solid.active) return;
  const holding = !!world.holds.graspOf(hand);
  getPlacedPose(placed, world, hand);
  if (!tracking.tracked && !holding) {
    // A lost hand fades where it was drawn.
    solid.carryOver(solid.pose, tracking.grip);
    solid.active &&= !!surfaces;
  } else if (surfaces && !holding) {
    solid.hand ??= new SolidHand(surfaces, player.tracking, solid.volume ?? createPalmVolume(hand.fingers));
    solid.active = true;
    moveSolid(hand, solid.hand);
  } else {
    // A hold that the setting finds under way has nothing to ease from.
    if (!solid.active) solid.placement = 'held';
    solid.show(holding ? 'held' : 'device', placed, tracking.grip, player.tracking.elapsed);
    solid.active = !!surfaces || solid.easing;
  }
  if (solid.active) return;
  solid.placement = 'device';
  solid.reset();
}
