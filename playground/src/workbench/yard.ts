import { addFurniture, type Block, bunting, rim, table } from '../stage/furniture.js';
import { addMeadow } from '../stage/meadow.js';
import { ball, box, model, type Part, place, rod } from '../stage/model.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { addSky } from '../stage/sky.js';
import { DEPTH, MIDDLE, TOP, WIDTH } from './layout.js';

const HALF = 3;
const BACK = -5.2;

const pot = (bloom: string): Part[] => [
  rod(0.15, 0.3, '#e5825f', { at: [0, 0.15, 0], top: 0.21, sides: 8 }),
  ball(0.28, palette.leaf, { at: [0, 0.52, 0] }),
  ...[0, 1, 2, 3, 4, 5].map((n) =>
    ball(0.055, bloom, { at: [0.24 * Math.sin(n), 0.58 + 0.05 * (n % 3), 0.24 * Math.cos(n)], detail: 0 }),
  ),
];

/** A picket fence along X, from the origin. */
const fence = (length: number): Part[] => [
  ...[0.25, 0.6].map((y) => box([length, 0.06, 0.03], '#eee0c6', { at: [length / 2, y, -0.03] })),
  ...Array.from({ length: Math.floor(length / 0.2) + 1 }, (_, n) => [
    box([0.11, 0.8, 0.025], palette.cream, { at: [0.2 * n, 0.4, 0] }),
    box([0.078, 0.078, 0.024], palette.cream, { at: [0.2 * n, 0.8, 0], turn: [0, 0, Math.PI / 4] }),
  ]).flat(),
];

/** A tiled yard in a meadow, and the bench that stands in it. */
export function addYard(stage: Stage): void {
  addSky(stage, { top: '#7fb4f5', horizon: '#ffeedd', shadows: { center: [0, 0, -1.8], radius: 3.4 } });
  addMeadow(stage, (x, z) => Math.abs(x) < HALF + 1 && z > -30 && z < 2);

  const tiles = Array.from({ length: 10 * 12 }, (_, n) => {
    const [column, row] = [n % 10, Math.floor(n / 10)];
    const color = (column + row) % 2 ? palette.sand : '#ecd0a2';
    return box([0.6, 0.01, 0.6], color, { at: [0.6 * column + 0.3 - HALF, 0, BACK + 0.3 + 0.6 * row] });
  });
  const sides = [-1, 1].flatMap((side) => [
    ...place(fence(7.2), { at: [side * HALF, 0, side < 0 ? 2 : BACK], turn: [0, (-side * Math.PI) / 2, 0] }),
    ...place(pot(side < 0 ? palette.sun : palette.rose), { at: [side * (HALF - 0.5), 0, BACK + 0.5] }),
    ...place(pot(side < 0 ? palette.coral : palette.cream), { at: [side * (HALF - 0.4), 0, -2.6] }),
    ...bunting([side * HALF, 2.5, BACK], [side * HALF, 2.5, -1], 0.22),
  ]);
  const back = [
    ...place(fence(2 * HALF), { at: [-HALF, 0, BACK] }),
    ...bunting([-HALF, 2.5, BACK], [HALF, 2.5, BACK], 0.22),
  ];
  stage.scene.add(model([...tiles, ...sides, ...back]));

  const blocks: Block[] = [
    ...table([WIDTH, TOP, DEPTH], palette.wood, palette.teal),
    ...rim([WIDTH - 0.015, 0.015, DEPTH - 0.015], palette.bark, [0, TOP, 0]),
  ];
  addFurniture(stage, blocks, { at: [0, 0, MIDDLE] });
}
