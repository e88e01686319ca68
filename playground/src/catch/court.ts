import type { Stage } from '../stage/scene.js';
import type { Party } from './party.js';
import type { Rally } from './rally.js';
import type { Toy } from './toys.js';

/** In m/s², as every scene begins with. */
export const GRAVITY = 0.8 * 9.81;

/** What every way of playing has to know. */
export interface Court {
  stage: Stage;
  party: Party;
  rally: Rally;
  toys: Toy[];
}

/** Pages with different gravity would fly different arcs, so this undoes what Labs does to it. */
export function keepGravity(stage: Stage): void {
  const { world } = stage;
  stage.onFrame(() => {
    if (Math.abs(world.gravity.y + GRAVITY) < 1e-6) return;
    world.gravity = { x: 0, y: -GRAVITY, z: 0 };
    stage.notify('Everyone in a room has the same gravity, so Labs cannot change it here.');
  });
}
