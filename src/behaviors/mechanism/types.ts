import type { Behavior, Player, Side, Vec3 } from '../../index.js';

/** Values are radians for a hinge and metres for a slider, and 0 is the pose in which the object was added. */
export interface MechanismOptions {
  /** In the object's own frame, through its origin. */
  axis: Readonly<Vec3>;
  /** The least and the greatest value. Default: endless. */
  range?: readonly [number, number];
  /** It clicks at each multiple of this, and settles on the nearest when it is let go. */
  step?: number;
  /** The value that it springs back to. */
  rest?: number;
  /** Whether it coasts on when it is let go, or for how many seconds. `true` is 2 seconds. */
  momentum?: boolean | number;
  /** Where it starts. Default: `rest`, or else as near to 0 as the range allows. */
  value?: number;
}

export interface MechanismEvents {
  /** `player` and `hand` are undefined where the app, a spring or momentum moved it. */
  change: { value: number; previous: number; player: Player | undefined; hand: Side | undefined };
}

/** A hinge or a slider. Each belongs to one object. */
export interface Mechanism extends Behavior {
  /** Where it really is. Setting it moves the object at once, within the range, and a hold goes on from there. */
  value: number;
  /** Setting it brings the value within it. Two ends that are the same lock the mechanism. */
  range: readonly [number, number];
  /** Returns a function that unsubscribes. */
  on<Name extends keyof MechanismEvents>(name: Name, listener: (event: MechanismEvents[Name]) => void): () => void;
}
