import type { Grabbable, Pose } from 'handfeel';
import { Euler, type Group, type Object3D, Quaternion } from 'three';
import type { Cheer } from '../stage/cheer.js';
import type { Triple } from '../stage/model.js';
import type { Stage } from '../stage/scene.js';
import type { PlaySound } from '../stage/sound.js';
import type { Puzzle, Step } from './rules/puzzle.js';

/** What every fixture of the room is given. */
export interface Room {
  stage: Stage;
  /** Holds all that is built, at the world's origin. */
  root: Group;
  puzzle: Puzzle;
  play: PlaySound;
  cheer: Cheer;
  /** Whether the player is playing one of these steps, and has arrived where it is. */
  isAt(...steps: Step[]): boolean;
}

/** Sets an object down in its parent, under a name that tests and the console can find it by. */
export function put<Thing extends Object3D>(parent: Object3D, thing: Thing, at: Triple, name = ''): Thing {
  thing.position.set(...at);
  thing.name = name;
  parent.add(thing);
  return thing;
}

/** Lets hands at a grabbable during these steps only. */
export function enableDuring({ stage, isAt }: Room, grabbable: Grabbable, ...steps: Step[]): void {
  grabbable.enabled = false;
  stage.onFrame(() => {
    grabbable.enabled = isAt(...steps);
  });
}

/** Calls `apply` with a share that eases from 0 to 1 in `seconds` once `begun` holds, and is 0 while it does not. */
export function animate({ stage }: Room, begun: () => boolean, seconds: number, apply: (share: number) => void): void {
  let share = 0;
  apply(0);
  stage.onFrame((passed) => {
    const next = begun() ? Math.min(share + passed / seconds, 1) : 0;
    if (next === share) return;
    share = next;
    apply(share * share * (3 - 2 * share));
  });
}

/** `turn` is in Euler angles. */
export const poseOf = (position: Triple, turn: Triple = [0, 0, 0]): Pose => ({
  position,
  orientation: new Quaternion().setFromEuler(new Euler(...turn)).toArray(),
});
