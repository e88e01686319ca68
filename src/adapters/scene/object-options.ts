import { warnOfUnknownOptions } from '../../errors/unknown-options.js';
import type { Warn } from '../../errors/warn.js';
import { settingRules } from '../../settings/settings.js';
import type { ObjectOptions } from './scene-hands-api.js';

const NAMES = ['body', 'shape', 'mass', 'gripPoints', 'behavior', 'parent', 'settings', 'enabled', 'draw'];

/** A body is an instance of some class, with none of the usual options as a field of its own. */
const isBody = (options: object): boolean =>
  ![Object.prototype, null].includes(Object.getPrototypeOf(options)) &&
  !NAMES.some((name) => Object.hasOwn(options, name));

/** The options of a renderer's `add`, less those that it ignores, each of which gets a warning. */
export function knownOptions<Body>(given: ObjectOptions<Body>, warn: Warn): ObjectOptions<Body> {
  if (isBody(given)) {
    warn('add(object, body) ignores the body. Pass it among the options: add(object, { body })');
    return {};
  }
  const { colliders, onRemoved, ...fromApp } = given;
  warnOfUnknownOptions(warn, fromApp, { owner: 'add()', names: NAMES, settings: settingRules });
  return {
    ...Object.fromEntries(Object.entries(fromApp).filter(([name]) => NAMES.includes(name))),
    colliders,
    onRemoved,
  };
}
