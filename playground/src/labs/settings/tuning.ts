import { parseSettings, type Settings, stringifySettings } from 'handfeel';
import { createSavedValue, type Keeping } from '../../storage/saved-value.js';

interface Configurable {
  readonly settings: Readonly<Settings>;
  configure(settings: Partial<Settings>): void;
}

/** The settings in force, as three layers: the scene's, the user's changes, and a trial's or a replay's. */
export interface Tuning {
  /** The scene's, with the user's changes on top. */
  readonly own: Readonly<Settings>;
  /** Only what the user has changed. */
  readonly changes: Readonly<Partial<Settings>>;
  /** Changes and saves the user's settings. */
  change(settings: Partial<Settings>): void;
  /** Forgets the user's changes in favour of these, but for the calibrations of other controllers. */
  replace(settings: Partial<Settings>): void;
  /** Puts settings on top without saving them, until it is called with none. */
  impose(settings?: Partial<Settings>): void;
  /** Takes in what the scene has configured since the last call. */
  sync(): void;
}

/** The entries of `settings` that `other` does not share. */
export function differences(settings: Partial<Settings>, other: Partial<Settings>): Partial<Settings> {
  const differs = ([name, value]: [string, unknown]) =>
    JSON.stringify(value) !== JSON.stringify(other[name as keyof Settings]);
  return Object.fromEntries(Object.entries(settings).filter(differs));
}

export function createTuning(hands: Configurable, keeping: Keeping): Tuning {
  const saved = createSavedValue<Partial<Settings>>({
    ...keeping,
    key: 'handfeel.settings',
    label: 'settings',
    format: { parse: parseSettings, stringify: stringifySettings },
  });
  let base = hands.settings;
  let own = base;
  let applied = base;
  let changes = saved.load() ?? {};
  let imposed: Partial<Settings> | undefined;

  function apply(): void {
    base = { ...base, ...differences(hands.settings, applied) };
    own = { ...base, ...changes };
    hands.configure({ ...own, ...imposed });
    applied = hands.settings;
  }

  function amend(kept: Partial<Settings>, settings: Partial<Settings>): Partial<Settings> {
    const untouched = Object.entries(kept).filter(([name]) => !(name in settings));
    return { ...Object.fromEntries(untouched), ...differences(settings, base) };
  }

  function keep(edit: (kept: Partial<Settings>) => Partial<Settings>): void {
    changes = edit(changes);
    apply();
    // What another tab has saved since this one loaded must not be lost.
    saved.save(edit(saved.load() ?? changes));
  }

  apply();
  return {
    get own() {
      return own;
    },
    get changes() {
      return changes;
    },
    change: (settings) => keep((kept) => amend(kept, settings)),
    replace: (settings) =>
      keep((kept) => amend({}, { ...settings, centersOfMass: { ...kept.centersOfMass, ...settings.centersOfMass } })),
    impose(settings) {
      imposed = settings;
      apply();
    },
    sync() {
      if (hands.settings !== applied) apply();
    },
  };
}
