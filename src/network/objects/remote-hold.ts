import { composePoses, copyPose, createPose, type Hand } from '../../index.js';
import { NOBODY, type ObjectState } from '../protocol/messages.js';
import type { SharedObject } from './shared-object.js';

const pose = createPose();

const belongs = ({ room, author }: SharedObject, state: ObjectState, hand: Hand): boolean =>
  state.mode === 'held' &&
  hand.player === room.remotes.get(author)?.player &&
  state.grasps.some(({ side }) => side === hand.side);

/**
 * Has the author's hands hold the object here as they do there. It is a real hold, so the fingers wrap, the object's
 * behavior runs, and the app hears a `grab`. `late`: the grab itself was some time ago, and its pose is out of date.
 */
export function fillHands(shared: SharedObject, state: ObjectState, late = !shared.placed): void {
  const { object, mechanism, drawing, room, author } = shared;
  const player = room.remotes.get(author)?.player;
  for (const { side, kind, offset } of state.grasps) {
    const hand = player?.[side];
    if (hand?.tracked && hand.held !== object && object.enabled && !(late && hand.held)) {
      const [first] = object.heldBy;
      if (!mechanism) drawing.glide();
      // What comes from afar is put in the hand, and only its drawing travels.
      const fromAfar = kind === 'catch' || kind === 'distance';
      if (!first && !mechanism && !object.socket) {
        object.setPose(fromAfar ? composePoses(pose, hand.getPose(pose), offset) : state.pose);
      }
      const joins = first?.player === player && state.grasps.length > 1;
      hand.grab(object, { kind: joins ? 'reach' : first || late ? 'given' : kind });
    }
    if (hand?.held === object && hand.heldOffset && !mechanism) copyPose(hand.heldOffset, offset);
    // An app may disable its own player's copy, as for a spectator. No hand can hold that, so it is put there.
    if (hand?.tracked && !object.enabled && !mechanism && !object.socket) {
      object.setPose(composePoses(pose, hand.getPose(pose), offset));
    }
  }
}

/** Opens every hand on the object that has no place in this state. */
export function releaseHands(shared: SharedObject, state: ObjectState): void {
  for (const hand of shared.object.heldBy) {
    if (belongs(shared, state, hand)) continue;
    if (shared.author === NOBODY && state.release === 'cancel') hand.release('cancel', 'disconnected');
    else if (!hand.player.character.passive) hand.release('cancel', 'contested');
    else if (state.release === 'cancel') hand.release('cancel', 'remote');
    else hand.release();
  }
}
