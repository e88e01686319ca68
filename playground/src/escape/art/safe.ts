import { Vector3 } from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { box, model, type Part, place, rod, type Triple } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { SAFE } from '../layout.js';
import { animate, put, type Room } from '../room.js';
import { SOUNDS } from '../sounds.js';
import { WARE_PARTS } from './props.js';

export const SAFE_SIZE: Triple = [0.42, 0.36, 0.27];
const [WIDTH, HEIGHT, DEPTH] = SAFE_SIZE;
const STEEL = '#4d5073';
const SHELF_WIDTH = 0.68;

/** Open toward +Z, with the middle of its front on the origin, and a shelf on top. */
export const safeBody = (): Part[] => [
  ...[-1, 1].flatMap((side) => [
    box([0.03, HEIGHT, DEPTH], STEEL, { at: [side * (WIDTH / 2 - 0.015), 0, -DEPTH / 2] }),
    box([WIDTH, 0.03, DEPTH], STEEL, { at: [0, side * (HEIGHT / 2 - 0.015), -DEPTH / 2] }),
  ]),
  box([WIDTH - 0.04, HEIGHT - 0.04, 0.02], palette.ink, { at: [0, 0, 0.01 - DEPTH] }),
  box([WIDTH - 0.04, 0.012, DEPTH - 0.03], STEEL, { at: [0, -0.035, -DEPTH / 2] }),
  ...[3, 5, 2].flatMap((count, pile) =>
    Array.from({ length: count }, (_, i) =>
      rod(0.022, 0.009, palette.sun, {
        at: [0.06 * pile - 0.02 + 0.002 * (i % 2), -0.024 + 0.011 * i, -0.1 - 0.03 * (pile % 2)],
      }),
    ),
  ),
  box([SHELF_WIDTH, 0.02, DEPTH], palette.wood, { at: [0, HEIGHT / 2 + 0.01, -DEPTH / 2] }),
];

/** The things to be counted, which are different in every game. */
export function addWares({ root, puzzle }: Room): void {
  const wares = put(root, model(WARE_PARTS.apples()), [SAFE[0], SAFE[1] + HEIGHT / 2 + 0.02, SAFE[2] - 0.05]);
  puzzle.on('restart', () => {
    const { shelf } = puzzle.state.secrets;
    const gap = (SHELF_WIDTH - 0.02) / shelf.length;
    const parts = shelf.flatMap((ware, i) =>
      place(WARE_PARTS[ware](), { at: [(i - (shelf.length - 1) / 2) * gap, 0, 0] }),
    );
    wares.geometry.dispose();
    wares.geometry = mergeGeometries(parts);
  });
}

/** The keypad's work: bars in front of the safe, which sink into the cabinet as the player arrives. */
export function addShutter(room: Room): void {
  const { root, puzzle, play } = room;
  const bars = model([
    ...[-3, -2, -1, 0, 1, 2, 3].map((i) =>
      rod(0.008, HEIGHT, palette.steel, { at: [0.07 * i, HEIGHT / 2, 0], sides: 6 }),
    ),
    ...[0.05, HEIGHT].map((y) => box([WIDTH + 0.04, 0.02, 0.02], palette.coral, { at: [0, y, 0] })),
  ]);
  const foot = new Vector3(SAFE[0], SAFE[1] - HEIGHT / 2 - 0.01, SAFE[2] + 0.115);
  root.add(bars);
  let sinking = false;
  const begun = (): boolean => {
    const next = puzzle.hasSolved('keypad') && (sinking || room.isAt('dial'));
    if (next && !sinking) play(SOUNDS.shutter, foot);
    sinking = next;
    return next;
  };
  animate(room, begun, 1, (share) => bars.position.copy(foot).setY(foot.y - (HEIGHT + 0.005) * share));
}
