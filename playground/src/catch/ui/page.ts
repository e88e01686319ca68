import { element } from '../../stage/element.js';
import type { Choice } from '../../stage/menu/menu.js';
import type { Court } from '../court.js';
import type { Report } from './words.js';
import './page.css';

/** A screen reader speaks a live region again whenever it is written to. */
function write(node: HTMLElement, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

function offer(button: HTMLButtonElement, choice: Choice | undefined): void {
  button.hidden = !choice;
  button.onclick = choice?.act ?? null;
  write(button, choice?.label ?? '');
}

/** The rally, the connection and who is there, on the page. Returns the function that brings them up to date. */
export function createPageDisplay({ stage, rally }: Court, invitePanel: HTMLElement): (report: Report) => void {
  const [count, best, state] = [element('strong'), element('small'), element('b')];
  const advice = element('p', { role: 'status' });
  const people = element('ul', { ariaLabel: 'Players' });
  const [invite, rejoin, robot] = ['primary', 'primary', ''].map((style) =>
    element('button', { className: `button ${style}`, type: 'button' }),
  );
  invite.textContent = 'Invite';
  invite.popoverTargetElement = invitePanel;
  for (const [testid, node] of Object.entries({ rally: count, connection: state, advice, players: people })) {
    node.dataset.testid = testid;
  }
  const score = element('div', { className: 'score' }, count, element('span', {}, 'in a row'), best);
  stage.overlay.append(
    element('section', { className: 'card room' }, score, element('div', {}, state, people), advice),
    element('div', { className: 'choices room-choices' }, invite, rejoin, robot),
    invitePanel,
  );
  let listed = '';

  return (report) => {
    write(count, String(rally.count));
    write(best, `best ${rally.best}`);
    write(state, report.state);
    write(advice, report.advice);
    state.dataset.status = report.status;
    invite.hidden = report.status === 'no-server' || report.status === 'closed';
    if (invite.hidden) invitePanel.hidePopover();
    offer(rejoin, report.rejoin);
    offer(robot, report.robot);
    if (listed === JSON.stringify(report.people)) return;
    listed = JSON.stringify(report.people);
    people.replaceChildren(
      ...report.people.map(({ text, color }) => {
        const item = element('li', {}, text);
        item.style.setProperty('--dot', color);
        return item;
      }),
    );
  };
}
