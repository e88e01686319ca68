import { createRandom } from '../../src/simulation/random.js';
import { type Client, standing } from '../../test/network/party.js';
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
export function knockStack(method: Method, delay: number, seed: number): number {
  const players = [{ rate: 90 }, { rig: standing(0, -5, true), rate: 72 }, { rig: standing(3, -2.5), rate: 60 }];
  const { party, seats } = createCourt(method, delay, seed, players, furnish);
  const random = createRandom(seed);
  party.run(2);
  ['near ball', 'far ball'].forEach((id, index) => {
    const { client } = seats[index];
    const hand = client.person.right.pickUp(client.thing(id));
    hand.throwAt([random.between(-0.15, 0.15), random.between(0.9, 1.1), -2.5], { flightTime: 0.45 });
  });
  party.run(14);
  const disagreement = party.disagreement();
  party.dispose();
  return disagreement;
}
