import type { Mark } from './flick.js';

/** The pointer's dealings with the page's element. */
interface Canvas {
  /** An event for which `takes` says yes goes no further: camera controls and the page never hear of it. */
  listen<Name extends keyof HTMLElementEventMap>(
    name: Name,
    takes: (event: HTMLElementEventMap[Name]) => unknown,
  ): void;
  markOf(event: MouseEvent): Mark;
  /** With none, the app's own cursor comes back. */
  showCursor(cursor?: string): void;
  /** Removes every listener. */
  stop(): void;
}

export function createCanvas(element: HTMLElement, isHeard: () => boolean): Canvas {
  const listening = new AbortController();
  let ownCursor: string | undefined;
  return {
    listen(name, takes) {
      element.addEventListener(
        name,
        (event) => {
          if (!isHeard() || !takes(event)) return;
          event.stopImmediatePropagation();
          event.preventDefault();
        },
        { capture: true, passive: false, signal: listening.signal },
      );
    },
    markOf({ clientX, clientY, timeStamp }) {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { x: (2 * (clientX - left)) / width - 1, y: 1 - (2 * (clientY - top)) / height, time: timeStamp / 1000 };
    },
    showCursor(cursor) {
      if (cursor) ownCursor ??= element.style.cursor;
      if (ownCursor !== undefined) element.style.cursor = cursor ?? ownCursor;
      if (!cursor) ownCursor = undefined;
    },
    stop: () => listening.abort(),
  };
}
