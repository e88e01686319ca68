import { vec3 } from 'gl-matrix';
import type { Side } from '../../input/frame.js';
import { createVec3, type Vec3 } from '../../math/pose.js';
import type { Dynamics, Palm } from '../../physics/dynamics.js';
import type { Cradle } from '../../physics/touch/cradle.js';
import type { GrabbableRecord } from '../grabbable/record.js';

// In seconds: how long a hand's speed is remembered.
const SPEED_MEMORY = 0.5;

/** An open hand's collider, and the grabbable that the hand has sunk into while that collider was out of the way. */
export class PalmState {
  collider: Palm | undefined;
  entered: GrabbableRecord | undefined;
  /** The unit direction in which the hand went in. It is zero where that cannot turn into a push. */
  readonly direction = createVec3();
  /** Whether the hand has gone far enough to push. */
  pushing = false;
  cradle: Cradle | undefined;
  /** The grabbable that the fingertips went into without nudging it, and so leave alone until they are out of it. */
  spared: GrabbableRecord | undefined;
  /** The hand's highest speed of late, in the player's m/s. */
  peakSpeed = 0;

  noteSpeed(speed: number, seconds: number): void {
    this.peakSpeed = Math.max(speed, this.peakSpeed * Math.exp(-seconds / SPEED_MEMORY));
  }

  createCollider(dynamics: Dynamics<unknown>, side: Side): void {
    this.collider ??= dynamics.createPalm(side);
  }

  enter(grabbable: GrabbableRecord | undefined, direction: Vec3): void {
    this.entered = grabbable;
    this.pushing = false;
    vec3.normalize(this.direction, direction);
  }

  startPushing(): void {
    this.pushing = true;
  }

  /** There is no push until the hand and the grabbable have parted. */
  forbidPush(): void {
    vec3.zero(this.direction);
  }

  dispose(): void {
    this.cradle?.close();
    this.collider?.dispose();
    this.collider = undefined;
  }
}
