import { findXRProblem } from 'handfeel/webxr';
import type { WebGLRenderer } from 'three';
import { element } from './element.js';
import { granted } from './granted.js';
import { announceCovered, isPauseKey } from './menu/interruptions.js';

const FLAT = 'Every scene but the headset check also plays with a mouse or a touch screen.';

/** The button that enters and leaves VR, and the card that it opens to say why it cannot. */
export function createEnterVr(renderer: WebGLRenderer): { button: HTMLButtonElement; card: HTMLElement } {
  const button = element('button', { className: 'button', type: 'button' }, 'Enter VR');
  const card = element('aside', { className: 'card remedy', role: 'alert', hidden: true });
  button.dataset.testid = 'enter-vr';
  card.dataset.testid = 'vr-remedy';
  let obstacle: string | undefined;

  function explain(remedy: string, title = 'VR is not available here'): void {
    card.replaceChildren(element('strong', {}, title), element('p', {}, remedy), element('p', {}, FLAT));
    card.hidden = false;
    announceCovered();
  }

  function dismiss({ target }: Event): void {
    if (target !== button && !card.contains(target as Node)) card.hidden = true;
  }

  async function check(): Promise<void> {
    obstacle = await findXRProblem();
    button.classList.toggle('primary', !obstacle);
    button.title = obstacle ?? '';
  }

  async function enter(): Promise<void> {
    let session: XRSession | undefined;
    button.disabled = true;
    try {
      const features = { requiredFeatures: ['local-floor'], optionalFeatures: ['hand-tracking'] };
      session = await (navigator.xr as XRSystem).requestSession('immersive-vr', features);
      await renderer.xr.setSession(session);
    } catch (error) {
      await session?.end().catch(() => {});
      // The browser's own words mean nothing to a player.
      console.warn(error);
      explain('Connect the headset, allow this page to use VR, close other VR apps and try again.', 'VR did not start');
    }
    button.disabled = false;
  }

  button.addEventListener('click', () => {
    const session = renderer.xr.getSession();
    if (session) void session.end();
    else if (!card.hidden && obstacle) card.hidden = true;
    else if (obstacle) explain(obstacle);
    else void enter();
  });
  // Whatever can end a pause also takes the card away.
  for (const press of ['pointerdown', 'click']) addEventListener(press, dismiss);
  addEventListener('keydown', (event) => {
    if (isPauseKey(event)) card.hidden = true;
  });
  renderer.xr.addEventListener('sessionstart', () => {
    card.hidden = true;
    button.textContent = 'Leave VR';
  });
  renderer.xr.addEventListener('sessionend', () => {
    button.textContent = 'Enter VR';
  });
  navigator.xr?.addEventListener('devicechange', check);
  void granted.then(enter);
  // Someone on an insecure address most likely typed it into a headset, so they are told without asking.
  void check().then(() => obstacle && !isSecureContext && explain(obstacle));
  return { button, card };
}
