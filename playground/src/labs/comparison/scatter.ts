import { createThrowTracker, type Release, type Settings } from 'handfeel';
import { type SimulatedThrowOptions, simulateThrow } from 'handfeel/testing';
import { Vector3 } from 'three';
import { landingOf } from '../../common/ballistics.js';

export const SWINGS = {
  overhand: { style: 'overhand', speed: 7, elevation: 0.3 },
  underhand: { style: 'underhand', speed: 6.5, elevation: 0.6 },
  sidearm: { style: 'sidearm', speed: 7, elevation: 0.3 },
} as const satisfies Record<string, SimulatedThrowOptions>;
export const TAKES = 60;
const GRAVITY = 9.81;
const RATE = 72;

export interface Experiment {
  swing: keyof typeof SWINGS;
  /** The standard deviation of tracked positions, in metres. */
  noise: number;
  methods: Record<string, Partial<Settings>>;
}

/** Where one swing lands under several methods, when it is tracked again and again with fresh noise. */
export interface Scatter {
  /** Where the swing was meant to land. The thrower is at the origin, and faces -Z. */
  meant: Vector3;
  landings: Record<string, Vector3[]>;
  readonly takes: number;
  /** Every method gets the same frames. */
  addTake(): void;
}

const landing = ({ position, velocity }: Pick<Release, 'position' | 'velocity'>): Vector3 =>
  landingOf({ position, velocity, gravity: GRAVITY });

export function createScatter({ swing, noise, methods }: Experiment): Scatter {
  const simulate = (take: number) => simulateThrow({ ...SWINGS[swing], rate: RATE, noise, take });
  const scatter = {
    meant: landing(simulate(0).truth),
    landings: Object.fromEntries(Object.keys(methods).map((name) => [name, [] as Vector3[]])),
    takes: 0,
    addTake() {
      const { frames } = simulate(++scatter.takes);
      for (const [name, settings] of Object.entries(methods)) {
        const tracker = createThrowTracker({ settings });
        const releases: Release[] = [];
        tracker.on('release', (release) => releases.push(release));
        for (const frame of frames) tracker.update(frame);
        // Under settings that never take hold, the ball stays at the thrower's feet.
        scatter.landings[name].push(releases[0] ? landing(releases[0]) : new Vector3());
      }
    },
  };
  return scatter;
}

/** The median distance from where the swing was meant to land, in metres. */
export function medianMiss({ landings, meant }: Scatter, method: string): number {
  const misses = landings[method].map((point) => point.distanceTo(meant)).sort((a, b) => a - b);
  return (misses[(misses.length - 1) >> 1] + misses[misses.length >> 1]) / 2;
}
