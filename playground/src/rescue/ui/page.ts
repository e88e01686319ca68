import { element } from '../../stage/element.js';
import { createPageMenu } from '../../stage/menu/page-menu.js';
import type { Stage } from '../../stage/scene.js';
import { LIVES } from '../rules/game.js';
import type { Display } from './display.js';
import { waveName } from './words.js';
import './page.css';

function named<Made extends HTMLElement>(testid: string, made: Made): Made {
  made.dataset.testid = testid;
  return made;
}

/** Writes only a change, and gives it a little bounce. */
function write(target: HTMLElement, text: string): void {
  if (target.textContent === text) return;
  target.textContent = text;
  if (!matchMedia('(prefers-reduced-motion: reduce)').matches) target.animate({ scale: [1.2, 1] }, 180);
}

/** The score, banners and menus as page elements, for a mouse, a finger or a keyboard. */
export function createPageDisplay(stage: Stage, pause: () => void): Display {
  const { overlay, hands } = stage;
  const score = named('score', element('strong', {}, '0'));
  const combo = named('combo', element('em'));
  const wave = named('wave', element('span'));
  const hearts = Array.from({ length: LIVES }, () => element('i', {}, '♥'));
  const lives = named('lives', element('span', { className: 'lives', role: 'img' }, ...hearts));
  const pauser = element('button', { className: 'button pause', type: 'button', ariaLabel: 'Pause', onclick: pause });
  const card = element('div', { className: 'card' }, score, combo, lives, wave);
  const hud = element('div', { className: 'rescue-hud' }, pauser, card);
  const [heading, line] = [element('strong'), element('span')];
  const banner = named('banner', element('p', { className: 'rescue-banner', role: 'status' }, heading, line));
  overlay.append(hud, banner);
  const setMenu = createPageMenu(stage, pauser);

  return {
    setMenu(next) {
      setMenu(next);
      pauser.disabled = Boolean(next);
    },
    update(state, words) {
      hud.hidden = !state;
      // A replay and the simulated player are never paused.
      pauser.hidden = hands.input !== undefined;
      banner.hidden = !words;
      write(heading, words?.[0] ?? '');
      write(line, words?.[1] ?? '');
      if (!state) return;
      write(score, String(state.score));
      write(
        combo,
        state.combo > 1 ? `${state.combo} in a row${state.multiplier > 1 ? ` ×${state.multiplier}` : ''}` : '',
      );
      write(wave, waveName(state.wave));
      lives.ariaLabel = `${state.lives} of ${LIVES} lives`;
      for (const [i, heart] of hearts.entries()) heart.classList.toggle('lost', i >= state.lives);
    },
  };
}
