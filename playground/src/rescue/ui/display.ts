import type { SetMenu } from '../../stage/menu/menu.js';
import type { GameState } from '../rules/game.js';
import type { Banner } from './words.js';

/** The game's words and numbers, on the page or in the headset. */
export interface Display {
  setMenu: SetMenu;
  /** For every frame. `state` is undefined behind the title, where the score is nobody's. */
  update(state: Readonly<GameState> | undefined, banner: Banner | undefined, seconds: number): void;
}
