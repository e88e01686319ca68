import { Group, TorusGeometry, Vector3 } from 'three';
import { ball, box, type Part, part, place, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { wobble } from '../../stage/wobble.js';
import { pair, skull } from '../art/costumes.js';
import { gaze } from '../art/gaze.js';
import type { Kit } from '../art/kit.js';
import { Piece } from '../art/puppets.js';
import { CART } from '../layout.js';
import type { Place } from './haven.js';

const { wood, bark, cream, ink, rose, coral } = palette;
const GREY = '#aaa3b8';

const wheel = (): Part[] => [
  part(new TorusGeometry(0.3, 0.04, 4, 12), coral),
  ball(0.07, bark, { detail: 0 }),
  ...[0, 1, 2].map((i) => box([0.58, 0.04, 0.03], cream, { turn: [0, 0, i * 1.047] })),
];

const wagon = (): Part[] => [
  box([1.3, 0.3, 0.95], bark, { at: [0, 0.52, 0] }),
  ...pair((side) => [
    ...[0.45, 0.62].map((y) => box([1.4, 0.13, 0.05], wood, { at: [0, y, side * 0.5] })),
    box([0.9, 0.05, 0.05], wood, { at: [1, 0.56, side * 0.27] }),
    ...place(wheel(), { at: [-0.1, 0.34, side * 0.57] }),
  ]),
];

const hay = (): Part[] => [
  ball(0.7, '#ffd65e', { scale: [1, 0.4, 0.72] }),
  ...Array.from({ length: 26 }, (_, i) =>
    rod(0.025, 0.3, i % 2 ? '#ffe896' : '#efb63e', {
      sides: 3,
      top: 0,
      at: [Math.cos(i * 2.4) * 0.11 * Math.sqrt(i + 4), 0.27 - i * 0.007, Math.sin(i * 2.4) * 0.08 * Math.sqrt(i + 4)],
      turn: [Math.sin(i * 2.4), 0, -Math.cos(i * 2.4)],
    }),
  ),
];

const donkeyBody = (): Part[] => [
  ball(0.27, GREY, { at: [0, 0.55, 0], scale: [1.5, 1, 0.95] }),
  ball(0.28, coral, { at: [-0.03, 0.58, 0], scale: [0.7, 0.98, 0.98] }),
  ...pair((x) =>
    pair((z) => [
      rod(0.06, 0.4, GREY, { sides: 5, at: [x * 0.22, 0.25, z * 0.13] }),
      rod(0.07, 0.08, ink, { sides: 5, at: [x * 0.22, 0.04, z * 0.13] }),
    ]),
  ),
];

const donkeyHead = (): Part[] => [
  skull(),
  ball(0.055, '#fff', { at: [0, -0.048, 0.075], scale: [1.1, 0.8, 1] }),
  ball(0.03, ink, { at: [0, 0.088, 0.02], scale: [0.7, 0.8, 1.6], detail: 0 }),
  ...pair((side) => [
    ball(0.007, ink, { at: [side * 0.02, -0.038, 0.125], detail: 0 }),
    ball(0.06, 'white', { at: [side * 0.065, 0.12, 0], scale: [0.4, 1, 0.25], turn: [0, 0, -side * 0.45] }),
    ball(0.04, rose, { at: [side * 0.065, 0.12, 0.01], scale: [0.35, 1, 0.2], turn: [0, 0, -side * 0.45] }),
  ]),
];

/** The hay cart, and the donkey who follows everything with interest. */
export function createCart(kit: Kit): Place {
  const root = new Group();
  root.position.copy(CART).setY(0);
  root.rotation.y = -0.25;
  kit.root.add(root);
  new Piece(kit.mould([...wagon(), ...place(donkeyBody(), { at: [1.3, 0, 0] })], 1), root);
  const heap = new Piece(kit.mould(hay(), 1), root, [0, 0.68, 0]);
  const head = new Piece(kit.mould(donkeyHead(), 1), root, [1.62, 0.92, 0.12]);
  head.scale.setScalar(2.4);
  head.tint.set('#c4bdd0');
  const face = new Piece(kit.faces.happy, head);
  const shade = kit.shadow(root, 0.62);
  shade.scale.x = 1.35;
  shade.position.x = 0.5;
  let sinceLanding = 9;

  return {
    name: 'cart',
    position: CART,
    velocity: new Vector3(),
    reach: { x: 0.85, z: 0.75 },
    open: true,
    bounce() {
      sinceLanding = 0;
    },
    reset() {
      sinceLanding = 9;
    },
    update({ watched, mood }, seconds) {
      sinceLanding += seconds;
      heap.scale.y = 1 - wobble(sinceLanding) * 0.7;
      face.mould = kit.faces[mood];
      gaze(head, watched, seconds);
    },
  };
}
