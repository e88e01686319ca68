import type { InteractionEvents } from '../events.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import { type HandRecord, handEvent } from '../hand/record.js';
import type { World } from '../world.js';
import type { HoldRecord } from './registry.js';

type Cause = Exclude<InteractionEvents['haptic']['cause'], 'behavior'>;

const PULSES: Record<Cause, { intensity: number; duration: number }> = {
  hover: { intensity: 0.15, duration: 0.01 },
  grab: { intensity: 0.5, duration: 0.025 },
  catch: { intensity: 0.9, duration: 0.05 },
  release: { intensity: 0.25, duration: 0.015 },
  impact: { intensity: 1, duration: 0.04 },
};
// The faintest impact vibrates at this share of full strength, and each `HARD_IMPACT` m/s adds full strength again.
const FAINT_STRENGTH = 0.2;
const HARD_IMPACT = 3;

export function vibrate(world: World, hand: HandRecord, grabbable: GrabbableRecord, cause: Cause, strength = 1): void {
  const { duration, intensity: full } = PULSES[cause];
  const intensity = full * strength * grabbable.settings.haptics;
  if (intensity > 0) world.events.announce('haptic', { ...handEvent(hand, grabbable), cause, intensity, duration });
}

export function reportImpact(world: World, { grabbable, grasps }: HoldRecord): void {
  const impact = grabbable.mover.takeImpact();
  if (!impact) return;
  const { speed, otherBody } = impact;
  for (const { hand } of grasps) {
    world.events.announce('impact', { ...handEvent(hand, grabbable), speed, ...world.grabbables.describe(otherBody) });
    vibrate(world, hand, grabbable, 'impact', Math.min(1, FAINT_STRENGTH + speed / HARD_IMPACT));
  }
}
