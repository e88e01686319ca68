import { element } from '../stage/element.js';
import { scenes } from '../stage/scenes.js';

export function showFront(): void {
  const links = scenes.map(({ name, title }) => element('a', { className: 'button', href: `?scene=${name}` }, title));
  document.body.append(
    element('main', { className: 'message' }, element('h1', {}, 'handfeel'), element('nav', {}, ...links)),
  );
}
