export const clamp = (value: number, low: number, high: number): number => Math.min(high, Math.max(low, value));

/** 0 up to `low`, 1 from `high` on, and a straight line between. */
export const ramp = (value: number, low: number, high: number): number => clamp((value - low) / (high - low), 0, 1);

/** The same angle, between -π and π. */
export const wrap = (angle: number): number => angle - 2 * Math.PI * Math.round(angle / (2 * Math.PI));
