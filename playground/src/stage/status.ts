import { element } from './element.js';
import type { Stage } from './scene.js';

const IN_HEADSET = 'Reach for something and close your hand. Open it to let go.';

/** A card in the page's corner that says what to do, until the scene has something better to say. */
export function addStatus(stage: Stage, title: string, text: string): (title: string, text: string) => void {
  const [heading, line] = [element('strong', {}, title), element('span', {}, text)];
  const card = element('p', { className: 'card status', role: 'status' }, heading, line);
  card.dataset.testid = 'status';
  stage.overlay.append(card);
  stage.renderer.xr.addEventListener('sessionstart', () => stage.notify(IN_HEADSET));
  return (nextTitle, nextText) => {
    heading.textContent = nextTitle;
    line.textContent = nextText;
  };
}
