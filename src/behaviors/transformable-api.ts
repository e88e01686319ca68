import type { Behavior, Player, Pose, Side } from '../index.js';

/** For each of the object's own axes as it was added: `true` is free, and a range limits it. One left out is locked. */
export interface AxisLimits {
  x?: boolean | readonly [number, number];
  y?: boolean | readonly [number, number];
  z?: boolean | readonly [number, number];
}

export interface TransformableOptions {
  /** In metres from where it was added. Where it cannot move, one hand turns it as on a turntable. Default true. */
  translate?: boolean | AxisLimits;
  /** In radians: first about Y, then about X, then about Z. Where it cannot turn either, one hand scales it. Default true. */
  rotate?: boolean | AxisLimits;
  /** The least and most times as large as it was added, for all axes or for each. Default [0.25, 4]. */
  scale?: boolean | readonly [number, number] | AxisLimits;
}

export interface TransformableEvents {
  /** It has moved, turned or changed its size. `player` and `hand` are undefined where the app did it. */
  change: Pose & { scale: number; player: Player | undefined; hand: Side | undefined };
}

/** Its poses are measured from the one in which the object was added. Whatever is set is kept within the limits. */
export interface Transformable extends Behavior {
  /** How many times as large it is as when it was added. Each axis follows this as far as its own limits allow. */
  scale: number;
  getPose(out: Pose): Pose;
  setPose(pose: Pose): void;
  /** Gives it the pose and size with which it was added. */
  reset(): void;
  /** Returns a function that unsubscribes. */
  on<Name extends keyof TransformableEvents>(
    name: Name,
    listener: (event: TransformableEvents[Name]) => void,
  ): () => void;
}
