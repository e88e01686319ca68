import { refuse } from '../../errors/refuse.js';
import { warnOfUnknownOptions } from '../../errors/unknown-options.js';
import type { Warn } from '../../errors/warn.js';
import { isRecord } from '../../parsing/record.js';
import { checkSettings } from '../../settings/definition.js';
import { type Settings, settingRules } from '../../settings/settings.js';
import type { Behavior } from '../behavior.js';
import { checkGripPoints } from '../grips/check.js';
import type { GrabbableOptions } from '../options.js';

const OPTIONS = {
  owner: 'add()',
  names: ['body', 'shape', 'pose', 'mass', 'gripPoints', 'behavior', 'parent', 'settings', 'enabled'],
  settings: settingRules,
};
const LISTS: ['touchedBy' | 'mouseGestures', string[]][] = [
  ['touchedBy', ['fingertip', 'palm', 'held']],
  ['mouseGestures', ['turn', 'pinch']],
];
const HOOKS = ['attach', 'detach', 'grab', 'update', 'tick', 'release', 'touch', 'untouch', 'accepts'] as const;

/** An object's own settings with `changes` on top. A change to undefined takes one away. */
export function changeOwnSettings(own: Partial<Settings>, changes: Partial<Settings> = {}): Partial<Settings> {
  for (const name of Object.keys(checkSettings(settingRules, changes)) as (keyof Settings)[]) {
    if (!settingRules[name].perObject) {
      refuse(`"${name}" cannot differ by object; set it with the interaction's configure()`);
    }
  }
  return checkSettings(settingRules, { ...own, ...changes });
}

/** Whether two words differ by no more than one letter, or only in the order of their letters. */
function isNearly(word: string, other: string): boolean {
  const sorted = (letters: string): string => [...letters].sort().join();
  let same = 0;
  while (same < word.length && word[same] === other[same]) same++;
  const rests = (letters: string): string[] => [letters.slice(same), letters.slice(same + 1)];
  return sorted(word) === sorted(other) || rests(word).some((rest) => rests(other).includes(rest));
}

/** A behavior may have functions of its own, so only those that look like a missing hook are warned of. */
function warnOfMisspeltHooks(behavior: Behavior, warn: Warn): void {
  for (const name of [behavior, Object.getPrototypeOf(behavior) ?? {}].flatMap(Object.getOwnPropertyNames)) {
    const hook = HOOKS.find((hook) => !behavior[hook] && isNearly(name.toLowerCase().replace(/^on/, ''), hook));
    if (hook && typeof Reflect.get(behavior, name) === 'function') {
      warn(`a behavior's ${JSON.stringify(name)} is never called. The hook is named ${hook}`);
    }
  }
}

function checkBehavior(behavior: Behavior, warn: Warn): void {
  if (typeof behavior === 'function')
    refuse('`behavior` is a function; call it, and pass the behavior that it returns');
  if (['keyhole', 'supply'].includes(Object(behavior).type) && !behavior.update && !behavior.grab) {
    refuse('keyhole() and supply() are behaviors of a socket; pass them to addSocket()');
  }
  const hooks = isRecord(behavior) ? HOOKS.filter((hook) => behavior[hook] !== undefined) : [];
  if (hooks.length === 0) refuse(`a behavior is an object with at least one of the hooks ${HOOKS.join(', ')}`);
  for (const hook of hooks) if (typeof behavior[hook] !== 'function') refuse(`a behavior's ${hook} must be a function`);
  for (const [name, choices] of LISTS) {
    const list: unknown = behavior[name] ?? [];
    if (!Array.isArray(list) || list.some((each) => !choices.includes(each))) {
      refuse(`a behavior's ${name} must be a list with any of ${choices.join(', ')}`);
    }
  }
  warnOfMisspeltHooks(behavior, warn);
}

/** A checked copy of the options. The body, shape, pose and mass are checked as the mover is made. */
export function checkOptions(options: GrabbableOptions, warn: Warn): GrabbableOptions {
  const { sceneObject, sceneGraph, onMounted, onChange, onRemoved, ...fromApp } = options;
  const { body, shape, pose, mass, behavior, parent, enabled } = options;
  // A Havok body that is passed in place of the options has a `shape` too, whose type is a number.
  if (body === undefined && (!shape || typeof shape.type === 'number')) {
    refuse('add() needs a physics body, as in add({ body }), or a `shape` such as { type: "sphere", radius: 0.05 }');
  }
  warnOfUnknownOptions(warn, fromApp, OPTIONS);
  if (behavior !== undefined) checkBehavior(behavior, warn);
  const settings = changeOwnSettings({}, options.settings);
  const gripPoints = checkGripPoints(options.gripPoints || [], warn);
  return {
    body,
    shape,
    pose,
    mass,
    behavior,
    enabled,
    settings,
    gripPoints,
    parent,
    sceneObject,
    sceneGraph,
    onChange,
    onRemoved,
  };
}
