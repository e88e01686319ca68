import type { Vec3 } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import { createRandom } from '../../src/simulation/random.js';
import { createCourt } from '../../test/simulation/court.js';

/** A simulated catcher. Its errors are standard deviations: of the press in seconds, and of each axis in metres. */
interface Catcher {
  catcher: string;
  timingError: number;
  aimError: number;
}

export interface CatchRow extends Catcher {
  tosses: number;
  /** The shares caught with `catchAssist` at 0, and at its default. */
  unassisted: number;
  assisted: number;
}

// Assumed, not measured on people.
const CATCHERS: Catcher[] = [
  { catcher: 'sharp', timingError: 0.02, aimError: 0.02 },
  { catcher: 'average', timingError: 0.04, aimError: 0.04 },
  { catcher: 'clumsy', timingError: 0.08, aimError: 0.06 },
];

/** Lobs balls from 2 to 5 m away, to arrive within 30 cm of the hand. Every run gets the same lobs and mistakes. */
function catchRate({ timingError, aimError }: Catcher, tosses: number, catchAssist?: number): number {
  const random = createRandom(1);
  let caught = 0;
  for (let toss = 0; toss < tosses; toss++) {
    const court = createCourt({ catchAssist });
    const player = createSimulatedPlayer({ seed: toss, noise: 0.0005 });
    const from: Vec3 = [random.between(-1, 1), 1.3, -random.between(2, 5)];
    const to = player.right.position.map((x) => x + random.between(-0.17, 0.17));
    const seconds = random.between(0.6, 1.1);
    const velocity = to.map((x, axis) => (x - from[axis]) / seconds) as Vec3;
    velocity[1] -= (court.world.gravity.y * seconds) / 2;

    const ball = court.addBall(from, velocity);
    player.right.catch(ball, {
      timingError: random.normal(timingError),
      aimError: [random.normal(aimError), random.normal(aimError), random.normal(aimError)],
    });
    player.run(seconds + 0.5, court.play);
    caught += ball.heldBy.length;
    court.dispose();
  }
  return caught / tosses;
}

/** How often simulated catchers hold a lobbed ball, on Rapier at 90 Hz, with and without assistance. */
const measureCatching = (tosses: number): CatchRow[] =>
  CATCHERS.map((catcher) => ({
    ...catcher,
    tosses,
    unassisted: catchRate(catcher, tosses, 0),
    assisted: catchRate(catcher, tosses),
  }));

console.log(JSON.stringify(measureCatching(150)));
