export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** Clamps to 0..1, and reads anything but a number as 0. */
export const unit = (value: number | undefined): number =>
  typeof value === 'number' && value > 0 ? Math.min(1, value) : 0;

/** Rises from 0 to 1 with a flat start and end as `share` does. */
export function smoothstep(share: number): number {
  const x = clamp(share, 0, 1);
  return x * x * (3 - 2 * x);
}
