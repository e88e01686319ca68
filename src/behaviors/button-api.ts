import type { Behavior, Player, Side, Vec3 } from '../index.js';

export interface ButtonOptions {
  /** The way that it is pushed, in the object's own frame. */
  axis: Vec3;
  /** How far it goes in, in metres. */
  travel: number;
  /** One push presses it, and the next unpresses it. Default false. */
  latch?: boolean;
  /** Whether a hand that closes within reach presses it too. A mouse, or a hand with no fingers, always does. */
  grab?: boolean;
}

/** Who did it. Both are undefined where the app set `pressed`. */
export interface ButtonEvent {
  player: Player | undefined;
  hand: Side | undefined;
}

/** The two take turns, beginning with `press`. */
export interface ButtonEvents {
  press: ButtonEvent;
  unpress: ButtonEvent;
}

export interface Button extends Behavior {
  /** Setting it moves the cap and sends the event. */
  pressed: boolean;
  /** How far in the cap is: 0 when it is out, and 1 at the end of its travel. */
  readonly value: number;
  /** Returns a function that unsubscribes. */
  on<Name extends keyof ButtonEvents>(name: Name, listener: (event: ButtonEvents[Name]) => void): () => void;
}
