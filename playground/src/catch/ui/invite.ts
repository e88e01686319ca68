import { renderSVG } from 'uqr';
import { element } from '../../stage/element.js';
import type { Invitation } from '../invitation.js';

/** As many characters as a room keeps. */
const LONGEST_NAME = 32;

/** The panel with the room's link, its QR code, and the player's name. */
export function createInvitePanel({ link, caveat }: Invitation, name: string, rename: (name: string) => void) {
  const code = element('img', {
    src: `data:image/svg+xml,${encodeURIComponent(renderSVG(link, { border: 2 }))}`,
    alt: 'A QR code of the link',
  });
  const address = element('a', { href: link, target: '_blank' }, link);
  address.dataset.testid = 'invite-link';
  const copy = element('button', { className: 'button primary', type: 'button', onclick: copyLink }, 'Copy link');
  const close = element('button', { className: 'button', type: 'button' }, 'Close');
  const field = element('input', { value: name, maxLength: LONGEST_NAME, placeholder: 'Optional' });
  field.onchange = () => rename(field.value.trim());

  const panel = element(
    'section',
    { className: 'card invite', popover: 'auto', ariaLabel: 'Invite a friend' },
    code,
    element(
      'div',
      {},
      element('h2', {}, 'Invite a friend'),
      address,
      element('p', {}, caveat ?? 'Send the link, or let them scan the code.'),
      element('label', {}, 'Your name', field),
      element('div', { className: 'choices' }, copy, close),
    ),
  );
  close.popoverTargetElement = panel;
  panel.addEventListener('toggle', () => copy.replaceChildren('Copy link'));

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      copy.textContent = 'Copied';
    } catch {
      getSelection()?.selectAllChildren(address);
      copy.textContent = 'Copy it by hand';
    }
  }

  return panel;
}
