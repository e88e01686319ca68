import { createLabel } from '../../stage/label.js';
import { createHeadsetMenu } from '../../stage/menu/headset-menu.js';
import { createSign, PLAIN_SIGN } from '../../stage/menu/signs.js';
import type { Court } from '../court.js';
import type { Report } from './words.js';

/** The same in a headset: a board beyond the other row, and buttons above the shoulder, where no throw passes. */
export function createHeadsetDisplay({ stage, rally }: Court): (report: Report) => void {
  const board = createLabel('', { size: 0.45, heading: true, columns: 46 });
  board.name = 'Board';
  board.position.set(0, 4, -7);
  stage.rig.add(board);
  const { near, update, setMenu } = createHeadsetMenu(stage);
  setMenu(undefined);
  const style = { ...PLAIN_SIGN, size: 0.03 };
  const signs = [0.06, 0.15].map((height) => createSign(stage, near, { at: [-0.36, height, -0.46], style }));

  stage.onFrame((seconds) => {
    update(seconds);
    for (const sign of signs) sign.update(seconds);
    board.visible = near.visible;
  });

  return ({ state, advice, people, robot, rejoin }) => {
    signs[0].offer(robot);
    signs[1].offer(rejoin);
    if (!board.visible) return;
    const names = people.map(({ text }) => text).join(', ');
    board.setText([`${rally.count} in a row · best ${rally.best}`, state, names, advice].join('\n').trim());
  };
}
