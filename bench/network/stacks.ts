import { createRandom } from '../../src/simulation/random.js';
import { type Client, positionOf, standing } from '../../test/network/party.js';
import { box } from '../../test/support/worlds.js';
import { createCourt, type Method } from './court.js';

const SIZE = 0.15;

function furnish(client: Client): void {
  client.addBall('near ball', [0.22, 1.05, -0.3], { mass: 0.5, damping: 0.8 });
  client.addBall('far ball', [-0.22, 1.05, -4.7], { mass: 0.5, damping: 0.8 });
  client.world.add({ shape: box(1, 0.8, 0.4), position: [0, 0.4, -2.5], type: 'fixed' });
  for (let row = 0; row < 4; row++) {
    for (let place = 0; place < 4 - row; place++) {
      const x = (place - (3 - row) / 2) * 1.05 * SIZE;
      client.add(`box ${row} ${place}`, { shape: box(SIZE), mass: 0.1, position: [x, 0.8 + (row + 0.5) * SIZE, -2.5] });
    }
  }
}

/** Two players throw at a stack of ten boxes at once. Returns how far any two of three clients end up disagreeing. */
function knockStack(method: Method, delay: number, seed: number): number | undefined {
  const players = [{ rate: 90 }, { rig: standing(0, -5, true), rate: 72 }, { rig: standing(3, -2.5), rate: 60 }];
  const { party, seats } = createCourt(method, delay, seed, players, furnish);
  const random = createRandom(seed);
  party.run(2);
  ['near ball', 'far ball'].forEach((id, index) => {
    const { client } = seats[index];
    const hand = client.person.right.pickUp(client.thing(id));
    hand.throwAt([random.between(-0.15, 0.15), random.between(1.15, 1.3), -2.5], { flightTime: 0.3 });
  });
  party.run(10);
  const fell = positionOf(seats[0].client.thing('box 3 0'))[1] < 0.8 + 3 * SIZE;
  const disagreement = party.disagreement();
  party.dispose();
  return fell ? disagreement : undefined;
}

/** A stack that still stands would agree by itself, so it does not count. */
export function knockStacks(method: Method, delay: number, count: number, seed: number): number[] {
  const disagreements: number[] = [];
  for (let tries = 0; disagreements.length < count; tries++) {
    if (tries > 5 * count) throw new Error('The throws do not knock the stack over.');
    const disagreement = knockStack(method, delay, 100 * seed + tries);
    if (disagreement !== undefined) disagreements.push(disagreement);
  }
  return disagreements;
}
