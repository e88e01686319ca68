import { smoothstep } from '../math/scalar.js';
import type { ThrowSettings } from '../settings/throw-settings.js';

/** A boost fades in between these speeds, in m/s, so that setting something down stays gentle. */
const GENTLE = 1;
const BRISK = 4;
/** The mass, in kilograms, that an arm swings anyway. */
const ARM = 2;

/** What boost and weight multiply a throw of `speed` by. */
export function gainOf({ boost, weight }: ThrowSettings, speed: number, mass = 0): number {
  // The same effort gives the same energy to the arm and its load together.
  const burden = mass > 0 && weight ? Math.sqrt(1 + mass / ARM) ** weight : 1;
  // Scaling only what is above a gentle speed keeps a faster swing faster when the boost is below 1.
  const share = boost < 1 ? Math.max(0, 1 - GENTLE / speed) : smoothstep((speed - GENTLE) / (BRISK - GENTLE));
  return (1 + (boost - 1) * share) / burden;
}
