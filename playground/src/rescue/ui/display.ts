import type { GameState } from '../rules/game.js';
import type { Banner } from './words.js';

export interface Choice {
  label: string;
  act(): void;
}

/** The title, the pause or the end of a game. Its first choice is the main one. */
export interface Menu {
  name: 'title' | 'paused' | 'over';
  heading: string;
  lines: string[];
  choices: Choice[];
}

/** The game's words and numbers, on the page or in the headset. */
export interface Display {
  setMenu(menu: Menu | undefined): void;
  /** For every frame. `state` is undefined behind the title, where the score is nobody's. */
  update(state: Readonly<GameState> | undefined, banner: Banner | undefined, seconds: number): void;
}
