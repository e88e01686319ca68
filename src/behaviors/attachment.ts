import { type BehaviorContext, createEmitter, type Emitter, type Grabbable } from '../index.js';
import { refuse } from './checks.js';

/** A behavior's tie to its one object, and its events. It may be attached again once that object has been removed. */
export class Attachment<Events> {
  object: Grabbable | undefined;
  context: BehaviorContext | undefined;
  readonly #emitter: Emitter<Events>;

  constructor(
    private readonly owner: string,
    names: readonly (keyof Events & string)[],
  ) {
    this.#emitter = createEmitter<Events>(names);
  }

  attach(object: Grabbable, context: BehaviorContext): void {
    if (this.object && !this.object.removed) {
      refuse(this.owner, `this behavior is on another object already. Call ${this.owner}() once for each object`);
    }
    this.object = object;
    this.context = context;
  }

  detach(): void {
    // A listener that heard of the removal may have put the behavior on a new object.
    if (this.object?.removed) this.object = this.context = undefined;
  }

  /** An error in a listener goes to the interaction's `error` event. */
  readonly on: Emitter<Events>['on'] = (name, listener) => {
    if (typeof listener !== 'function') return this.#emitter.on(name, listener);
    return this.#emitter.on(name, (event) => {
      try {
        listener(event);
      } catch (error) {
        (this.context ?? this.#emitter).report(error);
      }
    });
  };

  /** Whether anyone listens, so that an event need not be made. */
  has(name: keyof Events): boolean {
    return this.#emitter.has(name);
  }

  /** Listeners are called once the frame is complete, in order with the interaction's own events. */
  emit<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    if (this.context) this.context.defer(() => this.#emitter.emit(name, event));
    else this.#emitter.emit(name, event);
  }
}
