import type { Vec3 } from '../math/pose.js';
import { KNUCKLES, LENGTHS, LIMITS } from './anatomy.js';
import type { Curling, Finger, FingerBone } from './model.js';

/** The least curl of a finger that rests on a touch sensor. */
export const RESTING_CURL = 0.2;

/** Clamps to 0..1, and reads anything but a number as 0. */
export const unit = (value: number | undefined): number => ((value as number) > 0 ? Math.min(1, value as number) : 0);

export const radians = (degrees: number[]): Vec3 => degrees.map((angle) => (angle * Math.PI) / 180) as Vec3;

export class Bone implements FingerBone {
  /** `curl`, for the per-frame paths. */
  now = 0;
  desiredCurl = 0;
  length: number;
  minRotation: Vec3;
  maxRotation: Vec3;

  constructor(finger: number, bone: number) {
    this.length = LENGTHS[finger][bone] / 1000;
    this.minRotation = radians(LIMITS[finger][bone].slice(0, 3));
    this.maxRotation = radians(LIMITS[finger][bone].slice(3));
  }

  get curl(): number {
    return this.now;
  }
  set curl(value: number) {
    this.now = this.desiredCurl = unit(value);
  }
}

export class CurlGroup<Part extends Curling> implements Curling {
  constructor(readonly parts: readonly Part[]) {}

  get curl(): number {
    return this.parts.reduce((sum, part) => sum + part.curl, 0) / this.parts.length;
  }
  set curl(value: number) {
    for (const part of this.parts) part.curl = value;
  }
  get desiredCurl(): number {
    return this.parts.reduce((sum, part) => sum + part.desiredCurl, 0) / this.parts.length;
  }
  set desiredCurl(value: number) {
    for (const part of this.parts) part.desiredCurl = value;
  }
}

export class Digit extends CurlGroup<Bone> implements Finger {
  readonly bones = this.parts as [Bone, Bone, Bone];
  knuckleDistance: number;
  touch = 0;
  minCurl = 0;

  constructor(finger: number) {
    super([0, 1, 2].map((bone) => new Bone(finger, bone)));
    this.knuckleDistance = Math.hypot(...KNUCKLES[finger]) / 1000;
  }
}
