import type { HandInput, InputFrame } from '../input/frame.js';
import { underRig } from '../math/pose.js';
import { isPose } from '../math/valid.js';
import { reportImpact, reportUse } from './feedback.js';
import { readFingers } from './fingers.js';
import { followHand } from './hand-motion.js';
import type { HandRecord } from './hand-record.js';
import { advanceHold } from './hold.js';
import { updateHover } from './hover.js';
import { actOnControls, interrupt } from './intents.js';
import { removeItem } from './item-life.js';
import { endHold } from './let-go.js';
import { settleDrifting } from './loose-mover.js';
import { updateVantage } from './occlusion.js';
import { updatePalm } from './palm.js';
import type { PlayerRecord } from './player.js';
import { gatherNear } from './reach.js';
import { returnStrays } from './respawn.js';
import { updateSockets } from './sockets.js';

// Another player keeps the world's time once its keeper has sent nothing for this long.
const SILENCE_SECONDS = 0.25;

const inputOf = (hand: HandRecord, frame: InputFrame): HandInput | undefined =>
  hand.state.tracked ? (hand.side === 'left' ? frame.left : frame.right) : undefined;

/** Players' frames come on clocks of their own, so one of them alone moves the world on: the first, if it is active. */
function keepTime(player: PlayerRecord): void {
  const { world } = player;
  const { elapsed } = player.hands[0].state;
  player.time += elapsed;
  player.unheard = world.time === player.sawWorldAt ? player.unheard + elapsed : 0;
  if (player.leads || !world.timekeeper || player.unheard > SILENCE_SECONDS) world.timekeeper = player;
  if (world.timekeeper === player) {
    world.time += elapsed;
    player.unheard = 0;
    world.dynamics?.advance(world.time);
    world.dynamics?.refresh();
    settleDrifting(world);
    updateSockets(world);
    returnStrays(world);
  } else if (player.unheard > 0) {
    // Bodies go on moving while the keeper is silent.
    world.dynamics?.refresh();
  }
  player.sawWorldAt = world.time;
}

function carry(hand: HandRecord): void {
  const { grasp } = hand;
  const hold = grasp?.item.hold;
  if (!grasp || !hold) return;
  const { item } = grasp;
  if (!item.mover.alive) {
    removeItem(item);
    return;
  }
  // A hold in both of one player's hands moves once.
  if (hold.second === grasp && hold.first.hand.player === hand.player) return;
  reportImpact(hold);
  if (item.mover.torn) endHold(item, 'break');
  else if (!item.mover.enabled || !advanceHold(hold, hand)) endHold(item, 'cancel');
}

/** One frame of one player. Both hands move before either acts, so that the order of the two never shows. */
export function playFrame(player: PlayerRecord, frame: InputFrame): void {
  const { world, hands } = player;
  for (let i = 0; i < 2; i++) hands[i].state.update(frame, world.settings);
  const head = isPose(frame.head) ? underRig(player.head, hands[0].state.rig, frame.head) : undefined;
  keepTime(player);

  for (let i = 0; i < 2; i++) {
    const hand = hands[i];
    hand.head = head;
    followHand(hand, inputOf(hand, frame));
    if (hand.state.tracked) updateVantage(hand);
    if (hand.state.interrupted) interrupt(hand);
  }
  for (let i = 0; i < 2; i++) carry(hands[i]);
  for (let i = 0; i < 2 && !player.removed; i++) {
    const hand = hands[i];
    gatherNear(hand);
    updateHover(hand);
    actOnControls(hand);
    if (hand.grasp) reportUse(hand.grasp);
    updatePalm(hand);
    readFingers(hand, inputOf(hand, frame));
  }
}
