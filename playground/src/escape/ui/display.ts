import type { SetMenu } from '../../stage/menu/menu.js';
import type { Goal } from './words.js';

/** What the buttons beside the goal do. */
export interface Actions {
  pause(): void;
  hint(): void;
}

/** The game's words, on the page or in the headset. */
export interface Display {
  setMenu: SetMenu;
  /** For every frame. There is no goal while a menu is up. */
  update(goal: Goal | undefined, seconds: number): void;
}
