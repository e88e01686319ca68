import { refuse } from '../errors/refuse.js';
import type { Dynamics } from './dynamics.js';
import { rejoin, separate } from './exclusion.js';
import { repay } from './loans.js';
import { createPalm } from './palm.js';
import type { Physics } from './port.js';
import { createSpace, type Rigid } from './space.js';
import { createTracked } from './tracked.js';

// A hold goes on for this many frames in a world that stands still before the app is told.
const PATIENCE = 45;

export function createDynamics<Body>(physics: Physics<Body>): Dynamics<Body> {
  if (typeof physics.findContacts !== 'function') {
    refuse('`physics` must be an adapter, not the world itself: pass rapierPhysics(world) or havokPhysics(scene)');
  }
  const space = createSpace(physics as Physics<unknown>);
  const { clock, drives, palms, excluded } = space;
  const tracked = createTracked(space);
  let unstepped = 0;
  let warned = false;
  let lookedAt: unknown;

  const hides = (body: unknown): boolean =>
    body === undefined || (body !== lookedAt && !palms.has(body) && !excluded.includes(body));

  // Only a warning, since a paused game does the same on purpose.
  function watchForNoSteps(): void {
    for (let i = 0; i < drives.length && !warned; i++) {
      if (palms.has(drives[i].rigid.body)) continue;
      warned = clock.steps ? drives[i].stalled > PATIENCE : ++unstepped > PATIENCE;
      if (!warned) continue;
      console.warn(
        'handfeel: a held body cannot move. Call stepPhysics() every frame, or beforeStep(seconds) and then world.step() for every step.',
      );
    }
  }

  function runStep(seconds: number): void {
    clock.beginStep(seconds);
    repay(space);
    rejoin(space);
    for (let i = 0; i < drives.length; i++) drives[i].beforeStep();
    tracked.beforeStep();
  }

  return {
    track: tracked.add,
    createPalm: (side) => createPalm(space, side),
    advance(time) {
      clock.advance(time);
      watchForNoSteps();
    },
    refresh: tracked.refresh,
    beforeStep(seconds) {
      if (typeof seconds !== 'number' || !(seconds >= 0 && seconds <= 1)) {
        refuse(`beforeStep() takes the length of the coming step in seconds, such as 1 / 60, not ${seconds}`);
      }
      const length = physics.checkStep?.(seconds) ?? seconds;
      if (length > 1e-5) runStep(length);
    },
    stepPhysics() {
      const seconds = physics.getTimestep();
      while (seconds > 1e-5 && clock.takeStep(seconds)) {
        runStep(seconds);
        physics.step();
      }
    },
    getGravity(out) {
      physics.getGravity(out);
      return out;
    },
    occluded(from, to, except) {
      lookedAt = (except as Partial<Rigid> | undefined)?.body;
      return physics.hitsBetween(from, to, hides);
    },
    exclude(body) {
      if (!physics.exists(body)) refuse('exclude() takes a body of the same physics world');
      excluded.push(body);
      let listed = true;
      for (const { rigid } of drives) if (rigid.alive) separate(rigid);
      return () => {
        if (listed) excluded.splice(excluded.indexOf(body), 1);
        listed = false;
        rejoin(space);
      };
    },
    dispose() {
      repay(space);
      tracked.dispose();
    },
  };
}
