import type { InputFrame, Side, Vec3 } from 'handfeel';

/** One throw, and the right answer. */
export interface Trial {
  frames: InputFrame[];
  hand: Side;
  /** Real recordings have only a time and a velocity. */
  truth: { time: number; velocity: Vec3; position?: Vec3; angularVelocity?: Vec3 };
  /** The object's centre in grip space. Default: exactly in the palm. */
  center?: Vec3;
}

/** What a method makes of a trial. */
export interface Outcome {
  detectedAt: number;
  position: Vec3;
  velocity: Vec3;
  angularVelocity: Vec3;
}

/** Undefined if it never lets go. */
export type Method = (trial: Trial) => Outcome | undefined;

export interface Condition {
  name: string;
  trials(): Trial[];
  /** The most that handfeel's median and 95th percentile may be, as a ratio to the best peer's. Either may have no target. */
  target: [median?: number, worst?: number];
}

export const BELOW_ONE: Condition['target'] = [1, 1];
