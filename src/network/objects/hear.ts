import { createPose } from '../../index.js';
import { NOBODY, needsOwner, type ObjectMessage, type Verdict } from '../protocol/messages.js';
import type { SharedObject } from './shared-object.js';

// States go on arriving while this client's own tab is hidden.
const MOST_ARRIVALS = 50;
// After a refusal, an object that is only bumped is not claimed again for this many seconds.
const QUIET_SECONDS = 1;
// In the taker's metres. Both players have moved since the other saw them, so this is generous.
const PASSING_DISTANCE = 1.5;

export function hearState(shared: SharedObject, message: ObjectMessage): void {
  const { session } = shared.room;
  // The server sent this before it had the claim, and its verdict will say how things stand.
  if (shared.claim) return;
  shared.quietUntil = Math.min(shared.quietUntil, session.time + QUIET_SECONDS);
  const wasHeld = shared.mine && shared.state?.mode === 'held';
  shared.owner = message.owner;
  if (shared.mine) {
    shared.state = message.state;
    shared.author = session.me;
    shared.arrivals.length = 0;
    return;
  }
  if (shared.arrivals.push({ ...message, arrivedAt: session.time }) > MOST_ARRIVALS) shared.arrivals.shift();
  if (wasHeld && !shared.passing) shared.cancelMyHold('disconnected');
}

export function hearVerdict(shared: SharedObject, serial: number, verdict: Verdict): void {
  const { state, room } = shared;
  if (serial !== shared.claim?.serial || !state) return;
  const { condition } = shared.claim;
  shared.claim = undefined;
  shared.owner = verdict === 'granted' && needsOwner(state) ? room.session.me : NOBODY;
  if (verdict === 'granted') return;
  // The object's true state follows, if it has one.
  shared.state = undefined;
  shared.placed &&= condition !== 'new';
  // An object with no state has nowhere to go back to, so asking again would change nothing.
  if (verdict === 'refused') shared.quietUntil = condition === 'new' ? Infinity : room.session.time + QUIET_SECONDS;
  // A supply would put another in at once, and be refused again.
  if (verdict === 'refused' && state.socket !== undefined) room.sockets.onRefused(state.socket);
  if (state.mode === 'socketed') shared.object.socket?.eject();
  shared.cancelMyHold(verdict);
}

/** Lets another player take the object from this one's hand, if the object allows that and their hand is near. */
export function hearAsk(shared: SharedObject, member: number): void {
  const { id, object, room } = shared;
  const taker = room.remotes.get(member);
  const { position } = object.getPose(createPose());
  const isNear = !!taker && taker.distanceFromHands(position) < PASSING_DISTANCE;
  shared.passing = shared.inMyHand && isNear && object.settings.twoHands !== 'refuse';
  room.session.send({ type: 'answer', id, agreed: shared.passing || !shared.inMyHand });
}
