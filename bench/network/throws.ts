import { vec3 } from 'gl-matrix';
import type { Player, Vec3 } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import { createRandom } from '../../src/simulation/random.js';
import { type Client, type ClientOptions, positionOf, standing } from '../../test/network/party.js';
import { createCourt, type Method } from './court.js';

const HOME: Vec3 = [0.22, 1.05, -0.3];
const THROWER: ClientOptions = { name: 'thrower', source: 'hand', rate: 90 };
const CATCHER: ClientOptions = { name: 'catcher', rig: standing(0, -5, true), rate: 72 };
const ONLOOKER: ClientOptions = { name: 'onlooker', rig: standing(3, -2.5), rate: 90 };
// In metres. A ball that is drawn lower is bouncing or rolling, and the physics makes that uneven with no network.
const LANDING_HEIGHT = 0.1;

export interface ThrowFigures {
  caught: number;
  /** In metres, for each throw: the largest jump on any screen, but for the catcher's own catch and a landing. */
  jumps: number[];
  /** For each throw: the largest jump on any screen while the ball is on the floor. */
  landingJumps: number[];
  /** For each catch: the largest jump on the catcher's screen as the ball comes into their hand. */
  catchJumps: number[];
  /** For each catch: how far the thrower saw the ball go on past the place where it was caught. */
  overshoots: number[];
  /** The thrower's, who has two tracked hands. */
  bytesPerSecond: number;
}

/** A frame's jump is how much farther the drawing goes than the body's speed, or the frame before, would take it. */
function watchForJumps(client: Client, catching: Player) {
  const ball = client.thing('ball');
  const watch = { largest: 0, inCatch: 0, inLanding: 0 };
  const before = { position: positionOf(ball), step: 0, speed: 0 };
  client.onFrame = () => {
    const position = positionOf(ball);
    const step = vec3.distance(position, before.position);
    const speed = vec3.length(ball.getVelocity([0, 0, 0]));
    const own = Math.max(before.step, Math.max(speed, before.speed) / client.rate);
    const figure = catching.right.held === ball ? 'inCatch' : position[1] < LANDING_HEIGHT ? 'inLanding' : 'largest';
    // In the thrower's hand, the swing's own acceleration would count.
    const swung = ball.heldBy.length > 0 && position[2] > -1.5;
    if (!swung) watch[figure] = Math.max(watch[figure], step - own);
    Object.assign(before, { position, step, speed });
  };
  return watch;
}

/** With no `method`, both players are in one world. Every method gets the same throws and the same errors. */
export function playThrows(method: Method | undefined, delay: number, count: number, seed: number): ThrowFigures {
  const players = method ? [THROWER, CATCHER, ONLOOKER] : [THROWER];
  const { party, seats } = createCourt(method ?? 'handfeel', delay, seed, players, (client) =>
    client.addBall('ball', HOME),
  );
  const thrower = seats[0].client;
  const far = seats[method ? 1 : 0].client;
  const catcher = method ? far.person : createSimulatedPlayer({ ...CATCHER, seed, noise: 0.0003 });
  const catching = method ? far.interaction.player : far.interaction.addPlayer();
  if (!method) far.interaction.on('frame', ({ time }) => catcher.poll(time, catching.update));
  const watches = seats.map(({ client }) => watchForJumps(client, catching));
  const random = createRandom(seed);
  const figures: ThrowFigures = {
    caught: 0,
    jumps: [],
    landingJumps: [],
    catchJumps: [],
    overshoots: [],
    bytesPerSecond: 0,
  };
  party.run(2);

  for (let i = 0; i < count; i++) {
    const target: Vec3 = [random.between(-0.6, 0.2), random.between(1, 1.6), -4.6];
    const aimError: Vec3 = [random.normal(0.06), random.normal(0.06), random.normal(0.06)];
    thrower.person.right.pickUp(thrower.thing('ball')).throwAt(target, { flightTime: random.between(0.6, 1.1) });
    for (const watch of watches) watch.largest = watch.inCatch = watch.inLanding = 0;
    // The catcher starts on seeing the ball come, since the baseline does not say whether it is held.
    party.until(() => positionOf(far.thing('ball'))[2] < -0.9);
    catcher.right.catch(far.thing('ball'), { near: target, timingError: random.normal(0.08), aimError });
    let farthest = 0;
    const end = { time: Infinity };
    party.until(() => {
      farthest = Math.max(farthest, -positionOf(thrower.thing('ball'))[2]);
      if (!catcher.right.busy) end.time = Math.min(end.time, party.time + 0.6 + 3 * delay);
      return party.time > end.time;
    }, 10);
    figures.jumps.push(Math.max(...watches.map(({ largest }) => largest)));
    figures.landingJumps.push(Math.max(...watches.map(({ inLanding }) => inLanding)));
    if (catching.right.held) {
      figures.caught++;
      figures.catchJumps.push(Math.max(...watches.map(({ inCatch }) => inCatch)));
      figures.overshoots.push(Math.max(0, farthest + positionOf(far.thing('ball'))[2]));
    }

    catcher.right.open().moveTo([-0.22, 1.1, -4.7], 0.2);
    thrower.person.right.moveTo([0.22, 1.2, -0.3], 0.2);
    party.until(() => thrower.thing('ball').heldBy.length === 0 && !catcher.right.closed);
    // Whoever the ball belongs to, it is brought back until everyone has it on its stand.
    do {
      seats[0].take?.(0);
      thrower.thing('ball').setPose({ position: HOME, orientation: [0, 0, 0, 1] });
      party.run(0.4 + 4 * delay);
    } while (party.disagreement() > 0.01 || vec3.distance(positionOf(thrower.thing('ball')), HOME) > 0.01);
  }
  figures.bytesPerSecond = seats[0].link.sent / party.time;
  party.dispose();
  return figures;
}
