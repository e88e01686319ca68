// For work done once a throw, where garbage does not matter. Unlike gl-matrix, most take lists of any length.
import type { Pose, Quat, Vec3 } from '../math/pose.js';

export const zero = (): Vec3 => [0, 0, 0];

/** `a + b * scale`. */
export const plus = <List extends number[]>(a: List, b: number[], scale = 1): List =>
  a.map((x, i) => x + b[i] * scale) as List;

export const minus = <List extends number[]>(a: List, b: number[]): List => plus(a, b, -1);

export const times = <List extends number[]>(a: List, scale: number): List => a.map((x) => x * scale) as List;

export const mix = (a: Vec3, b: Vec3, share: number): Vec3 => plus(a, minus(b, a), share);

export function dot(a: number[], b: number[]): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

export const length = (a: number[]): number => Math.sqrt(dot(a, a));

export const sum = (values: number[]): number => values.reduce((total, value) => total + value, 0);

export const median = (values: number[]): number => [...values].sort((a, b) => a - b)[values.length >> 1];

export const indexOfLeast = (values: number[]): number => values.indexOf(Math.min(...values));

/** Weights that add up to 1, from the negative logarithms of likelihoods. */
export function weightsOf(costs: number[]): number[] {
  const least = Math.min(...costs);
  const weights = costs.map((cost) => Math.exp(least - cost));
  return times(weights, 1 / sum(weights));
}

/** `pick` of each item and the one after it. */
export const pairwise = <Item, Result>(items: readonly Item[], pick: (from: Item, to: Item, i: number) => Result) =>
  // Indexing lists of both numbers and objects here would make V8 box the numbers, and in the end every vector's.
  items.slice(1).map((to, i): Result => pick(items.at(i) as Item, to, i));

const multiply = ([x, y, z, w]: Quat, [a, b, c, d]: number[]): Quat => [
  w * a + x * d + y * c - z * b,
  w * b + y * d + z * a - x * c,
  w * c + z * d + x * b - y * a,
  w * d - x * a - y * b - z * c,
];

export const rotated = (a: Vec3, [x, y, z, w]: Quat): Vec3 =>
  multiply(multiply([x, y, z, w], [...a, 0]), [-x, -y, -z, w]).slice(0, 3) as Vec3;

/** A point in the frame of `pose`, as seen from outside it. */
export const placed = (point: Vec3, pose: Pose & { scale?: number }): Vec3 =>
  plus(pose.position, rotated(point, pose.orientation), pose.scale);

/** As `turnBetween`, in less code, and apart from it so that a throw's lists never reach what runs in every frame. */
export function turnFrom([x, y, z, w]: Quat, to: Quat): Vec3 {
  const turn = multiply(to, [-x, -y, -z, w]);
  const axis = turn.slice(0, 3) as Vec3;
  const sine = length(axis);
  return times(axis, sine && (2 * Math.atan(sine / turn[3])) / sine);
}

/** `orientation` after such a turn. */
export function turned(orientation: Quat, turn: Vec3): Quat {
  const angle = length(turn);
  return multiply([...times(turn, angle && Math.sin(angle / 2) / angle), Math.cos(angle / 2)], orientation);
}
