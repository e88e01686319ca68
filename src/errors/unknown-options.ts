import type { Warn } from './warn.js';

export interface KnownOptions {
  /** What takes the options, such as `add()`. */
  owner: string;
  names: readonly string[];
  /** The settings that it takes under `settings`, since these are often put beside it by mistake. */
  settings?: object;
}

/** Warns of each option that will be ignored. */
export function warnOfUnknownOptions(warn: Warn, options: object, { owner, names, settings }: KnownOptions): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined || names.includes(name)) continue;
    const isSetting = settings && Object.hasOwn(settings, name);
    const remedy = isSetting ? `It is a setting, so pass { settings: { ${name} } }` : `Use ${names.join(', ')}`;
    warn(`${owner} ignores ${JSON.stringify(name)}. ${remedy}`);
  }
}
