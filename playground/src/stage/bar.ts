import type { WebGLRenderer } from 'three';
import icon from '../icon.svg';
import { element } from './element.js';
import { createEnterVr } from './enter-vr.js';
import { type SceneEntry, scenes } from './scenes.js';

/** The strip above every scene: home, the other scenes, and the way into VR. */
export function mountBar(current: SceneEntry, renderer: WebGLRenderer): void {
  const home = element(
    'a',
    { className: 'home', href: '?', ariaLabel: 'handfeel: front page' },
    element('img', { src: icon, alt: '', width: 26, height: 26 }),
    element('span', {}, 'handfeel'),
  );
  const links = scenes.map((scene) =>
    element('a', { href: `?scene=${scene.name}`, ariaCurrent: scene === current ? 'page' : null }, scene.short),
  );
  const { button, card } = createEnterVr(renderer);
  // A phone has no room for every link, so there they drop down from a button.
  const nav = element('nav', { ariaLabel: 'Scenes', popover: 'auto' }, ...links);
  const opener = element('button', { className: 'scenes', type: 'button', popoverTargetElement: nav }, current.title);
  document.body.prepend(element('header', { className: 'bar' }, home, opener, nav, button), card);
}
