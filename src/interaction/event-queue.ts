import { createEmitter } from '../events/emitter.js';
import { EVENT_NAMES, type InteractionEvents } from './events.js';

/** Keeps events back until the change that caused them is complete, so that listeners may do anything. */
export class EventQueue {
  /** For subscribing, for the `before…` events, which cannot wait, and for calling the app's callbacks safely. */
  readonly emitter = createEmitter<InteractionEvents>(EVENT_NAMES);
  readonly #pending: (() => void)[] = [];
  #depth = 0;
  #closed = false;

  announce<Name extends keyof InteractionEvents>(name: Name, event: InteractionEvents[Name]): void {
    this.defer(() => this.emitter.emit(name, event));
  }

  defer(callback: () => void): void {
    this.#pending.push(callback);
  }

  /** Runs a change, and then, unless it is part of a larger one, delivers the events in their order. */
  transact<Result>(change: () => Result): Result {
    this.#depth++;
    try {
      return change();
    } finally {
      if (this.#depth === 1) {
        while (this.#pending.length > 0) this.#pending.shift()?.();
        if (this.#closed) this.emitter.clear();
      }
      this.#depth--;
    }
  }

  /** Drops every listener, once the change under way has delivered its events. */
  close(): void {
    this.#closed = true;
  }
}
