import { type Group, MathUtils } from 'three';
import { createLabel, type Label, type LabelOptions } from '../../stage/label.js';
import { createHeadsetMenu } from '../../stage/menu/headset-menu.js';
import type { Menu } from '../../stage/menu/menu.js';
import { createSign, PLAIN_SIGN } from '../../stage/menu/signs.js';
import { palette } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';
import { HOUSE } from '../layout.js';
import { LIVES } from '../rules/game.js';
import type { Display } from './display.js';
import { waveName } from './words.js';

const { ink, cream } = palette;

/** The score beside the house, banners in the air, and menus within reach of a standing or seated player. */
export function createHeadsetDisplay(stage: Stage, pause: () => void): Display {
  const { scene, hands } = stage;
  const menus = createHeadsetMenu(stage);
  const { near } = menus;

  function addLabel(parent: Group | typeof scene, at: [number, number, number], options: LabelOptions): Label {
    const label = createLabel('', options);
    label.position.set(...at);
    parent.add(label);
    return label;
  }

  const board = addLabel(scene, [-3.7, 3.3, HOUSE.front + 1.2], { size: 0.55, heading: true, color: '#c9254f' });
  board.rotation.y = 0.4;
  const banner = addLabel(near, [0, -0.02, -2.6], { size: 0.16, heading: true, color: cream, background: ink });
  // At the edge of the view, and above every catch.
  const pauser = createSign(stage, near, { at: [0.4, 0.1, -0.46], style: PLAIN_SIGN, atDistance: false });
  let menu: Menu | undefined;

  return {
    setMenu(next) {
      menu = next;
      menus.setMenu(next);
      pauser.offer(next ? undefined : { label: 'Pause', act: pause });
    },
    update(state, words, seconds) {
      menus.update(seconds);
      board.visible = near.visible && state !== undefined && !menu;
      banner.visible = words !== undefined;
      // It keeps under the tots as they glide in, and over one that is in the hand.
      const holding = hands.player.left.held ?? hands.player.right.held;
      banner.position.y = MathUtils.damp(banner.position.y, holding ? 0.6 : -0.05, 8, seconds);
      // A throw may swing through it.
      if (holding) pauser.disarm();
      pauser.update(seconds);
      if (!near.visible) return;
      if (words) banner.setText(words.join('\n'));
      if (!state) return;
      const hearts = '♥'.repeat(state.lives).padEnd(LIVES, '♡');
      const combo = state.combo > 1 ? `  ·  ${state.combo} in a row ×${state.multiplier}` : '';
      board.setText(`${state.score}   ${hearts}\n${waveName(state.wave)}${combo}`);
    },
  };
}
