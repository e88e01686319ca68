import { bunting } from '../../stage/furniture.js';
import { addMeadow } from '../../stage/meadow.js';
import { ball, box, model, type Part, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { DOORWAY, LADDER, YARD } from '../layout.js';
import type { Room } from '../room.js';
import { wall } from './masonry.js';
import { barrel, pottedPlant } from './props.js';

const { left, right, front, back, height } = YARD;
const STONES = ['#9d9bb5', '#c9c6dc', '#d6d2e6', '#bfbdd6', '#dcd3dc'];
/** The far wall is thick enough to stand on. */
const WALK = 0.9;

function yard(): Part[] {
  const [width, depth] = [right - left, back - front];
  const merlons = Array.from({ length: 8 }, (_, i) =>
    box([0.42, 0.45, 0.14], STONES[1 + (i % 3)], { at: [left + 0.3 + 0.74 * i, height + 0.225, front - WALK + 0.07] }),
  );
  const path = Array.from({ length: 9 }, (_, i) =>
    rod(0.24, 0.03, palette.sand, {
      at: [1.65 + ((LADDER[0] - 1.65) * i * i) / 64, 0.015, back - 0.4 - 0.58 * i],
      sides: 7,
    }),
  );
  const bushes = [-0.7, 0, 0.6, 3.7, 4.2].map((x, i) =>
    ball(0.45 - 0.06 * (i % 3), i % 2 ? palette.leaf : '#6cc072', { at: [x, 0.25, front + 0.4] }),
  );
  return [
    ...wall([left, 0, front], 0, [width, height, WALK], STONES),
    ...wall([right, 0, front], -Math.PI / 2, [depth, height, 0.3], STONES),
    ...wall([left, 0, back], Math.PI / 2, [depth, height, 0.3], STONES),
    ...wall([right, 0, back - 0.02], Math.PI, [right - DOORWAY.right - 0.1, height, 0.05], STONES),
    ...wall([DOORWAY.left - 0.1, 0, back - 0.02], Math.PI, [DOORWAY.left - 0.1 - left, height, 0.05], STONES),
    ...merlons,
    ...path,
    ...bushes,
    ...barrel([4.1, 0, -4.2]),
    ...pottedPlant([-0.7, 0, -3.6], 1.6),
    ...bunting([left + 0.1, 2.6, front + 0.1], [0.8, 2.6, front + 0.1], 0.2),
  ];
}

/** The walled yard behind the door, and the meadow around everything. */
export function addGrounds({ stage, root }: Room): void {
  addMeadow(stage, (x, z) => x > -3.5 && x < 5.5 && z > -8.5 && z < 4);
  root.add(model(yard()));
}
