import type { World } from '@dimforge/rapier3d-compat';
import type { Grabbable } from 'handfeel';
import * as v from 'valibot';
import { createSavedValue, type Keeping, versionedJson } from '../../storage/saved-value.js';

const EARTH = 9.81;
/** In units of Earth's. */
export const GRAVITY = { min: 0.1, max: 2 };
export const GravitySchema = v.pipe(v.number(), v.minValue(GRAVITY.min), v.maxValue(GRAVITY.max));

/** When throws are drawn. `with Labs`: while a panel is open or a replay runs. */
export const ARCS = ['never', 'with Labs', 'always'] as const;

export const PreferencesSchema = v.object({
  gravity: v.optional(GravitySchema),
  arcs: v.optional(v.picklist(ARCS)),
  respawn: v.optional(v.boolean()),
});
export type PreferenceChanges = v.InferOutput<typeof PreferencesSchema>;

/** What Labs changes besides the library's settings. */
export interface Preferences {
  /** The gravity in force, in units of Earth's. */
  readonly gravity: number;
  readonly arcs: (typeof ARCS)[number];
  /** Whether the scene's things come back when they stray. Undefined where there are none to switch. */
  readonly respawn: boolean | undefined;
  change(changes: PreferenceChanges): void;
  reset(): void;
  /** Puts a replay's on top without saving them, until it is called with none. */
  impose(changes?: PreferenceChanges): void;
}

export function createPreferences(
  world: Pick<World, 'gravity'>,
  keeping: Keeping,
  respawning: Grabbable[] = [],
): Preferences {
  const saved = createSavedValue({
    key: 'handfeel.labs',
    label: 'Labs preferences',
    format: versionedJson(1, (value): value is PreferenceChanges => v.is(PreferencesSchema, value)),
    ...keeping,
  });
  const sceneGravity = -world.gravity.y / EARTH;
  let changes = saved.load() ?? {};
  let imposed: PreferenceChanges | undefined;

  function apply(): void {
    world.gravity = { x: 0, y: -EARTH * preferences.gravity, z: 0 };
    const { respawn } = preferences;
    for (const grabbable of respawning) if (grabbable.settings.respawn !== respawn) grabbable.configure({ respawn });
  }

  function keep(edit: (kept: PreferenceChanges) => PreferenceChanges): void {
    changes = edit(changes);
    apply();
    saved.save(edit(saved.load() ?? changes));
  }

  const preferences: Preferences = {
    get gravity() {
      return imposed?.gravity ?? changes.gravity ?? sceneGravity;
    },
    get arcs() {
      return changes.arcs ?? 'with Labs';
    },
    get respawn() {
      return respawning.length > 0 ? (imposed?.respawn ?? changes.respawn ?? true) : undefined;
    },
    change: (more) => keep((kept) => ({ ...kept, ...more })),
    reset: () => keep(() => ({})),
    impose(replayed) {
      imposed = replayed;
      apply();
    },
  };
  apply();
  return preferences;
}
