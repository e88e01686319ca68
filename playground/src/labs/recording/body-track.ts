import type { RigidBody, World } from '@dimforge/rapier3d-compat';

/** A body's place in the list of names, and then its position, orientation, velocity and angular velocity. */
export type BodyState = number[];
export const STATE_LENGTH = 14;

/** In metres, or metres a second. A smaller difference is neither noted nor corrected. */
const TOLERANCE = 1e-4;
const DECIMALS = 1e6;

/** The bodies that physics moves. Call it as the scene has been built, before any hand has made one of its own. */
export const listBodies = (world: World): RigidBody[] => world.bodies.getAll().filter((body) => body.isDynamic());

/** Such as `Duck`, and `can`, `can 2` and so on. */
export function namesOf(bodies: RigidBody[]): string[] {
  const names = bodies.map(({ userData }) => String(userData));
  return names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} ${earlier + 1}` : name;
  });
}

/** One that a socket keeps is not physics' to move. */
const isFree = (body: RigidBody): boolean => body.isValid() && body.isDynamic();

function stateOf(body: RigidBody, index: number): BodyState {
  const [p, q, v, w] = [body.translation(), body.rotation(), body.linvel(), body.angvel()] as const;
  return [index, p.x, p.y, p.z, q.x, q.y, q.z, q.w, v.x, v.y, v.z, w.x, w.y, w.z];
}

const differ = (a: BodyState, b: BodyState): boolean => a.some((value, i) => Math.abs(value - b[i]) > TOLERANCE);

/** Returns a function that lists the bodies that have changed since it last listed them. */
export function watchBodies(bodies: RigidBody[]): () => BodyState[] {
  const listed: BodyState[] = [];
  return () =>
    bodies.flatMap((body, index) => {
      const state = isFree(body) && stateOf(body, index);
      if (!state || (listed[index] && !differ(state, listed[index]))) return [];
      listed[index] = state;
      return [state.map((value) => Math.round(value * DECIMALS) / DECIMALS)];
    });
}

/**
 * Returns a function that takes each frame's changes, and puts back any body that has strayed from them. An engine
 * remembers its contacts, so it never repeats a run exactly, and a few bounces make a large difference of a small one.
 */
export function correctBodies(bodies: RigidBody[], recordedNames: string[]): (changes?: BodyState[]) => void {
  const names = namesOf(bodies);
  const wanted = new Map<RigidBody, BodyState>();
  return (changes = []) => {
    for (const state of changes) {
      const body = bodies[names.indexOf(recordedNames[state[0]])];
      if (body) wanted.set(body, state);
    }
    for (const [body, state] of wanted) {
      if (!isFree(body) || !differ(state, stateOf(body, state[0]))) continue;
      const vector = (at: number) => ({ x: state[at], y: state[at + 1], z: state[at + 2] });
      body.setTranslation(vector(1), true);
      body.setRotation({ ...vector(4), w: state[7] }, true);
      body.setLinvel(vector(8), true);
      body.setAngvel(vector(11), true);
    }
  };
}
