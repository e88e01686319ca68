import { refuse } from '../errors/refuse.js';
import { isVec3 } from '../math/valid.js';
import { isRecord } from '../parsing/record.js';

/** What one setting accepts, and its default. */
export type SettingRule = {
  /** Whether a single object can have its own value. */
  perObject?: boolean;
} & (
  | { type: 'number'; default: number; min: number; max: number; unit?: string; whole?: boolean }
  | { type: 'boolean'; default: boolean }
  // `custom`: a function is accepted too.
  | { type: 'choice'; default: string; choices: readonly string[]; custom?: boolean }
  // A point for each controller profile, each coordinate within `max` of zero.
  | { type: 'offsets'; default: Record<string, never>; max: number; unit: string }
);

export type Rules<Values> = { readonly [Name in keyof Values]: SettingRule };

/** What a setting accepts, in words. */
export function describeRange(setting: SettingRule): string {
  switch (setting.type) {
    case 'number':
      return `a ${setting.whole ? 'whole ' : ''}number from ${setting.min} to ${setting.max}${setting.unit ? ` ${setting.unit}` : ''}`;
    case 'boolean':
      return 'true or false';
    case 'choice':
      return `one of ${setting.choices.join(', ')}`;
    case 'offsets':
      return `an [x, y, z] for each controller profile, within ${setting.max} ${setting.unit}`;
  }
}

function accepts(setting: SettingRule, value: unknown): boolean {
  switch (setting.type) {
    case 'number':
      return (
        typeof value === 'number' &&
        value >= setting.min &&
        value <= setting.max &&
        (!setting.whole || Number.isInteger(value))
      );
    case 'boolean':
      return typeof value === 'boolean';
    case 'choice':
      return setting.choices.includes(value as string) || (!!setting.custom && typeof value === 'function');
    case 'offsets':
      return (
        isRecord(value) &&
        Object.values(value).every((point) => isVec3(point) && point.every((x) => Math.abs(x) <= setting.max))
      );
  }
}

const show = (value: unknown): string =>
  (typeof value === 'string' || typeof value === 'object' ? JSON.stringify(value) : String(value)).slice(0, 80);

/** A checked copy of `changes` without its undefined entries. Throws, naming the setting and its range. */
export function checkSettings<Values>(rules: Rules<Values>, changes: unknown): Partial<Values> {
  if (!isRecord(changes)) refuse(`settings must be an object, not ${show(changes)}`);
  const checked: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(changes)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) {
      throw new RangeError(`handfeel: unknown setting ${show(name)}. Use ${Object.keys(rules).join(', ')}.`);
    }
    const setting = rules[name as keyof Values];
    if (!accepts(setting, value)) {
      throw new RangeError(`handfeel: setting "${name}" must be ${describeRange(setting)}, not ${show(value)}.`);
    }
    checked[name] = setting.type === 'offsets' ? JSON.parse(JSON.stringify(value)) : value;
  }
  return checked as Partial<Values>;
}

/** A copy, so that nothing done to one interaction's settings reaches another's. */
export function defaultsOf<Values>(rules: Rules<Values>): Values {
  const defaults = Object.entries<SettingRule>(rules).map(([name, rule]) => [name, structuredClone(rule.default)]);
  return Object.fromEntries(defaults) as Values;
}

/** `current` with `changes` applied, as a new frozen object. A refused change changes nothing. */
export function applySettings<Values>(rules: Rules<Values>, current: Values, changes: unknown = {}): Readonly<Values> {
  return Object.freeze({ ...current, ...checkSettings(rules, changes) });
}
