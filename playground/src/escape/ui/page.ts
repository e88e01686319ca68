import { element } from '../../stage/element.js';
import { createPageMenu } from '../../stage/menu/page-menu.js';
import type { Stage } from '../../stage/scene.js';
import { HINTS, type PuzzleState, STEPS } from '../rules/puzzle.js';
import type { Actions, Display } from './display.js';
import { clockOf } from './words.js';
import './page.css';

function write(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** The goal, the clock and the menus as page elements. */
export function createPageDisplay(stage: Stage, state: Readonly<PuzzleState>, { pause, hint }: Actions): Display {
  const pauser = element('button', { className: 'button pause', type: 'button', ariaLabel: 'Pause', onclick: pause });
  const hinter = element('button', { className: 'button hint', type: 'button', onclick: hint }, 'Hint');
  const [heading, line, clock] = [element('strong'), element('span'), element('time')];
  const goal = element('p', { role: 'status' }, heading, line);
  goal.dataset.testid = 'goal';
  const progress = element('progress', { max: STEPS.length - 1, ariaLabel: 'Steps done' });
  const card = element('div', { className: 'card' }, goal, progress, clock);
  const hud = element('div', { className: 'escape-hud' }, pauser, hinter, card);
  stage.overlay.append(hud);

  return {
    setMenu: createPageMenu(stage, pauser),
    update(words) {
      hud.hidden = !words;
      if (!words) return;
      // A replay is never paused.
      pauser.hidden = stage.hands.input !== undefined;
      hinter.ariaDisabled = String(state.hint === HINTS);
      card.classList.toggle('hinting', state.hint > 0);
      progress.value = STEPS.indexOf(state.step);
      write(heading, words[0]);
      write(line, words[1]);
      write(clock, clockOf(state.seconds));
    },
  };
}
