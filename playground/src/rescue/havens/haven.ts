import type { Vector3 } from 'three';
import type { Mood } from '../art/faces.js';
import type { Haven } from '../rules/game.js';

/** What the brigade can see of the game in one frame. */
export interface Sight {
  wave: number;
  /** The faller that needs them most, or else the player. */
  watched: Vector3;
  /** Where each thrown faller will come down. */
  landings: Vector3[];
  mood: Mood;
}

/** Somewhere safe to throw to. */
export interface Place {
  name: Haven;
  /** The middle of its soft top. It changes in place. */
  position: Vector3;
  velocity: Vector3;
  /** Half its width and depth. Anything that comes within them, at its height or lower, is safe. */
  reach: { x: number; z: number };
  open: boolean;
  /** Gives under a landing. */
  bounce(): void;
  /** Goes back to where it is as a game begins. */
  reset(): void;
  update(sight: Sight, seconds: number): void;
}
