import { applySettings } from '../settings/definition.js';
import { type ThrowSettings, throwSettingRules } from '../settings/throw-settings.js';
import { type Evidence, launch } from './launch.js';
import type { Release, ReleaseTrace } from './release.js';

type Origin = [Evidence, ThrowSettings, toScene?: (release: Release) => Release];

/** What each release was worked out from. Keyed by the trace, which copies of a release share. */
export const origins = /* @__PURE__ */ new WeakMap<ReleaseTrace, Origin>();

/**
 * The same swing, let go at the same instant, under other settings: for ghost arcs and comparisons. Settings that are
 * not given stay as they were at the release. Aim assist and a listener's edits are not repeated.
 */
export function reestimate(
  release: Release,
  settings: Partial<ThrowSettings> = {},
): Pick<Release, 'velocity' | 'angularVelocity'> {
  const origin = origins.get(release?.trace);
  if (!origin)
    throw new TypeError('handfeel: reestimate needs a release from an event, with its own `trace`, not a saved copy.');
  // An interaction's whole settings are welcome, though only these bear on a throw.
  const relevant = Object.entries(settings).filter(([name]) => name in throwSettingRules);
  const changed = applySettings(throwSettingRules, origin[1], Object.fromEntries(relevant));
  const again = launch(origin[0], changed, (estimate) => estimate());
  const { velocity, angularVelocity } = origin[2]?.(again) ?? again;
  return { velocity, angularVelocity };
}
