import { vec3 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { mean } from '../../src/math/statistics.js';
import { TYPICAL } from './conditions.js';
import type { Result } from './measure.js';
import { methodOf, PEERS } from './peers.js';
import { handfeel, missesOf, trueLanding } from './score.js';
import type { Trial } from './trial.js';

/** Where one swing lands each time by one method, from where it should. */
export interface Scatter {
  name: string;
  misses: Vec3[];
  /** The root mean square distance from their own middle, in metres. */
  spread: number;
}

const TAKES = 50;

/** One overhand swing at 8 m/s under fresh noise, frame phase and ramp. Peers get their best gains of `typical`. */
export function repeatSwing(seed: number, typical: Result): { range: number; scatters: Scatter[] } {
  const trials = Array.from(
    { length: TAKES },
    (_, i): Trial => ({
      ...simulateThrow({ ...TYPICAL, seed, take: seed + i, speed: 8, elevation: 0.25, lead: 0.006 }),
      hand: 'right',
    }),
  );
  function scatter(name: string, misses: Vec3[]): Scatter {
    const middle = [0, 1, 2].map((axis) => mean(misses.map((miss) => miss[axis])));
    return { name, misses, spread: Math.sqrt(mean(misses.map((miss) => vec3.squaredDistance(miss, middle)))) };
  }
  return {
    range: (trials[0].truth.position as Vec3)[2] - trueLanding(trials[0])[2],
    scatters: [
      scatter('handfeel', missesOf(trials, trials.map(handfeel))),
      ...PEERS.map((peer, i) =>
        scatter(peer.name, missesOf(trials, trials.map(methodOf(peer)), typical.peers[i].gain)),
      ),
    ],
  };
}
