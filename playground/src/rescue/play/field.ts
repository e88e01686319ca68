import type { InputFrame, Player } from 'handfeel';
import type { Place } from '../havens/haven.js';
import type { Game, GameEvent } from '../rules/game.js';
import type { Rescuer } from './rescuer.js';
import type { Cue, Tot } from './tot.js';

export interface FieldListener {
  event(event: GameEvent, tot: Tot | undefined): void;
  cue(cue: Cue, tot: Tot): void;
  /** The game has moved on by this many seconds. */
  step(seconds: number): void;
}

/** The rules, played out in the square. Input frames alone move it on, so a recording of a game replays as that game. */
export interface Field {
  readonly game: Game;
  readonly tots: Tot[];
  readonly places: Place[];
  readonly rescuer: Rescuer;
  readonly gravity: number;
  /** The only one whose hands count. */
  player: Player;
  /** How many have been shown to a seat. */
  seated: number;
  cue: FieldListener['cue'];
  /** Clears the square, and with `options` begins a game in it. */
  start(options?: Parameters<Game['start']>[0]): void;
  /** Call it just before `player` is fed the frame. */
  step(frame: InputFrame): void;
}
