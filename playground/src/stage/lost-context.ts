import type { WebGLRenderer } from 'three';
import { element } from './element.js';
import { announceCovered } from './menu/interruptions.js';

/** Covers the scene with an explanation for as long as its graphics are gone. three.js restores them when it can. */
export function explainLostContext({ domElement, xr }: WebGLRenderer, overlay: HTMLElement): void {
  const cover = element(
    'section',
    { className: 'lost-context', role: 'alert' },
    element('h2', {}, 'The graphics have stopped'),
    element('p', {}, 'Play waits until the browser brings them back. If it does not, reload the page.'),
    element('button', { className: 'button primary', type: 'button', onclick: () => location.reload() }, 'Reload'),
  );
  cover.dataset.testid = 'lost-context';

  domElement.addEventListener('webglcontextlost', () => {
    announceCovered();
    overlay.inert = true;
    overlay.after(cover);
    // In a headset there is nothing left to write on. A session that is only starting may lose the context in passing.
    if (xr.isPresenting) void xr.getSession()?.end();
  });
  domElement.addEventListener('webglcontextrestored', () => {
    // A key may have ended the pause meanwhile.
    announceCovered();
    overlay.inert = false;
    cover.remove();
  });
}
