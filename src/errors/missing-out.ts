import type { Warn } from './warn.js';

/** What a getter writes into when it was given no `out`: a fresh value, after one warning. */
export function missingOut<Value>(warn: Warn, getter: string, fresh: Value): Value {
  warn(`${getter}() writes into its argument, so that it makes no garbage. Pass it ${JSON.stringify(fresh)} to reuse`);
  return fresh;
}
