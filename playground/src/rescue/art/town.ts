import { CircleGeometry, DirectionalLight, MeshLambertMaterial, PlaneGeometry } from 'three';
import { createRandom } from '../../common/random.js';
import { addBody, solid } from '../../stage/bodies.js';
import { createLabel } from '../../stage/label.js';
import { ball, box, model, type Part, part, place, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';
import { addSky } from '../../stage/sky.js';
import { HOUSE, ROAD_Z } from '../layout.js';
import { pair } from './costumes.js';
import { house } from './house.js';

const { cream, ink, sun, leaf, grass, bark, coral, teal, rose } = palette;
const WALLS = ['#ffd98a', '#a9d8d0', '#c9b6ea', '#ffc2b4', '#a8c8f0'];
const ROOFS = ['#7d6aa8', '#d9765f', '#5d8aa6'];
const FLAT: [number, number, number] = [-Math.PI / 2, 0, 0];

const patch = (width: number, depth: number, color: string, x: number, y: number, z: number): Part =>
  part(new PlaneGeometry(width, depth), color, { at: [x, y, z], turn: FLAT });

function cottage(index: number): Part[] {
  const floors = 2 + (index % 3 === 2 ? 1 : 0);
  const height = floors * 1.5 + 0.3;
  const wall = WALLS[index % WALLS.length];
  const windows = Array.from({ length: floors }, (_, floor) =>
    pair((side) => {
      const at: [number, number, number] = [side * 0.75, 1 + floor * 1.45, 0];
      if (floor === 0 && side > 0) return box([0.7, 1.35, 0.1], ROOFS[index % 3], { at: [0.75, 0.68, 0] });
      return [
        box([0.8, 0.9, 0.06], cream, { at }),
        box([0.62, 0.72, 0.1], (index + floor + side) % 3 ? '#7fa6d6' : '#ffe9a0', { at }),
        box([0.05, 0.72, 0.13], cream, { at }),
      ];
    }),
  );
  return [
    box([3.1, height, 3], wall, { at: [0, height / 2, -1.5] }),
    rod(1.79, 3, wall, { sides: 3, at: [0, height + 0.54, -1.5], turn: FLAT, scale: [1, 1, 0.6] }),
    rod(0.24, 0.1, cream, { at: [0, height + 0.55, 0], turn: FLAT }),
    ...pair((side) =>
      box([2.5, 0.16, 3.4], ROOFS[index % 3], { at: [side * 0.86, height + 0.78, -1.5], turn: [0, 0, -side * 0.8] }),
    ),
    ...windows.flat(),
  ];
}

const tree = (): Part[] => [
  rod(0.14, 1.4, bark, { sides: 6, top: 0.09, at: [0, 0.7, 0] }),
  ball(0.85, leaf, { at: [0, 1.9, 0] }),
  ball(0.55, grass, { at: [0.4, 2.45, 0.25] }),
];

const lamp = (): Part[] => [
  rod(0.06, 2.3, ink, { sides: 6, top: 0.035, at: [0, 1.15, 0] }),
  rod(0.11, 0.3, '#fff0b0', { sides: 4, top: 0.19, at: [0, 2.45, 0] }),
  rod(0.26, 0.18, ink, { sides: 4, top: 0, at: [0, 2.69, 0] }),
];

const bunting = (): Part[] =>
  Array.from({ length: 13 }, (_, i) =>
    part(new CircleGeometry(0.17, 3), [coral, sun, teal, rose][i % 4], {
      at: [(i - 6) * 0.32, ((i - 6) / 6) ** 2 * 0.4, 0],
      turn: [0, 0, (i - 6) * 0.06 - Math.PI / 2],
    }),
  );

function ground(random: () => number): Part[] {
  const cobbles = Array.from({ length: 150 }, (_, i) => {
    const [column, row] = [Math.floor(random() * 30) - 15, Math.floor(random() * 24)];
    const [x, z] = [(column + (row % 2) / 2) * 0.44, row * 0.3 - 4.4];
    return patch(0.38, 0.24, (column + row) % 3 ? '#e6c595' : '#f9e3bb', x, 0.008 + i * 1e-6, z);
  });
  return [
    // Not a disc: software renderers draw black for a corner that is exactly abreast of the eye, as its middle is.
    patch(260, 260, grass, 0, -0.04, -7),
    patch(16, 14, '#f1d5a7', 0, 0, -2),
    patch(70, 1.9, '#8a86a6', 0, 0.01, ROAD_Z),
    box([70, 0.08, 1.4], '#e3d3c2', { at: [0, 0.02, ROAD_Z - 1.65] }),
    box([70, 0.06, 0.14], cream, { at: [0, 0.02, ROAD_Z + 1] }),
    ...Array.from({ length: 25 }, (_, i) => patch(0.7, 0.09, cream, (i - 12) * 1.5, 0.02, ROAD_Z)),
    ...cobbles,
  ];
}

/** The square that the player stands in, at sunset: all that never moves. */
export function addTown(stage: Stage): void {
  addSky(stage, { top: '#7f9cf0', horizon: '#ffd6ae' });
  const random = createRandom(4);
  const street = pair((side) => [
    ...[0, 1, 2, 3, 4].flatMap((i) =>
      place(cottage(i + (side + 1) * 1.5), { at: [side * (4.35 + i * 3.25), 0, HOUSE.front - 0.3] }),
    ),
    ...[0, 1].flatMap((i) =>
      place(cottage(i + 3 + side), { at: [side * 9, 0, i * 3.3 - 1], turn: [0, (-side * Math.PI) / 2, 0] }),
    ),
    ...[4.6, -3.9, 7.4, -3.4, 6, 4.5, 2, 6].flatMap((x, i, all) =>
      i % 2 ? [] : place(tree(), { at: [side * (x + 0.9), 0, all[i + 1]], turn: [0, x * side, 0] }),
    ),
    ...place(lamp(), { at: [side * 3.1, 0, HOUSE.front + 0.7] }),
    ...place(bunting(), { at: [side * 4.7, 2.85, HOUSE.front - 0.1] }),
  ]);
  const clouds = Array.from({ length: 11 }, (_, i) => {
    const puffs = [-1, 0, 1].map((x) => ball(x ? 2.6 : 3.8, '#fff2ea', { at: [x * 4, 0, 0], scale: [1.2, 0.6, 1] }));
    return place(place(puffs, { at: [0, 24 + random() * 16, -62] }), { turn: [0, i * 0.571 + 0.4, 0] });
  });
  // Lit like the town, they would be grey underneath.
  const sky = model(clouds.flat());
  sky.material = new MeshLambertMaterial({ color: '#9d94b8', emissive: '#e0c4c0', flatShading: true, fog: false });
  const lowSun = new DirectionalLight('#ffe6c8', 0.6);
  lowSun.position.set(3, 1, 10);
  stage.scene.add(sky, lowSun);
  // The ground is solid only for the balls that Labs lends to a replay.
  addBody(stage, model([...ground(random), ...house(), ...street]), [solid.box([200, 2, 200], { at: [0, -1, 0] })]);

  const sign = createLabel('CRÈCHE & PET HOTEL', { size: 0.26, color: cream, background: ink });
  sign.position.set(0, 2.02, HOUSE.front + 0.15);
  stage.scene.add(sign);
}
