import { Vector3 } from 'three';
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
const ASIDE: Triple = [0.36, 0.01, -0.36];
const EYES = new Vector3();

/** The goal and its two buttons, which keep near the player's eyes. */
export function createHeadsetDisplay(stage: Stage, state: Readonly<PuzzleState>, { pause, hint }: Actions): Display {
  const { near, setMenu, update } = createHeadsetMenu(stage);
  const card = createLabel('', { size: 0.026, heading: true, columns: 34 });
  card.name = 'Goal';
  near.add(card);

  function addSign(label: string, act: () => void, at: Triple, style = PLAIN_SIGN) {
    const sign = createSign(stage, near, { ...style, size: 0.028 }, true);
    sign.label.position.set(...at);
    face(sign.label);
    return { sign, choice: { label, act } };
  }
  function face({ quaternion, matrix, position, up }: typeof card): void {
    quaternion.setFromRotationMatrix(matrix.lookAt(EYES, position, up));
  }
  // Above the shoulder, where no hand passes on its way to anything else.
  const signs = [
    addSign('Hint', hint, [0.34, 0.13, -0.36], { background: palette.sun }),
    addSign('Pause', pause, [0.34, 0.22, -0.36]),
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
      face(card);
    },
  };
}
