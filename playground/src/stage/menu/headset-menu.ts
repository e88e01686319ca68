import { Group } from 'three';
import { createLabel, type LabelOptions } from '../label.js';
import type { Triple } from '../model.js';
import { palette } from '../palette.js';
import type { Stage } from '../scene.js';
import { createLettering } from './lettering.js';
import type { SetMenu } from './menu.js';
import { createSign, PLAIN_SIGN } from './signs.js';

const { ink, cream } = palette;
const MAIN_SIGN: LabelOptions = { size: 0.058, color: cream, background: '#e2463a' };
/** The menus stay put until the head has moved this many metres. */
const LEASH = 0.25;
/** Where a menu's choices float, from the eyes. They are in a row, so that no hand passes one on its way to another. */
const SLOTS: Triple[] = [
  [0, -0.22, -0.52],
  [0.27, -0.22, -0.5],
  [-0.27, -0.22, -0.5],
];

export interface HeadsetMenu {
  /** Keeps near the player's eyes, and shows only in a headset. */
  near: Group;
  setMenu: SetMenu;
  update(seconds: number): void;
}

/** A game's menus, within reach of a standing or seated player. */
export function createHeadsetMenu(stage: Stage): HeadsetMenu {
  const { renderer, camera } = stage;
  const heading = createLettering(2.4);
  heading.mesh.position.set(0, 0.72, -2);
  const lines = createLabel('', { size: 0.075, color: cream, background: ink });
  lines.position.set(0, 0.04, -1.6);
  const near = new Group().add(heading.mesh, lines);
  stage.rig.add(near);
  const signs = SLOTS.map((at, i) => createSign(stage, near, { at, style: i === 0 ? MAIN_SIGN : PLAIN_SIGN }));

  return {
    near,
    setMenu(next) {
      for (const [i, sign] of signs.entries()) sign.offer(next?.choices[i]);
      heading.mesh.visible = lines.visible = next !== undefined;
      near.position.copy(camera.position);
      if (!next) return;
      heading.write(next.heading);
      lines.setText([...next.lines, 'Touch a button, or point and squeeze.'].join('\n'));
    },
    update(seconds) {
      near.visible = renderer.xr.isPresenting;
      if (near.position.distanceTo(camera.position) > LEASH) near.position.copy(camera.position);
      for (const sign of signs) sign.update(seconds);
    },
  };
}
