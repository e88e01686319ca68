import { quat, vec3 } from 'gl-matrix';
import { createPose, type Pose, type Quat, type Vec3 } from '../index.js';
import { checkOptions, checkRange, refuse } from './checks.js';
import type { AxisLimits, TransformableOptions } from './transformable-api.js';

type Range = readonly [number, number];

const OWNER = 'transformable';
const AXES = ['x', 'y', 'z'] as const;
const FREE: Range = [-Infinity, Infinity];
const LOCKED: Range = [0, 0];
const DEFAULT_SCALE: Range = [0.25, 4];
const WIDEST_SCALE: Range = [0.001, 1000];

const axis: Vec3 = [0, 0, 0];
const turn: Quat = [0, 0, 0, 1];

const within = (value: number, range: Range): number => Math.min(range[1], Math.max(range[0], value));
const isOpen = (range: Range): boolean => range[0] < range[1];

function checkAround(given: unknown, start: number, name: string): Range {
  const range = checkRange(OWNER, given, name);
  return within(start, range) === start
    ? range
    : refuse(OWNER, `${name} must include ${start}, where the object starts`);
}

function checkLimits(limits: boolean | AxisLimits, name: string): Range[] {
  if (typeof limits === 'boolean') return AXES.map(() => (limits ? FREE : LOCKED));
  checkOptions(OWNER, limits, AXES, name);
  return AXES.map((axis) => {
    const limit = limits[axis] ?? false;
    return typeof limit === 'boolean' ? (limit ? FREE : LOCKED) : checkAround(limit, 0, `${name}.${axis}`);
  });
}

function checkScale(scale: unknown, name: string): Range {
  if (typeof scale === 'boolean') return scale ? DEFAULT_SCALE : [1, 1];
  const range = checkAround(scale, 1, name);
  if (range.some((end) => within(end, WIDEST_SCALE) !== end)) refuse(OWNER, `${name} must lie between 0.001 and 1000`);
  return range;
}

function checkSizes(scale: TransformableOptions['scale']): Range[] {
  if (!scale || typeof scale !== 'object' || 'length' in scale) return AXES.map(() => checkScale(scale, 'scale'));
  checkOptions(OWNER, scale, AXES, 'scale');
  return AXES.map((axis) => checkScale(scale[axis] ?? false, `scale.${axis}`));
}

/** A pose and a size that never leave their limits. */
export class LimitedTransform {
  readonly pose: Pose = createPose();
  scale = 1;
  /** Each axis follows `scale` as far as its own limits allow. */
  readonly size: Vec3 = [1, 1, 1];
  readonly moves: boolean;
  readonly turns: boolean;
  readonly scales: boolean;
  /** The only axis that it turns about, if there is just one. */
  readonly onlyAxis: number | undefined;
  readonly #translate: Range[];
  readonly #rotate: Range[];
  readonly #sizes: Range[];
  readonly #scale: Range;
  /** Where any turn is limited: the angles about X, Y and Z, which may span many turns. */
  readonly #angles: Vec3 | undefined;

  constructor({ translate = true, rotate = true, scale = true }: TransformableOptions) {
    this.#translate = checkLimits(translate, 'translate');
    this.#rotate = checkLimits(rotate, 'rotate');
    this.#sizes = checkSizes(scale);
    this.#scale = [Math.min(...this.#sizes.flat()), Math.max(...this.#sizes.flat())];
    this.#angles = this.#rotate.every((range) => range === FREE) ? undefined : [0, 0, 0];
    this.moves = this.#translate.some(isOpen);
    this.turns = this.#rotate.some(isOpen);
    this.scales = isOpen(this.#scale);
    this.onlyAxis = this.#rotate.filter(isOpen).length === 1 ? this.#rotate.findIndex(isOpen) : undefined;
  }

  moveTo(position: Readonly<Vec3>): void {
    for (let i = 0; i < 3; i++) this.pose.position[i] = within(position[i], this.#translate[i]);
  }

  scaleTo(scale: number): void {
    this.scale = within(scale, this.#scale);
    for (let i = 0; i < 3; i++) this.size[i] = within(scale, this.#sizes[i]);
  }

  /** `by` is an axis whose length is the angle. Each limited angle takes the share of it that is about its own axis. */
  turnBy(by: Vec3): void {
    const { orientation } = this.pose;
    const angles = this.#angles;
    if (!angles) {
      quat.setAxisAngle(turn, vec3.normalize(axis, by), vec3.length(by));
      quat.normalize(orientation, quat.multiply(orientation, turn, orientation));
      return;
    }
    const aboutX = by[0] * Math.cos(angles[1]) - by[2] * Math.sin(angles[1]);
    const aboutZ = vec3.dot(by, vec3.transformQuat(axis, vec3.set(axis, 0, 0, 1), orientation));
    this.#setAngles(angles[0] + aboutX, angles[1] + by[1], angles[2] + aboutZ);
  }

  turnTo(orientation: Readonly<Quat>): void {
    const [x, y, z, w] = quat.normalize(this.pose.orientation, orientation);
    if (!this.#angles) return;
    // An angle about a single axis may be past a quarter turn, which the order Y, X, Z would show as two half turns.
    if (this.onlyAxis === 0) this.#setAngles(2 * Math.atan(x / w) || 0, 0, 0);
    else {
      this.#setAngles(
        Math.asin(within(2 * (w * x - y * z), [-1, 1])),
        Math.atan2(2 * (w * y + x * z), 1 - 2 * (x * x + y * y)),
        Math.atan2(2 * (w * z + x * y), 1 - 2 * (x * x + z * z)),
      );
    }
  }

  #setAngles(x: number, y: number, z: number): void {
    const angles = this.#angles as Vec3;
    const { orientation } = this.pose;
    vec3.set(angles, within(x, this.#rotate[0]), within(y, this.#rotate[1]), within(z, this.#rotate[2]));
    quat.rotateY(orientation, quat.identity(orientation), angles[1]);
    quat.rotateZ(orientation, quat.rotateX(orientation, orientation, angles[0]), angles[2]);
  }
}
