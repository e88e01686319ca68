import type { PerspectiveCamera, WebGLRenderer } from 'three';
import { element } from './element.js';
import { createLabel } from './label.js';
import { palette } from './palette.js';

const LONGEST = 400;

/** Returns `notify`, which shows a line for as long as it takes to read: on the page, and low in a headset's view. */
export function createNotices(renderer: WebGLRenderer, camera: PerspectiveCamera): (text: string) => void {
  const notice = element('p', { className: 'notice', role: 'status' });
  notice.dataset.testid = 'notice';
  document.body.append(notice);

  const label = createLabel('', { size: 0.04, color: palette.cream, background: palette.ink });
  label.position.set(0, -0.3, -1);
  label.material.depthTest = false;
  label.renderOrder = 1000;
  label.visible = false;
  camera.add(label);

  let timer: number | undefined;
  function show(text: string): void {
    notice.textContent = text;
    label.visible = text !== '' && renderer.xr.isPresenting;
    if (label.visible) label.setText(text);
  }
  renderer.xr.addEventListener('sessionend', () => show(notice.textContent));

  return (text) => {
    const line = text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
    show(line);
    clearTimeout(timer);
    timer = window.setTimeout(() => show(''), 3000 + 60 * line.length);
  };
}
