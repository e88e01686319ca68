import { vec3 } from 'gl-matrix';
import { createVec3 } from '../../math/pose.js';
import type { PlayerTracking } from '../player/tracking.js';
import type { HandTracking } from './tracking.js';

const SMOOTHING_SECONDS = 0.04;

/** A hand's rough velocity from frame to frame. A throw uses none of this, since it has a far better estimate. */
export class HandMotion {
  /** In world space. */
  readonly velocity = createVec3();
  /** The velocity less the rig's, and the same smoothed, since one frame of a slow hand shows only noise. */
  readonly relativeVelocity = createVec3();
  readonly smoothedVelocity = createVec3();
  /** Relative to the rig, in the player's own metres a second. */
  speed = 0;
  previousSpeed = 0;
  smoothedSpeed = 0;
  readonly #lastPosition = createVec3();

  follow({ grip, jumped }: HandTracking, { elapsed, interval, rig, rigVelocity, rigWait }: PlayerTracking): void {
    const { velocity, relativeVelocity, smoothedVelocity } = this;
    // A vehicle that waited for a stalled world has lost none of its speed.
    vec3.scaleAndAdd(this.#lastPosition, this.#lastPosition, rigVelocity, -rigWait);
    if (jumped) vec3.copy(velocity, rigVelocity);
    else vec3.scale(velocity, vec3.subtract(velocity, grip.position, this.#lastPosition), 1 / interval);
    vec3.copy(this.#lastPosition, grip.position);
    vec3.subtract(relativeVelocity, velocity, rigVelocity);

    const share = Math.min(1, elapsed / SMOOTHING_SECONDS);
    this.previousSpeed = this.speed;
    this.speed = vec3.length(relativeVelocity) / rig.scale;
    this.smoothedSpeed += (this.speed - this.smoothedSpeed) * share;
    vec3.lerp(smoothedVelocity, smoothedVelocity, relativeVelocity, share);
  }
}
