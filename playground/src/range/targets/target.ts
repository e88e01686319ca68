import { Line3, Vector3 } from 'three';
import type { Stage } from '../../stage/scene.js';
import type { Tone } from '../../stage/sound.js';
import type { Flight, FlightListener } from '../flights.js';

export interface Target extends FlightListener {
  /** Where aim assist steers to. */
  center: Vector3;
  reset?(): void;
}

/** Celebrates a hit. */
export type Cheer = (words: string, at: Vector3, tones: readonly Tone[]) => void;

export type AddTarget = (stage: Stage, cheer: Cheer) => Target;

const path = new Line3();
const nearest = new Vector3();

/** How near the surface of a thrown thing came to a point in the latest frame. */
export function clearance({ from, to, radius }: Flight, point: Vector3): number {
  const closest = from.equals(to) ? to : path.set(from, to).closestPointToPoint(point, true, nearest);
  return closest.distanceTo(point) - radius;
}

/** Notes one after another. */
export const chime = (...pitches: number[]): Tone[] =>
  pitches.map((pitch, index) => ({ pitch, delay: 0.08 * index, seconds: 0.35, wave: 'triangle' }));

/** Returns a function that sets something shaking: `apply` gets a value that swings about zero and dies away. */
export function createWobble(stage: Stage, apply: (value: number) => void, speed = 16, decay = 4): () => void {
  let age = 100;
  stage.onFrame((seconds) => {
    age += seconds;
    apply(Math.sin(speed * age) * Math.exp(-decay * age));
  });
  return () => {
    age = 0;
  };
}

/** Returns a test that passes once for each throw. */
export function oncePerThrow(): (flight: Flight) => boolean {
  const seen = new WeakSet<Flight>();
  return (flight) => !seen.has(flight) && Boolean(seen.add(flight));
}
