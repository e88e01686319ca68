import type { Vec3 } from 'handfeel';
import { Vector3 } from 'three';
import type { Court } from './court.js';
import { SEATS } from './seats.js';

/** Has aim assist steer a hand's throw toward whoever it was meant for. */
export function addAimTargets({ stage, party }: Court): void {
  const point = new Vector3();
  const position: Vec3 = [0, 0, 0];
  const isTaken = (seat: number): boolean =>
    party.everyone.some((each) => each.seat === seat && each !== party.me && !each.member?.away);
  const targets = SEATS.map((_, seat) => stage.hands.addTarget({ position, accepts: () => isTaken(seat) }));
  stage.onDraw(() => {
    for (const each of party.everyone) targets[each.seat].move(party.catchPointOf(each, point).toArray(position));
  });
}
