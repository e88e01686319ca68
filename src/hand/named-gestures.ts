import type { Vec3 } from '../math/pose.js';
import type { Gesture } from './posing.js';

/** What a named gesture is read from: a right hand's joints in its wrist's frame, or else a controller's curls. */
export interface Fingers {
  readonly jointed: boolean;
  readonly points: Vec3[];
  readonly shape: { readonly curls: number[] };
}

/** `registerGesture` fills this in, so that an app that names no gestures bundles none of the matching. */
export const namedGestures: { read?(fingers: Fingers, before: Gesture): Gesture | undefined } = {};
