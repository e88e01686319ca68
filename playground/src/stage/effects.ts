import { captionHovers } from './captions.js';
import { type Cheer, createCheer } from './cheer.js';
import { createConfetti } from './confetti.js';
import { element } from './element.js';
import { animateReturns } from './returns.js';
import type { Stage } from './scene.js';
import { createSound, type PlaySound } from './sound.js';

export interface Effects {
  play: PlaySound;
  cheer: Cheer;
}

/** Sound is turned off in a game's menu. A scene with no menu has to offer the way back. */
function addSoundButton({ sound, overlay }: Stage): void {
  const button = element('button', { className: 'button sound', type: 'button' }, sound.label);
  button.addEventListener('click', () => {
    sound.toggle();
    button.textContent = sound.label;
  });
  overlay.append(button);
}

/** Gives a scene's things their captions, sounds and returns, and gives the scene its own sounds and cheers. */
export function addEffects(stage: Stage): Effects {
  const { hands } = stage;
  const [burst, play] = [createConfetti(stage), createSound(stage)];
  animateReturns(stage, burst, play);
  captionHovers(stage);
  if (!stage.sound.on) addSoundButton(stage);
  hands.on('grab', ({ object }) => play([{ pitch: 260, to: 340, seconds: 0.06, volume: 0.08 }], object.position));
  hands.on('impact', ({ object, speed }) => {
    play([{ pitch: 420, to: 140, seconds: 0.07, volume: Math.min(0.05 + 0.1 * speed, 0.4) }], object.position);
  });
  return { play, cheer: createCheer(stage, burst, play) };
}
