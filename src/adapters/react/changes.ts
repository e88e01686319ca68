import type { Settings } from '../../settings/settings.js';

type Given = Partial<Settings>;

/**
 * What to `configure` when a `settings` prop goes from one value to the next, or undefined if nothing. Settings that
 * the app changed by other means are left alone, and one that has left the prop gets its `fallback`.
 */
export function changesBetween(
  before: Given = {},
  after: Given = {},
  fallback?: (name: keyof Settings) => unknown,
): Given | undefined {
  const names = Object.keys({ ...before, ...after }) as (keyof Settings)[];
  const changed = names.filter((name) => before[name] !== after[name]);
  return changed.length
    ? Object.fromEntries(changed.map((name) => [name, after[name] ?? fallback?.(name)]))
    : undefined;
}
