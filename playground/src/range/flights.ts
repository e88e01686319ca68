import type { ReleaseEvent, Vec3 } from 'handfeel';
import { type Box3, type Mesh, type Object3D, Vector3 } from 'three';
import type { Stage } from '../stage/scene.js';

/** One throw, from the hand until it first reaches the ground or comes to rest on something. */
export interface Flight {
  object: Object3D;
  release: ReleaseEvent<Object3D>;
  /** Its path in the latest frame. */
  from: Vector3;
  to: Vector3;
  /** Half its thickness. */
  radius: number;
}

export interface FlightListener {
  start?(flight: Flight): void;
  move?(flight: Flight): void;
  /** It has landed at `to`. */
  land?(flight: Flight): void;
  /** It will never land: it was caught, removed or put back. */
  lose?(flight: Flight): void;
}

const RESTING_SPEED = 0.05;

function halfThickness(object: Object3D): number {
  const { geometry } = object as Mesh;
  geometry.computeBoundingBox();
  return Math.min(...(geometry.boundingBox as Box3).getSize(new Vector3()).toArray()) / 2;
}

/** Follows every throw, and tells the listeners. Returns a function that forgets the throws in the air. */
export function followFlights(stage: Stage, listeners: Iterable<FlightListener>): () => void {
  const { hands, world } = stage;
  const flights = new Map<Object3D, Flight & { velocity: Vec3 }>();

  function lose(object: Object3D): void {
    const flight = flights.get(object);
    flights.delete(object);
    if (flight) for (const listener of listeners) listener.lose?.(flight);
  }

  hands.on('release', (release) => {
    if (release.kind !== 'throw') return;
    const { object, position, velocity } = release;
    const [from, to] = [new Vector3(...position), new Vector3(...position)];
    const flight = { object, release, from, to, radius: halfThickness(object), velocity: [...velocity] as Vec3 };
    flights.set(object, flight);
    for (const listener of listeners) listener.start?.(flight);
  });
  hands.on('grab', ({ object }) => lose(object));
  hands.on('respawn', ({ object }) => lose(object));

  stage.onFrame((seconds) => {
    if (seconds === 0) return;
    for (const [object, flight] of flights) {
      const grabbable = hands.grabbableOf(object);
      if (!grabbable) {
        lose(object);
        continue;
      }
      const { from, to, radius, velocity } = flight;
      from.copy(to);
      // A bounce can begin and end between two frames, so the ground is found along the arc that it was on.
      const [vx, vy, vz] = velocity;
      const fall = Math.max(-world.gravity.y, 1e-6);
      const untilGround = (vy + Math.sqrt(vy * vy + 2 * fall * Math.max(from.y - radius, 0))) / fall;
      const grounded = untilGround <= seconds;
      if (grounded) to.set(from.x + vx * untilGround, radius, from.z + vz * untilGround);
      else to.copy(object.position);
      for (const listener of listeners) listener.move?.(flight);

      const resting = Math.max(Math.hypot(vx, vy, vz), Math.hypot(...grabbable.getVelocity(velocity))) < RESTING_SPEED;
      if (!grounded && !resting) continue;
      flights.delete(object);
      for (const listener of listeners) listener.land?.(flight);
    }
  });
  return () => [...flights.keys()].forEach(lose);
}
