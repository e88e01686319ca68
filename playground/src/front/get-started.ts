import example from '../../../examples/three/main.ts?raw';
import { version } from '../../../package.json';
import { element } from '../stage/element.js';
import { engines } from './copy.js';
import './get-started.css';

/** The lines that the README quotes too. */
const firstExample = example.split(/\/\/ #region hands|\/\/ #endregion/)[1].trim();

const code = (text: string): HTMLElement => element('code', {}, text);

const step = (title: string, text: (Node | string)[], content: HTMLElement): HTMLElement =>
  element('div', {}, element('h3', {}, title), element('p', {}, ...text), content);

/** How to get the library, the ways into the manual, and the first example. */
export function getStarted(): HTMLElement {
  const quickStarts = engines.map(({ title, page }) =>
    element('a', { className: 'button', href: `manual/${page}.html` }, title),
  );
  return element(
    'div',
    { className: 'get-started' },
    step(
      'Install it',
      ['It is not on a registry yet, so run ', code('npm pack'), ' in a checkout first.'],
      element('pre', { className: 'command' }, code(`npm install path/to/handfeel-${version}.tgz`)),
    ),
    step(
      'Follow a quick start',
      ['Each one runs live beside its code, and ', code('handfeel init'), ' writes its files.'],
      element('nav', { ariaLabel: 'Quick starts' }, ...quickStarts),
    ),
    step(
      'Make a ball throwable',
      ['These lines of the three.js quick start give a scene hands, and a ball to throw.'],
      element('pre', {}, code(firstExample)),
    ),
  );
}
