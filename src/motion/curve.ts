import { createVec3, type Vec3 } from '../math/pose.js';
import { plus, sum } from './vectors.js';

/** A smooth path: its place at each time. */
export type Curve = (time: number) => Vec3;

/** The smooth path through noisy `points`, most faithful near `instant`. */
export function fitCurve(clock: number[], points: Vec3[], instant: number): Curve {
  const nearest = clock.map((time) => Math.abs(time - instant)).sort((a, b) => a - b);
  const width = Math.max(0.022, (nearest[3] ?? nearest.at(-1)) / 2);
  const weights = clock.map((time) => Math.exp(-0.5 * ((time - instant) / width) ** 2));
  const terms: { centre: number; shrink: number; size: Vec3 }[] = [];
  let older = clock.map(() => 0);
  let basis = clock.map(() => 1);
  let olderNorm = 1;
  while (terms.length < Math.min(4, clock.length)) {
    const norm = sum(basis, (value, i) => weights[i] * value * value);
    const centre = sum(basis, (value, i) => weights[i] * value * value * (clock[i] - instant)) / norm;
    const shrink = norm / olderNorm;
    terms.push({
      centre,
      shrink,
      size: points.reduce((total, point, i) => plus(total, point, (weights[i] * basis[i]) / norm), createVec3()),
    });
    [older, basis] = [basis, basis.map((value, i) => (clock[i] - instant - centre) * value - shrink * older[i])];
    olderNorm = norm;
  }
  return (time) => {
    let [before, value] = [0, 1];
    return terms.reduce((total, { centre, shrink, size }) => {
      const next = plus(total, size, value);
      [before, value] = [value, (time - instant - centre) * value - shrink * before];
      return next;
    }, createVec3());
  };
}
