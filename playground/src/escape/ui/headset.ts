import { faceOrigin } from '../../stage/facing.js';
import { createLabel } from '../../stage/label.js';
import { createHeadsetMenu } from '../../stage/menu/headset-menu.js';
import { createSign, PLAIN_SIGN } from '../../stage/menu/signs.js';
import type { Triple } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';
import type { PuzzleState } from '../rules/puzzle.js';
import type { Actions, Display } from './display.js';

/** Where the goal floats, from the eyes: over the work, or aside where the player has to look up. */
const OVERHEAD: Triple = [0, 0.11, -0.46];
const ASIDE: Triple = [0.38, 0.02, -0.32];

/** The goal and its two buttons, which keep near the player's eyes. */
export function createHeadsetDisplay(stage: Stage, state: Readonly<PuzzleState>, { pause, hint }: Actions): Display {
  const { near, setMenu, update } = createHeadsetMenu(stage);
  const card = createLabel('', { size: 0.026, heading: true, columns: 34 });
  card.name = 'Goal';
  near.add(card);

  // Above the shoulder, where no hand passes on its way to anything else.
  const hinter = createSign(stage, near, { at: [0.36, 0.14, -0.32], style: { size: 0.028, background: palette.sun } });
  const pauser = createSign(stage, near, { at: [0.36, 0.24, -0.32], style: { ...PLAIN_SIGN, size: 0.028 } });
  const signs = [
    { sign: hinter, choice: { label: 'Hint', act: hint } },
    { sign: pauser, choice: { label: 'Pause', act: pause } },
  ];

  return {
    setMenu,
    update(goal, seconds) {
      update(seconds);
      card.visible = goal !== undefined;
      for (const { sign, choice } of signs) {
        sign.offer(goal && choice);
        sign.update(seconds);
      }
      if (!goal || !near.visible) return;
      card.setText(goal.join('\n'));
      card.position.fromArray(state.step === 'bow' || state.step === 'ladder' ? ASIDE : OVERHEAD);
      faceOrigin(card);
    },
  };
}
