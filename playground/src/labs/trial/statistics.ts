/** A figure with its 95 % confidence interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.959964;

/** A share with its Wilson score interval, which stays sensible for few throws and for 0 or 100 %. */
export function hitRate(hits: number, throws: number): Estimate {
  if (throws === 0) return { value: 0, low: 0, high: 1 };
  const center = (hits + Z ** 2 / 2) / (throws + Z ** 2);
  const half = (Z * Math.sqrt((hits * (throws - hits)) / throws + Z ** 2 / 4)) / (throws + Z ** 2);
  return { value: hits / throws, low: Math.max(0, center - half), high: Math.min(1, center + half) };
}

interface Tally {
  hits: number;
  throws: number;
}

function logChoose(n: number, k: number): number {
  let sum = 0;
  for (let i = 1; i <= k; i++) sum += Math.log((n - k + i) / i);
  return sum;
}

/** How often chance alone splits the hits at least this unevenly: Fisher's exact test, two-sided. */
export function chanceOfSplit(a: Tally, b: Tally): number {
  const hits = a.hits + b.hits;
  const chanceOf = (toA: number) =>
    Math.exp(logChoose(a.throws, toA) + logChoose(b.throws, hits - toA) - logChoose(a.throws + b.throws, hits));
  // The margin lets a mirror-image split count, whichever way it rounds.
  const seen = chanceOf(a.hits) * (1 + 1e-9);
  let total = 0;
  for (let toA = Math.max(0, hits - b.throws); toA <= Math.min(hits, a.throws); toA++) {
    if (chanceOf(toA) <= seen) total += chanceOf(toA);
  }
  return total;
}

/** The chi-squared quantile at normal deviate `z`, over its degrees of freedom (Wilson and Hilferty). */
const chiSquaredRatio = (freedom: number, z: number): number =>
  (1 - 2 / (9 * freedom) + z * Math.sqrt(2 / (9 * freedom))) ** 3;

/** The root mean square distance of points from their own centre. It needs three points. */
export function spread(points: readonly (readonly number[])[]): Estimate | undefined {
  const count = points.length;
  if (count < 3) return undefined;
  const sum = (term: (point: readonly number[]) => number) => points.reduce((total, point) => total + term(point), 0);
  const mean = points[0].map((_, axis) => sum((point) => point[axis]) / count);
  let variance = 0;
  let squares = 0;
  for (const i of mean.keys()) {
    for (const j of mean.keys()) {
      const covariance = sum((point) => (point[i] - mean[i]) * (point[j] - mean[j])) / (count - 1);
      if (i === j) variance += covariance;
      squares += covariance ** 2;
    }
  }
  if (squares === 0) return { value: 0, low: 0, high: 0 };
  // Throws scatter more in length than sideways, which leaves fewer degrees of freedom than a round group has
  // (Satterthwaite).
  const freedom = ((count - 1) * variance ** 2) / squares;
  const bound = (z: number) => Math.sqrt(variance / chiSquaredRatio(freedom, z));
  return { value: Math.sqrt(variance), low: bound(Z), high: bound(-Z) };
}
