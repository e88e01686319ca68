import { refuse } from '../errors/refuse.js';

type Listener<Event> = (event: Event) => void;

export interface Emitter<Events> {
  /** Returns a function that unsubscribes. */
  on<Name extends keyof Events>(name: Name, listener: (event: Events[Name]) => void): () => void;
  has(name: keyof Events): boolean;
  /** Calls every listener, even if one throws. */
  emit<Name extends keyof Events>(name: Name, event: Events[Name]): void;
  /** Runs one of the app's callbacks. If it throws, the error is reported and the result is undefined. */
  guard<Result>(callback: () => Result): Result | undefined;
  /** Reports an error as `guard` would. */
  report(error: unknown): void;
  clear(): void;
}

/** Errors from listeners go to the `error` event, if it is one of `names` and has a listener, or else to the console. */
export function createEmitter<Events>(names: readonly (keyof Events & string)[]): Emitter<Events> {
  // The lists are replaced, never changed, so a listener may subscribe or unsubscribe while it runs.
  const lists = new Map<PropertyKey, { listener?: Listener<never> }[]>();
  const has = (name: PropertyKey): boolean => !!lists.get(name)?.length;

  function report(error: unknown, from?: PropertyKey): void {
    if (from !== 'error' && has('error')) emit('error', { error });
    else console.error('handfeel: a callback threw, and the frame went on without it.', error);
  }

  function emit(name: PropertyKey, event: unknown): void {
    for (const entry of lists.get(name) ?? []) {
      try {
        entry.listener?.(event as never);
      } catch (error) {
        report(error, name);
      }
    }
  }

  return {
    has,
    emit,
    report,
    on(name, listener) {
      if (!names.includes(name as keyof Events & string) || typeof listener !== 'function') {
        refuse(`on("${String(name)}") needs a function and one of: ${names.join(', ')}`);
      }
      const entry: { listener?: Listener<never> } = { listener };
      lists.set(name, [...(lists.get(name) ?? []), entry]);
      return () => {
        entry.listener = undefined;
        lists.set(name, lists.get(name)?.filter((other) => other !== entry) ?? []);
      };
    },
    guard(callback) {
      try {
        return callback();
      } catch (error) {
        report(error);
      }
    },
    clear: () => lists.clear(),
  };
}
