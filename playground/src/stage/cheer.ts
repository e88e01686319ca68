import type { Vector3 } from 'three';
import type { Burst } from './confetti.js';
import { element } from './element.js';
import { distanceFromEye, faceViewer } from './facing.js';
import { createLabel } from './label.js';
import { palette } from './palette.js';
import type { Stage } from './scene.js';
import type { PlaySound, Tone } from './sound.js';

const SECONDS = 1.6;

export type Cheer = (words: string, at: Vector3, tones: readonly Tone[]) => void;

/** Confetti, a sound, and a word that floats up from the hit. */
export function createCheer(stage: Stage, burst: Burst, play: PlaySound): Cheer {
  const label = createLabel('', { size: 0.05, background: palette.sun });
  label.name = 'cheer';
  label.renderOrder = 5;
  label.material.depthTest = false;
  stage.scene.add(label);
  const spoken = element('p', { className: 'unseen', role: 'status' });
  spoken.dataset.testid = 'cheer';
  stage.overlay.append(spoken);
  let left = 0;

  stage.onFrame((seconds) => {
    left -= seconds;
    label.visible = left > 0;
    if (!label.visible) return;
    label.position.y += 0.04 * label.scale.y * seconds;
    label.material.opacity = Math.min(left / 0.3, 1);
  });

  return (words, at, tones) => {
    const distance = distanceFromEye(stage, at);
    burst(at, 0.15 + 0.09 * distance);
    play(tones, at);
    label.setText(words);
    spoken.textContent = words;
    label.position.copy(at).y += 0.14 * distance;
    label.scale.setScalar(distance);
    faceViewer(stage, label);
    left = SECONDS;
  };
}
