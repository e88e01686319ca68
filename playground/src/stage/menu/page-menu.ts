import { element } from '../element.js';
import type { Stage } from '../scene.js';
import type { Menu, SetMenu } from './menu.js';
import './menu.css';

function contentOf({ heading, lines, choices }: Menu): HTMLElement[] {
  const buttons = choices.map(({ label, act }, i) =>
    element('button', { className: i === 0 ? 'button primary' : 'button', type: 'button', onclick: act }, label),
  );
  return [element('h1', {}, heading), ...lines.map((line) => element('p', {}, line)), element('nav', {}, ...buttons)];
}

/** A game's menus as page elements, for a mouse, a finger or a keyboard. One that closes hands the focus to `pauser`. */
export function createPageMenu({ overlay, onDraw }: Stage, pauser: HTMLElement): SetMenu {
  const sheet = element('div', { className: 'sheet' });
  const menu = element('section', { className: 'menu', role: 'dialog', hidden: true }, sheet);
  menu.dataset.testid = 'menu';
  overlay.append(menu);
  const buttons = (): HTMLElement[] => [...menu.querySelectorAll('button')];

  // It is not shown until the next frame.
  let handOver = false;
  onDraw(() => {
    if (handOver && document.activeElement === document.body) pauser.focus({ preventScroll: true });
    handOver = false;
  });

  return (next) => {
    handOver = !next && menu.contains(document.activeElement);
    // A choice that only changes its own label, as Sound does, keeps the focus.
    const same = next?.heading === menu.ariaLabel;
    const focused = same
      ? Math.max(
          buttons().findIndex((button) => button.matches(':focus')),
          0,
        )
      : 0;
    menu.hidden = !next;
    menu.dataset.name = next?.name ?? '';
    menu.ariaLabel = next?.heading ?? null;
    sheet.replaceChildren(...(next ? contentOf(next) : []));
    buttons()[focused]?.focus({ preventScroll: true, ...(focused === 0 && { focusVisible: false }) });
  };
}
