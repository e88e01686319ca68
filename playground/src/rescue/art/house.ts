import { ball, box, type Part, place, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { HOUSE, WINDOWS } from '../layout.js';
import { pair } from './costumes.js';

const { cream, teal, bark, sun, leaf, rose, wood } = palette;
const BRICK = '#e0705a';

function upperWindow({ x, y, burning }: (typeof WINDOWS)[number]): Part[] {
  return place(
    [
      box([0.98, 1.06, 0.1], cream),
      box([0.8, 0.88, 0.12], burning ? '#ffb03a' : '#54406b'),
      box([1.15, 0.1, 0.6], cream, { at: [0, -0.52, 0.1] }),
      ...pair((side) => box([0.22, 0.95, 0.07], teal, { at: [side * 0.61, 0, 0], turn: [0, 0, burning ? 0.16 : 0] })),
    ],
    { at: [x, y, 0] },
  );
}

function shopFront(): Part[] {
  const awning = Array.from({ length: 12 }, (_, i) => {
    const [x, color] = [(i - 5.5) * 0.42, i % 2 ? cream : teal];
    return [
      box([0.42, 0.04, 0.7], color, { at: [x, 1.62, 0.3], turn: [0.5, 0, 0] }),
      rod(0.21, 0.03, color, { sides: 8, at: [x, 1.44, 0.6], turn: [1.57, 0, 0], scale: [1, 1, 0.55] }),
    ];
  });
  return [
    box([HOUSE.width + 0.1, 2.15, 0.12], '#f7e3c0', { at: [0, 1.07, 0] }),
    box([0.85, 1.4, 0.2], bark, { at: [0, 0.7, 0] }),
    ball(0.05, sun, { at: [0.28, 0.7, 0.12], detail: 0 }),
    ...awning.flat(),
    ...pair((side) => [
      box([1.4, 0.85, 0.16], '#8fcbe6', { at: [side * 1.6, 0.95, 0] }),
      box([1.5, 0.22, 0.45], wood, { at: [side * 1.6, 0.42, 0.1] }),
      ...[-0.5, -0.17, 0.17, 0.5].map((x, i) =>
        ball(0.16, i % 2 ? rose : leaf, { at: [side * 1.6 + x, 0.6, 0.2], detail: 0 }),
      ),
    ]),
  ];
}

/** The burning house, without its flames. */
export function house(): Part[] {
  const { front, width, height, depth } = HOUSE;
  const bricks = Array.from({ length: 26 }, (_, i) =>
    box([0.3, 0.11, 0.04], i % 2 ? '#cc5d4c' : '#ee8a6e', {
      at: [((i * 1.93) % 4.7) - 2.35, 2.3 + ((i * 0.77) % 2.8), 0],
    }),
  );
  return place(
    [
      box([width, height, depth], BRICK, { at: [0, height / 2, -depth / 2] }),
      box([width + 0.4, 0.22, depth + 0.6], cream, { at: [0, height, -depth / 2] }),
      box([0.6, 1.2, 0.6], BRICK, { at: [-2, height + 0.6, -1] }),
      box([0.75, 0.15, 0.75], cream, { at: [-2, height + 1.2, -1] }),
      ...bricks,
      ...WINDOWS.flatMap(upperWindow),
      ...shopFront(),
    ],
    { at: [0, 0, front] },
  );
}
