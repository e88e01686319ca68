import { element } from '../stage/element.js';
import type { Stage, View } from '../stage/scene.js';

const WHOLE: View = { position: [0, 1.6, 0.72], target: [0, 0.85, -1.2], fov: 64, across: 74 };
const PARTS = { Tools: -0.56, Catch: 0.06, Glass: 0.38 };
const partAt = (x: number): View => ({ position: [x, 1.6, 0.75], target: [x, 0.99, -1], fov: 75, across: 44 });

/** A wide screen shows the whole bench. An upright one shows a part of it, with buttons for the others. */
export function addViews(stage: Stage): void {
  const upright = matchMedia('(max-aspect-ratio: 4/5)');
  let chosen = PARTS.Catch;
  const buttons = Object.entries(PARTS).map(([name, x]) => {
    const button = element('button', { className: 'button', type: 'button', onclick: () => show(x) }, name);
    return { button, x };
  });
  const row = element(
    'nav',
    { className: 'views', ariaLabel: 'Parts of the bench' },
    ...buttons.map(({ button }) => button),
  );
  stage.overlay.append(row);

  function show(part = chosen): void {
    chosen = part;
    row.hidden = !upright.matches;
    for (const { button, x } of buttons) {
      button.classList.toggle('primary', x === chosen);
      button.ariaPressed = String(x === chosen);
    }
    stage.setView(upright.matches ? partAt(chosen) : WHOLE);
  }
  upright.addEventListener('change', () => show());
  show();
}
