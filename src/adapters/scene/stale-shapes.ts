import type { Warn } from '../../errors/warn.js';
import type { Link } from './link.js';

/** The objects whose shapes are out of date. Each is read again once, however many changes it has had. */
export class StaleShapes {
  /** Each with the first frame in which to read it. */
  readonly #due = new Map<Link<unknown>, number>();

  constructor(private readonly warn: Warn) {}

  /** It has gained or lost a part. It is read before the next frame if there is time. */
  invalidate(link: Link<unknown> | undefined): void {
    if (!link) return;
    link.shape.invalidate();
    if (!this.#due.has(link)) queueMicrotask(() => this.#settle(link));
    this.#due.set(link, 0);
  }

  /** It is being resized, so it waits for a frame in which it is not. */
  postpone(link: Link<unknown>, frame: number): void {
    this.#due.set(link, frame + 1);
  }

  forget(link: Link<unknown>): void {
    this.#due.delete(link);
  }

  settleDue(frame: number): void {
    if (this.#due.size === 0) return;
    for (const [link, due] of this.#due) if (due <= frame) this.#settle(link);
  }

  #settle(link: Link<unknown>): void {
    if (!this.#due.delete(link) || link.grabbable.removed) return;
    try {
      link.readGrips?.();
      link.shape.settle();
    } catch (error) {
      // No call of the app's is under way to throw from.
      this.warn(`an object has changed, and keeps its old shape because the new one was refused (${error})`);
    }
  }
}
