import { Group, MathUtils, Vector3 } from 'three';
import { createLabel, type Label, type LabelOptions } from '../../stage/label.js';
import { palette } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';
import { HOUSE } from '../layout.js';
import { LIVES } from '../rules/game.js';
import type { Display, Menu } from './display.js';
import { createLettering } from './lettering.js';
import { createSign } from './signs.js';
import { waveName } from './words.js';

const { ink, cream } = palette;
const MAIN: LabelOptions = { size: 0.058, color: cream, background: '#e2463a' };
const PLAIN: LabelOptions = { size: 0.036, color: cream, background: ink };
/** The menus stay put until the head has moved this many metres. */
const LEASH = 0.25;
/** Where a menu's choices float, from the eyes. They are in a row, so that no hand passes one on its way to another. */
const SLOTS: [number, number, number][] = [
  [0, -0.22, -0.52],
  [0.27, -0.22, -0.5],
  [-0.27, -0.22, -0.5],
];

/** The score beside the house, banners in the air, and menus within reach of a standing or seated player. */
export function createHeadsetDisplay(stage: Stage, pause: () => void): Display {
  const { renderer, camera, scene, hands } = stage;
  const near = new Group();
  scene.add(near);

  function addLabel(parent: Group | typeof scene, at: [number, number, number], options: LabelOptions): Label {
    const label = createLabel('', options);
    label.position.set(...at);
    parent.add(label);
    return label;
  }

  const board = addLabel(scene, [-3.7, 3.3, HOUSE.front + 1.2], { size: 0.55, heading: true, color: '#c9254f' });
  board.rotation.y = 0.4;
  const banner = addLabel(near, [0, -0.02, -2.6], { size: 0.16, heading: true, color: cream, background: ink });
  const heading = createLettering(2.4);
  heading.mesh.position.set(0, 0.72, -2);
  near.add(heading.mesh);
  const lines = addLabel(near, [0, 0.04, -1.6], { size: 0.075, color: cream, background: ink });
  const signs = SLOTS.map((at, i) => {
    const sign = createSign(stage, near, i === 0 ? MAIN : PLAIN, true);
    sign.label.position.set(...at);
    sign.label.rotation.x = -0.3;
    return sign;
  });
  // Out to the side, where no catch or throw comes near it.
  const pauser = createSign(stage, near, PLAIN, false);
  pauser.label.position.set(0.6, -0.3, -0.15);
  pauser.label.lookAt(new Vector3());
  let menu: Menu | undefined;

  return {
    setMenu(next) {
      menu = next;
      for (const [i, sign] of signs.entries()) sign.offer(next?.choices[i]);
      pauser.offer(next ? undefined : { label: 'Pause', act: pause });
      heading.mesh.visible = lines.visible = next !== undefined;
      if (next) heading.write(next.heading);
      near.position.copy(camera.position);
    },
    update(state, words, seconds) {
      near.visible = renderer.xr.isPresenting;
      board.visible = near.visible && state !== undefined && !menu;
      banner.visible = words !== undefined;
      // It keeps under the tots as they glide in, and over one that is in the hand.
      const holding = hands.player.left.held ?? hands.player.right.held;
      banner.position.y = MathUtils.damp(banner.position.y, holding ? 0.6 : -0.05, 8, seconds);
      if (near.position.distanceTo(camera.position) > LEASH) near.position.copy(camera.position);
      for (const sign of [...signs, pauser]) sign.update(seconds);
      if (!near.visible) return;
      if (menu) lines.setText([...menu.lines, 'Touch a button, or point and squeeze.'].join('\n'));
      if (words) banner.setText(words.join('\n'));
      if (!state) return;
      const hearts = '♥'.repeat(state.lives).padEnd(LIVES, '♡');
      const combo = state.combo > 1 ? `  ·  ${state.combo} in a row ×${state.multiplier}` : '';
      board.setText(`${state.score}   ${hearts}\n${waveName(state.wave)}${combo}`);
    },
  };
}
