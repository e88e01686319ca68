import { addBody, solid } from '../../stage/bodies.js';
import { type Block, collidersOf, partsOf, table } from '../../stage/furniture.js';
import { box, model, type Part, place, rod, type Triple } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { DESK_TOP, DOORWAY, LEVER, ROOM, SAFE, STATIONS } from '../layout.js';
import { put, type Room } from '../room.js';
import { wall } from './masonry.js';
import { barrel, cat, gear, pottedPlant, WARE_PARTS } from './props.js';

const { bark, coral, cream, ink, plum, sand, sun, teal, wood } = palette;
const { left, right, front, back, height, thickness } = ROOM;
const [WIDTH, DEPTH] = [right - left, back - front];
const MIDDLE: Triple = [(left + right) / 2, 0, (front + back) / 2];
const STONES = ['#c9a988', '#f0d9b5', '#ead0a8', '#f5e2c2', '#e6c6a2'];
const CABINET: Block = [[0.62, 0.93, 0.42], plum, { at: [SAFE[0], 0.485, front + 0.21] }];
/** Each gear's place on the wall, its radius and its colour. Neighbours mesh. */
const GEARS: [x: number, y: number, radius: number, color: string][] = [
  [-0.95, 2.2, 0.3, sun],
  [-0.43, 2.06, 0.18, coral],
  [-0.02, 2.3, 0.24, teal],
];

function shell(): Part[] {
  const planks = Array.from({ length: 17 }, (_, i) =>
    box([WIDTH / 17 - 0.008, 0.02, DEPTH + thickness], ['#dca56b', '#d39a60', '#e2b078'][(i * i) % 3], {
      at: [left + ((i + 0.5) * WIDTH) / 17, 0.012, MIDDLE[2] - thickness / 2],
    }),
  );
  const beams = [-0.65, 0.6, 1.9, 3.05].map((z) =>
    box([WIDTH, 0.18, 0.16], bark, { at: [MIDDLE[0], height - 0.09, z] }),
  );
  const doorway = DOORWAY.right - DOORWAY.left;
  return [
    ...wall([left, 0, front], 0, [DOORWAY.left - left, height, thickness], STONES),
    ...wall([DOORWAY.left, DOORWAY.height, front], 0, [doorway, height - DOORWAY.height, thickness], STONES),
    ...wall([DOORWAY.right, 0, front], 0, [right - DOORWAY.right, height, thickness], STONES),
    ...wall([right, 0, front], -Math.PI / 2, [DEPTH, height, thickness], STONES),
    ...wall([right, 0, back], Math.PI, [WIDTH, height, thickness], STONES),
    ...wall([left, 0, back], Math.PI / 2, [DEPTH, height, thickness], STONES),
    ...[DOORWAY.left - 0.045, DOORWAY.right + 0.045].map((x) =>
      box([0.1, DOORWAY.height, 0.22], bark, { at: [x, DOORWAY.height / 2, front - 0.07] }),
    ),
    box([doorway + 0.3, 0.14, 0.24], bark, { at: [DOORWAY.left + doorway / 2, DOORWAY.height + 0.06, front - 0.07] }),
    box([WIDTH + 0.6, 0.1, DEPTH + 0.6], sand, { at: [MIDDLE[0], height + 0.05, MIDDLE[2]] }),
    ...place([rod(0.74, 1.6, coral, { top: 0, sides: 4, turn: [0, Math.PI / 4, 0] })], {
      at: [MIDDLE[0], height + 0.92, MIDDLE[2]],
      scale: [WIDTH + 0.6, 1, DEPTH + 0.6],
    }),
    box([WIDTH, 0.012, DEPTH], bark, { at: [MIDDLE[0], 0.008, MIDDLE[2]] }),
    ...planks,
    ...beams,
  ];
}

function furnishings(): Part[] {
  const [deskX] = STATIONS.desk;
  const shelf = (['books', 'books', 'bottles', 'books', 'bottles'] as const).flatMap((ware, i) =>
    place(WARE_PARTS[ware](), { at: [-2.3 + 0.15 * i, 1.92, front + 0.1], scale: [2.6, 2.6, 2.6] }),
  );
  // The wire shows what feeds what: from the lever up to the gears, and along to the safe's shutter.
  const wire = [
    box([0.016, 0.75, 0.016], ink, { at: [LEVER[0], 1.6, front + 0.01] }),
    box([SAFE[0] - LEVER[0], 0.016, 0.016], ink, { at: [(SAFE[0] + LEVER[0]) / 2, 1.05, front + 0.01] }),
  ];
  return [
    ...place(partsOf(table([1.4, DESK_TOP, 0.5], wood, teal)), { at: [deskX, 0, front + 0.26] }),
    box([0.9, 0.04, 0.2], bark, { at: [-2, 1.9, front + 0.1] }),
    ...shelf,
    ...wire,
    ...[plum, cream, coral].map((color, i) =>
      rod(1.1 - 0.16 * i, 0.01, color, { at: [0, 0.025 + 0.004 * i, 0.9], sides: 20 }),
    ),
    ...barrel([0.8, 0.02, front + 0.3]),
    ...cat([0.78, 0.74, front + 0.3]),
    ...barrel([-2.15, 0.02, 2.7]),
    ...barrel([-1.55, 0.02, 2.85]),
    ...pottedPlant([2.35, 0.02, front + 0.3]),
    ...pottedPlant([2.2, 0.02, 2.8], 1.5),
    ...[-0.15, 0.15].map((x) => box([0.25, 0.72, 0.02], '#9a80e0', { at: [SAFE[0] + x, 0.48, front + 0.42] })),
  ];
}

/** The room, with gears that turn while the power is on. Only what a dropped key can reach is solid. */
export function addWorkshop({ stage, root, puzzle }: Room): void {
  const building = model([...shell(), ...furnishings(), ...partsOf([CABINET])]);
  const frontWall = solid.box([WIDTH, height, thickness], { at: [MIDDLE[0], height / 2, front - thickness / 2] });
  addBody(stage, building, [frontWall, ...collidersOf([CABINET])]);
  root.add(building);
  for (const [i, [x, y, radius, color]] of GEARS.entries()) {
    const wheel = put(root, model(gear(radius, color)), [x, y, front + 0.04]);
    stage.onFrame((seconds) => {
      if (puzzle.hasSolved('lever')) wheel.rotation.z += ((i % 2 ? -0.12 : 0.12) * seconds) / radius;
    });
  }
}
