import logo from '../icon.svg';
import { element } from '../stage/element.js';
import { type SceneEntry, scenes } from '../stage/scenes.js';
import { blurbs, notes, type Way, ways } from './copy.js';
import { getStarted } from './get-started.js';
import './front.css';

const pictures = import.meta.glob<string>('./pictures/*.webp', { eager: true, import: 'default' });

function sceneCard({ name, title }: SceneEntry): HTMLElement {
  const { text, picture } = blurbs[name];
  return element(
    'a',
    { className: 'scene', href: `?scene=${name}` },
    element('img', { src: pictures[`./pictures/${name}.webp`], alt: picture, width: 1120, height: 700 }),
    element('div', {}, element('h3', {}, title), element('p', {}, text)),
  );
}

function wayCard({ title, icon, steps: [grab, toss] }: Way): HTMLElement {
  const [svg, path] = ['svg', 'path'].map((tag) => document.createElementNS('http://www.w3.org/2000/svg', tag));
  svg.setAttribute('viewBox', '0 0 24 24');
  svg.ariaHidden = 'true';
  svg.appendChild(path).setAttribute('d', icon);
  const step = (verb: string, text: string) => element('p', {}, element('strong', {}, `${verb} `), text);
  return element('li', {}, svg, element('h3', {}, title), step('Grab', grab), step('Throw', toss));
}

const section = (title: string, content: HTMLElement): HTMLElement =>
  element('section', {}, element('h2', {}, title), content);

export function showFront(): void {
  const [game, ...others] = scenes;
  const pitch = element(
    'div',
    {},
    element('h1', {}, 'Throws that land where you ', element('em', {}, 'meant'), ' them to'),
    element(
      'p',
      {},
      'handfeel is a library that gives your WebXR app hands that grab, hold, throw and catch. Try it with a mouse, a finger or a headset.',
    ),
    element(
      'nav',
      { ariaLabel: 'Start playing' },
      element('a', { className: 'button primary', href: '?scene=rescue' }, 'Play Rooftop Rescue'),
      element('a', { className: 'button', href: '?scene=range' }, 'Just throw things'),
    ),
  );
  const brand = element(
    'div',
    { className: 'brand' },
    element('img', { src: logo, alt: '', width: 34, height: 34 }),
    'handfeel',
    element('a', { className: 'button', href: 'manual/' }, 'Manual'),
  );
  const noteItems = notes.map(({ title, text }) => element('li', {}, element('h3', {}, title), element('p', {}, text)));

  document.body.classList.add('front');
  document.body.append(
    element('header', {}, brand, element('div', { className: 'hero' }, pitch, sceneCard(game))),
    element(
      'main',
      {},
      section('Put it in your app', getStarted()),
      section('More places to play', element('div', { className: 'scenes' }, ...others.map(sceneCard))),
      section('How to play', element('ul', { className: 'ways' }, ...ways.map(wayCard))),
      section('Good to know', element('ul', { className: 'notes' }, ...noteItems)),
    ),
    element(
      'footer',
      {},
      'handfeel is an MIT-licensed library for three.js, React Three Fiber, Babylon.js and A-Frame. ',
      element('a', { href: 'manual/' }, 'Read the manual'),
      '.',
    ),
  );
}
