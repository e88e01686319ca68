import type { World } from '@dimforge/rapier3d-compat';
import * as v from 'valibot';
import { createSavedValue, type Keeping, versionedJson } from '../../storage/saved-value.js';

const EARTH = 9.81;
/** In units of Earth's. */
export const GRAVITY = { min: 0.1, max: 2 };
export const GravitySchema = v.pipe(v.number(), v.minValue(GRAVITY.min), v.maxValue(GRAVITY.max));

/** When throws are drawn. `with Labs`: while a panel is open or a replay runs. */
export const ARCS = ['never', 'with Labs', 'always'] as const;

export const PreferencesSchema = v.object({ gravity: v.optional(GravitySchema), arcs: v.optional(v.picklist(ARCS)) });
export type PreferenceChanges = v.InferOutput<typeof PreferencesSchema>;

/** What Labs changes besides the library's settings. */
export interface Preferences {
  /** The gravity in force, in units of Earth's. */
  readonly gravity: number;
  readonly arcs: (typeof ARCS)[number];
  change(changes: PreferenceChanges): void;
  reset(): void;
  /** Sets a replay's gravity without saving it, until it is called with none. */
  imposeGravity(gravity?: number): void;
}

export function createPreferences(world: Pick<World, 'gravity'>, keeping: Keeping): Preferences {
  const saved = createSavedValue({
    key: 'handfeel.labs',
    label: 'Labs preferences',
    format: versionedJson(1, (value): value is PreferenceChanges => v.is(PreferencesSchema, value)),
    ...keeping,
  });
  const sceneGravity = -world.gravity.y / EARTH;
  let changes = saved.load() ?? {};
  let imposed: number | undefined;

  function apply(): void {
    world.gravity = { x: 0, y: -EARTH * preferences.gravity, z: 0 };
  }

  function keep(edit: (kept: PreferenceChanges) => PreferenceChanges): void {
    changes = edit(changes);
    apply();
    saved.save(edit(saved.load() ?? changes));
  }

  const preferences: Preferences = {
    get gravity() {
      return imposed ?? changes.gravity ?? sceneGravity;
    },
    get arcs() {
      return changes.arcs ?? 'with Labs';
    },
    change: (more) => keep((kept) => ({ ...kept, ...more })),
    reset: () => keep(() => ({})),
    imposeGravity(gravity) {
      imposed = gravity;
      apply();
    },
  };
  apply();
  return preferences;
}
