import { vec3 } from 'gl-matrix';
import { refuse } from '../errors/refuse.js';
import type { Vec3 } from '../math/pose.js';
import { unit } from '../math/scalar.js';
import { isVec3 } from '../math/valid.js';
import { KNUCKLES, LENGTHS, LIMITS } from './anatomy.js';
import type { Curling, Finger, FingerBone } from './model.js';

const radians = (degrees: number[]): Vec3 => degrees.map((angle) => (angle * Math.PI) / 180) as Vec3;

function checkLength(value: number): number {
  if (typeof value === 'number' && value > 0 && value <= 1) return value;
  throw new RangeError(`handfeel: a length in a hand must be above 0 and at most 1 metre, not ${value}.`);
}

function setLimit(limit: Vec3, value: Vec3): void {
  if (!isVec3(value)) refuse("a bone's rotation must be [bend, spread, roll] in radians");
  vec3.copy(limit, value);
}

class Bone implements FingerBone {
  /** `curl`, for the per-frame paths. */
  now = 0;
  desiredCurl = 0;
  private metres: number;
  private readonly limits: Vec3[];

  constructor(finger: number, bone: number) {
    this.metres = LENGTHS[finger][bone] / 1000;
    this.limits = [0, 3].map((from) => radians(LIMITS[finger][bone].slice(from, from + 3)));
  }

  get length(): number {
    return this.metres;
  }
  set length(value: number) {
    this.metres = checkLength(value);
  }
  get minRotation(): Vec3 {
    return this.limits[0];
  }
  set minRotation(value: Vec3) {
    setLimit(this.limits[0], value);
  }
  get maxRotation(): Vec3 {
    return this.limits[1];
  }
  set maxRotation(value: Vec3) {
    setLimit(this.limits[1], value);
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
  touch = 0;
  minCurl = 0;
  private metres: number;

  constructor(finger: number) {
    super([0, 1, 2].map((bone) => new Bone(finger, bone)));
    this.metres = Math.hypot(...KNUCKLES[finger]) / 1000;
  }

  get knuckleDistance(): number {
    return this.metres;
  }
  set knuckleDistance(value: number) {
    this.metres = checkLength(value);
  }
}
