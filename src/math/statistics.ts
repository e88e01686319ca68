// Statistics of lists of numbers. These allocate, so they are for work that is not done in every frame.

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let i = 0; i < values.length; i++) total += values[i];
  return total;
}

export const mean = (values: readonly number[]): number => sum(values) / values.length;

/** Of an even count, the greater of the two in the middle. */
export const median = (values: readonly number[]): number => new Float64Array(values).sort()[values.length >> 1];

/** Each value less the one before it. */
export const differences = (values: readonly number[]): number[] =>
  values.slice(1).map((value, i) => value - values[i]);

export const indexOfLeast = (values: readonly number[]): number => values.indexOf(Math.min(...values));

/** Probabilities that add up to 1, from costs that are their negative logarithms, give or take a constant. */
export function probabilitiesOf(costs: readonly number[]): number[] {
  const least = Math.min(...costs);
  const odds = costs.map((cost) => Math.exp(least - cost));
  const total = sum(odds);
  return odds.map((each) => each / total);
}

/** The mean of the middle half of a distribution. `values` are in order, and each has one of the `weights`. */
export function interquartileMean(values: readonly number[], weights: readonly number[]): number {
  const total = sum(weights);
  let result = 0;
  let below = 0;
  for (let i = 0; i < values.length; i++) {
    const above = below + weights[i] / total;
    result += 2 * values[i] * Math.max(0, Math.min(above, 0.75) - Math.max(below, 0.25));
    below = above;
  }
  return result;
}
