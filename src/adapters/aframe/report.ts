import type { Component, Entity, Values } from './aframe-types.js';
import { type Schema, stringify } from './properties.js';

/** Says what is wrong with an entity. Nothing is thrown, since that would stop A-Frame's loading or its frame. */
export function report(el: Entity, problem: unknown): void {
  const cause = (problem instanceof Error ? problem.message : String(problem)).replace(/^handfeel: |\.$/g, '');
  const error = new Error(`handfeel: <${el.localName}${el.id && ` id="${el.id}"`}>: ${cause}.`, { cause: problem });
  console.error(error.message, el);
  el.emit('handfeel-error', { error, el });
}

/** A component's `options`. A wrong value is reported when it is new, and gives way to the default. */
export function readOptions({ el, attrName, data }: Component, schema: Schema, oldData: Values): Values {
  const options: Values = {};
  for (const [name, property] of Object.entries(schema)) {
    let value: unknown = data[name] ?? null;
    if (value !== null && !property.accepts(value)) {
      const written = stringify(value);
      if (written !== stringify(oldData[name])) {
        report(el, `${attrName}'s ${name} must be ${property.expected}, not ${JSON.stringify(written.slice(0, 80))}`);
      }
      value = property.default;
    }
    if (value !== null) options[name] = property.convert ? property.convert(value as never) : value;
  }
  return options;
}

/** The options that differ, with `undefined` for one that is no longer given. */
export function changesOf(before: Values, after: Values): Values {
  const names = Object.keys({ ...before, ...after });
  const changed = names.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
  return Object.fromEntries(changed.map((name) => [name, after[name]]));
}
