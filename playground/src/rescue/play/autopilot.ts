import type { InputSource, Side, Vec3 } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import { SIDES } from '../../common/sides.js';
import type { Field } from './field.js';
import type { Tot } from './tot.js';

/** It catches up on this many seconds in one drawn frame, so a slow renderer does not slow the game. */
const LONGEST_FRAME = 1;
/** Seconds before an arrival at which a hand sets off. */
const NOTICE = 0.9;
/** Seconds that a hand needs to kiss, throw and be back. The other hand can see to only one arrival meanwhile. */
const CYCLE = 3.2;
const FLIGHT_TIME = 1.05;
/** From the end of a kiss to the release. */
const WIND_UP = 0.4;

const timeLeft = ({ flight, age }: Tot): number => flight.seconds - age;
const isDue = (tot: Tot): boolean => (tot.phase === 'gliding' || tot.phase === 'waving') && timeLeft(tot) < CYCLE;

/** A simulated player with its eyes at `eyes`. It watches the field, and acts only through input frames. */
export function createAutopilot(field: Field, eyes: Vec3): InputSource {
  const player = createSimulatedPlayer({ rate: 60, eyeHeight: eyes[1] });
  player.head.position = eyes;
  const claims: Record<Side, Tot | undefined> = { left: undefined, right: undefined };
  const fromEyes = (side: Side, out: number, up: number, ahead: number): Vec3 => [
    eyes[0] + (side === 'left' ? -out : out),
    eyes[1] + up,
    eyes[2] - ahead,
  ];
  const rest = (side: Side): Vec3 => fromEyes(side, 0.3, -0.36, 0.36);
  for (const side of SIDES) player[side].moveTo(rest(side));
  let throws = 0;

  function deliver(side: Side, tot: Tot): void {
    const hand = player[side];
    const hurried = field.tots.filter(isDue).length > 1;
    if (!tot.faller.kissed && !hurried && tot.age < 0.5) {
      hand
        .wait(0.2)
        .moveTo(fromEyes(side, 0.06, -0.15, 0.17), 0.35)
        .wait(0.6)
        .moveTo(rest(side), 0.25);
      return;
    }
    // The truck is a poor bet near the ends of its run, where it turns.
    const open = field.places.filter(
      (place) => place.open && (place.velocity.x === 0 || Math.abs(place.position.x) < 1),
    );
    const { position, velocity } = open[throws++ % open.length];
    const goal = position.clone().addScaledVector(velocity, FLIGHT_TIME + WIND_UP);
    hand.throwAt(goal.toArray(), { flightTime: FLIGHT_TIME, gravity: field.gravity, object: tot.grabbable });
  }

  function meet(side: Side, other: Side): void {
    const tot = field.tots.find(
      (each) =>
        each.phase === 'gliding' &&
        each !== claims[other] &&
        timeLeft(each) < NOTICE &&
        timeLeft(each) > -0.1 &&
        (claims[other] !== undefined || each.flight.to[0] < eyes[0] === (side === 'left')),
    );
    claims[side] = tot;
    if (!tot) return;
    player[side]
      .moveTo(tot.flight.to, Math.max(timeLeft(tot) - 0.12, 0))
      .close()
      .wait(0.1);
  }

  function think(side: Side, other: Side): void {
    if (player[side].busy) return;
    const held = field.tots.find(({ grabbable }) => grabbable === field.player[side].held);
    if (held) deliver(side, held);
    else if (player[side].closed) player[side].open();
    else meet(side, other);
  }

  let polledAt = Number.POSITIVE_INFINITY;
  return {
    poll(time, feed) {
      const seconds = Math.min(Math.max(time - polledAt, 0), LONGEST_FRAME);
      polledAt = time;
      player.run(seconds, (frame) => {
        feed(frame);
        think('left', 'right');
        think('right', 'left');
      });
    },
  };
}
