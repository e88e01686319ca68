import '@fontsource-variable/nunito/wght.css';
import { messageOf } from './common/message-of.js';
import { element } from './stage/element.js';
import './stage/granted.js';
import type { CreateScene } from './stage/scene.js';
import { scenes } from './stage/scenes.js';

const modules = import.meta.glob<CreateScene>(['./*/index.ts', '!./{front,labs}/*'], { import: 'default' });

function failToLoad(cause: unknown): never {
  throw new Error('Part of this page did not load. Check the connection, and reload.', { cause });
}

function showMessage(title: string, text: string): void {
  const links = scenes.map(({ name, title }) => element('a', { className: 'button', href: `?scene=${name}` }, title));
  document.body.replaceChildren(
    element(
      'main',
      { className: 'message' },
      element('h1', {}, title),
      element('p', {}, text),
      element('nav', {}, element('a', { className: 'button primary', href: '?' }, 'Front page'), ...links),
    ),
  );
}

async function route(params: URLSearchParams): Promise<void> {
  const name = params.get('scene');
  if (!name) return import('./front/index.js').then(({ showFront }) => showFront(), failToLoad);
  const entry = scenes.find((scene) => scene.name === name);
  if (!entry) return showMessage('No such scene', `There is no scene called “${name.slice(0, 60)}”. Try one of these.`);

  document.title = `${entry.title} · handfeel`;
  const loading = element('p', { className: 'loading', role: 'status' }, `Setting up ${entry.title}…`);
  document.body.append(loading);
  const [play, createScene] = await Promise.all([
    import('./stage/play.js').then(({ play }) => play),
    modules[`./${name}/index.ts`](),
  ]).catch(failToLoad);
  await play(entry, createScene, params);
  loading.remove();
}

try {
  await route(new URLSearchParams(location.search));
  document.body.dataset.state = 'ready';
} catch (error) {
  console.error(error);
  showMessage('This scene could not start', messageOf(error));
  document.body.dataset.state = 'failed';
}
