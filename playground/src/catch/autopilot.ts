import type { InputFrame, Player, Side } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import { Vector3 } from 'three';
import { fallTime, pointOn } from '../common/ballistics.js';
import { SIDES } from '../common/sides.js';
import { type Court, GRAVITY } from './court.js';
import { onTable } from './lawn.js';
import type { Participant } from './party.js';
import { SEATS } from './seats.js';
import type { Toy } from './toys.js';

const RATE = 60;
const FLIGHT_SECONDS = 1.15;
/** Metres from its catch point within which it goes for a throw. */
const REACH = 1.1;
/** Seconds with nothing in play before it serves. Each seat waits longer than the one before, so only one does. */
const SERVE_AFTER = { first: 1, each: 4 };

/** A simulated player who catches what comes, passes it on, and serves when nobody else does. */
export function createAutopilot({ party, rally, toys }: Court, player: Player, eyeHeight = 1.6) {
  const script = createSimulatedPlayer({ rate: RATE, eyeHeight, gravity: GRAVITY });
  const chased: Partial<Record<Side, Toy>> = {};
  let seat = -1;
  let idleSeconds = 0;
  let throws = 0;

  const restOf = (side: Side) =>
    SEATS[seat].localToWorld(new Vector3(side === 'left' ? -0.26 : 0.26, eyeHeight - 0.42, -0.35)).toArray();

  function takeSeat(self: Participant): void {
    seat = self.seat;
    script.rig = { position: SEATS[seat].position.toArray(), orientation: SEATS[seat].quaternion.toArray() };
    for (const side of SIDES) script[side].stop().moveTo(restOf(side));
  }

  function pass(self: Participant, side: Side, toy: Toy): void {
    const hand = script[side];
    hand.moveTo(restOf(side), 0.45).call(() => {
      const partners = party.partnersOf(self);
      if (partners.length === 0 || player[side].held !== toy.grabbable) return;
      const goal = party.catchPointOf(partners[throws++ % partners.length]).toArray();
      hand.throwAt(goal, { flightTime: FLIGHT_SECONDS, object: toy.grabbable });
    });
  }

  function chase(self: Participant, toy: Toy): void {
    if (chased.left === toy || chased.right === toy) return;
    const near = party.catchPointOf(self);
    const arc = { position: toy.mesh.position.toArray(), velocity: toy.grabbable.getVelocity([0, 0, 0]) };
    const seconds = fallTime(arc.velocity[1], arc.position[1] - near.y, GRAVITY);
    const passesNear = (share: number) =>
      pointOn({ ...arc, gravity: GRAVITY }, share * seconds).distanceTo(near) < REACH;
    // A flat throw passes before it has come down to the hands, and a short one after.
    if (![1, 0.8, 0.6, 1.2].some(passesNear)) return;
    const side = SIDES.findLast((each) => !chased[each] && !player[each].held);
    if (!side) return;
    chased[side] = toy;
    script[side].stop().catch(toy.grabbable, { near: near.toArray(), reach: REACH, timeout: 2 });
  }

  function serve(self: Participant): void {
    const inPlay = rally.passes.size > 0 || toys.some(({ grabbable }) => grabbable.heldBy.length > 0);
    idleSeconds = inPlay || party.partnersOf(self).length === 0 ? 0 : idleSeconds + 1 / RATE;
    if (idleSeconds < SERVE_AFTER.first + SERVE_AFTER.each * seat || script.right.busy) return;
    idleSeconds = 0;
    const ball = toys.find((toy) => toy.seat === seat && toy.kind === 'ball') as Toy;
    if (ball.mesh.position.distanceTo(new Vector3(...onTable(seat))) < 0.3) script.right.pickUp(ball.grabbable);
    else ball.grabbable.respawn();
  }

  function think(): void {
    const self = party.everyone.find((each) => each.player === player);
    if (!self) return;
    if (self.seat !== seat) takeSeat(self);
    for (const side of SIDES) {
      if (script[side].busy) continue;
      const held = toys.find(({ grabbable }) => grabbable === player[side].held);
      if (held) pass(self, side, held);
      else if (script[side].closed || chased[side]) script[side].open().moveTo(restOf(side));
      chased[side] = undefined;
    }
    for (const [toy, thrower] of rally.passes) if (thrower !== player) chase(self, toy);
    serve(self);
  }

  think();
  /** Plays on for this long, and gives each of its frames to `feed`. */
  return (seconds: number, feed: (frame: InputFrame) => void): void =>
    script.run(seconds, (frame) => {
      feed(frame);
      think();
    });
}
