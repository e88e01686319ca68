import type { Pose } from '../math/pose.js';

export type Side = 'left' | 'right';

/** What drives a hand: a controller, a bare tracked hand, or a mouse, touch or gaze-and-pinch pointer. */
export type HandSource = 'controller' | 'hand' | 'pointer';

/** Tracking space to world. */
export interface Rig extends Pose {
  /** The player's size; 1 where absent. */
  scale?: number;
}

/** One hand in one frame. Its own pose is WebXR's grip pose. */
export interface HandInput extends Pose {
  /** Default `controller`. */
  source?: HandSource;
  /** WebXR input profiles, most specific first. */
  profiles?: string[];
  /** 0 to 1. */
  trigger?: number;
  /** 0 to 1. */
  squeeze?: number;
  /** The squeeze button's own flag, which on a force grip means that the fingers are on it. */
  squeezePressed?: boolean;
  /** 0 (lifted) to 1 (resting on a sensor). Absent where the device has no such sensor. */
  touches?: { index?: number; thumb?: number };
  /** The positions of the 25 WebXR joints: 75 numbers. */
  joints?: number[];
  /** The joints' rotations: 100 numbers. */
  jointOrientations?: number[];
  /** The joints' radii: 25 numbers. */
  jointRadii?: number[];
  /** 0 to 1: a hand sensor's own measure of a pinch. It can close a hand whose joints do not quite meet. */
  pinchStrength?: number;
  elbow?: Pose;
  /** Where the hand points: along this pose's -Z. */
  ray?: Pose;
  /** The runtime is guessing the position. */
  emulated?: boolean;
  /** A controller has no pose but still reports its buttons. The pose given is its last, and it is not tracked. */
  poseLost?: boolean;
  /** The system ended the press, not the player. */
  cancelled?: boolean;
}

/** One player's input in one frame. Every pose but `rig` is in tracking space. */
export interface InputFrame {
  /** Seconds. */
  time: number;
  /** Absent: not tracked in this frame. */
  left?: HandInput;
  right?: HandInput;
  head?: Pose;
  rig?: Rig;
  /** A known teleport or recentre. Unannounced ones are detected. */
  jump?: boolean;
  /** The system has taken the input. */
  paused?: boolean;
}

/** Anything that makes frames as time passes: a replay, a Leap sensor, a simulated player. */
export interface InputSource {
  /** Hands `feed` every frame that has become due by `time`, in seconds: none, one or several. */
  poll(time: number, feed: (frame: InputFrame) => void): void;
}

export const SIDES: readonly Side[] = ['left', 'right'];
