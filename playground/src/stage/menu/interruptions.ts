import type { Stage } from '../scene.js';
import type { Menu } from './menu.js';

export interface Pausable {
  readonly menu: Menu | undefined;
  /** The player has entered or left the headset. */
  changeDevice(): void;
  pause(): void;
  resume(): void;
}

const COVERED = 'scenecovered';

/** Tells whichever game is on the page that something has come between it and the player. */
export const announceCovered = (): void => void dispatchEvent(new Event(COVERED));

export function isPauseKey({ key, repeat, target, ctrlKey, metaKey }: KeyboardEvent): boolean {
  const typing = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  return !repeat && !typing && !ctrlKey && !metaKey && ['Escape', 'p', 'P'].includes(key);
}

/** Pauses whenever the player's attention is taken, and on Escape or P. */
export function pauseOnInterruptions({ renderer: { xr } }: Stage, director: Pausable): void {
  // In a headset it is the session that knows whether the player can see the game, and not the page.
  addEventListener('blur', () => xr.isPresenting || director.pause());
  document.addEventListener('visibilitychange', () => xr.isPresenting || !document.hidden || director.pause());
  addEventListener(COVERED, () => director.pause());
  addEventListener('keydown', (event) => {
    if (!isPauseKey(event)) return;
    if (director.menu) director.resume();
    else director.pause();
  });

  xr.addEventListener('sessionend', director.changeDevice);
  xr.addEventListener('sessionstart', () => {
    director.changeDevice();
    const session = xr.getSession();
    // A hidden session sends no frames at all, so no frame can say that it is paused.
    session?.addEventListener('visibilitychange', () => session.visibilityState === 'visible' || director.pause());
  });
}
