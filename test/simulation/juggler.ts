import type { Side, Vec3 } from 'handfeel';
import { createSimulatedPlayer, type SimulatedPlayer, type SimulatedPlayerOptions } from 'handfeel/testing';
import { createRandom } from '../../src/simulation/random.js';
import type { Court } from './court.js';

// Seconds between throws, and in the air. A ball rises about 80 cm.
const BEAT = 0.44;
const FLIGHT = 0.8;
const START = 1.2;
// Standard deviations of the juggler's own mistakes in a catch: seconds, and metres on each axis.
const TIMING_ERROR = 0.02;
const AIM_ERROR = 0.01;

// Each hand throws along a lane of its own, so that balls cannot meet where their arcs cross.
const LANES = { left: -0.3, right: -0.42 };

const point = (side: Side, out: number, lane = side): Vec3 => [side === 'left' ? -out : out, 1.1, LANES[lane]];

/** A simulated player who picks three balls from stands and juggles a cascade for as long as frames are made. */
export function createJuggler(court: Court, options: SimulatedPlayerOptions): SimulatedPlayer {
  const player = createSimulatedPlayer(options);
  const random = createRandom((options.seed ?? 1) + 0.5);
  const stands: Vec3[] = [
    [0.5, 1, -0.2],
    [-0.5, 1, -0.2],
    [0.5, 1.05, -0.5],
  ];
  const balls = stands.map(court.addBallOnStand);

  function throwOn(beat: number): void {
    const [side, other] = beat % 2 ? (['left', 'right'] as const) : (['right', 'left'] as const);
    const next = balls[(beat + 2) % 3];
    const hand = player[side];
    hand.moveTo([point(side, 0.14)[0], 0.85, LANES[side]], Math.max(0, START + beat * BEAT - player.time));
    hand.throwAt(point(other, 0.3, side), { from: point(side, 0.1), flightTime: FLIGHT });
    if (beat === 0) hand.pickUp(next, 0.2);
    else {
      const aimError: Vec3 = [random.normal(AIM_ERROR), random.normal(AIM_ERROR), random.normal(AIM_ERROR)];
      hand.catch(next, { near: point(side, 0.3, other), timingError: random.normal(TIMING_ERROR), aimError });
    }
    hand.call(() => throwOn(beat + 2));
  }

  player.right
    .pickUp(balls[0])
    .moveTo(point('right', 0.3))
    .call(() => throwOn(0));
  player.left
    .pickUp(balls[1])
    .moveTo(point('left', 0.3))
    .call(() => throwOn(1));
  return player;
}
