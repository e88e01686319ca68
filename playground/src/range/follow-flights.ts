import type { Vec3 } from 'handfeel';
import { type Box3, type Mesh, type Object3D, Vector3 } from 'three';
import type { Stage } from '../stage/scene.js';
import type { Flight, FlightListener } from './flight.js';
import { advanceFlight } from './touchdown.js';

const RESTING_SPEED = 0.05;

function measure(object: Object3D): Pick<Flight, 'radius' | 'length'> {
  const { geometry } = object as Mesh;
  geometry.computeBoundingBox();
  const extents = (geometry.boundingBox as Box3).getSize(new Vector3()).toArray();
  return { radius: Math.min(...extents) / 2, length: Math.max(...extents) / 2 };
}

/** Follows every throw, and tells the listeners. Returns a function that forgets the throws in the air. */
export function followFlights(stage: Stage, listeners: FlightListener[]): () => void {
  const { hands } = stage;
  const flights = new Map<Object3D, Flight & { velocity: Vec3 }>();

  hands.on('release', (release) => {
    if (release.kind !== 'throw') return;
    const { object, position, velocity } = release;
    const [from, to] = [new Vector3(...position), new Vector3(...position)];
    const flight = { object, release, from, to, ...measure(object), velocity: [...velocity] as Vec3 };
    flights.set(object, flight);
    for (const listener of listeners) listener.start?.(flight);
  });
  hands.on('grab', ({ object }) => flights.delete(object));
  hands.on('respawn', ({ object }) => flights.delete(object));

  stage.onFrame((seconds) => {
    if (seconds === 0) return;
    for (const [object, flight] of flights) {
      const grabbable = hands.grabbableOf(object);
      if (!grabbable) {
        flights.delete(object);
        continue;
      }
      const [before, after] = [flight.velocity, grabbable.getVelocity([0, 0, 0])];
      flight.velocity = after;
      const grounded = advanceFlight(stage, flight, before, after, seconds);
      for (const listener of listeners) listener.move?.(flight);

      const resting = Math.max(Math.hypot(...before), Math.hypot(...after)) < RESTING_SPEED;
      if (!grounded && !resting) continue;
      flights.delete(object);
      for (const listener of listeners) listener.land?.(flight);
    }
  });
  return () => flights.clear();
}
