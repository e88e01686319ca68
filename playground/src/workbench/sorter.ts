import { ColliderDesc } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import { solid } from '../stage/bodies.js';
import type { Effects } from '../stage/effects.js';
import { addFurniture } from '../stage/furniture.js';
import { type Part, rod, type Triple } from '../stage/model.js';
import { addObject, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { chime } from '../stage/sound.js';
import { MIDDLE, onBench } from './layout.js';

const HEIGHT = 0.06;
const BOARD = 0.03;
const SPACING = 0.13;
const [X, Z] = [0.1, -0.06];

const PEGS = [
  { name: 'Triangle peg', sides: 3, radius: 0.046, color: palette.coral, start: onBench(0.58, HEIGHT / 2, 0.05) },
  { name: 'Square peg', sides: 4, radius: 0.042, color: palette.leaf, start: onBench(0.69, HEIGHT / 2, -0.02) },
  { name: 'Round peg', sides: 16, radius: 0.035, color: palette.plum, start: onBench(0.81, HEIGHT / 2, -0.08) },
];

const hullOf = ({ attributes }: Part) =>
  ColliderDesc.convexHull(attributes.position.array as Float32Array) as ColliderDesc;

/** Which of the holes a point is in line with, counted from the left. */
const columnAt = ({ x }: Vector3): number => Math.round((x - X) / SPACING) + 1;

/** Three sockets that each take one peg only. The pegs start on the far side of the glass. */
export function addSorter(stage: Stage, { cheer, play }: Effects): StageObject[] {
  const { hands } = stage;
  const holes = PEGS.flatMap(({ sides, radius, color }, n) => {
    const at: Triple = [(n - 1) * SPACING, BOARD, 0];
    return [rod(radius * 1.3, 0.002, color, { at, sides }), rod(radius * 0.95, 0.003, palette.ink, { at, sides })];
  });
  const board: Triple = [3 * SPACING + 0.02, BOARD, 0.15];
  addFurniture(stage, [[board, palette.cream, { at: [0, BOARD / 2, 0] }]], { at: onBench(X, 0, Z) }, holes);

  const pegs = PEGS.map(({ name, sides, radius, color, start }, n) => {
    const shape = rod(radius, HEIGHT, color, { sides });
    // A hull with many sides never settles, and creeps across the bench.
    const collider = sides > 4 ? solid.rod(radius, HEIGHT) : hullOf(shape);
    const design = { name, note: 'Fits one socket only', mass: 0.1, parts: [shape], colliders: [collider] };
    const peg = addObject(stage, design, start);
    const position = onBench(X + (n - 1) * SPACING, BOARD + HEIGHT / 2, Z);
    // A mouse has little say over depth, so the sockets are generous in that, but not from side to side.
    hands.addSocket({
      pose: { position, orientation: [0, 0, 0, 1] },
      radius: 0.2,
      accepts: (object) => object === peg.mesh && columnAt(object.position) === n,
    });
    return peg;
  });

  hands.on('release', ({ kind, object }) => {
    const { position } = object;
    const own = pegs.findIndex(({ mesh }) => mesh === object);
    const overHole = columnAt(position) in PEGS && Math.abs(position.z - MIDDLE - Z) < SPACING / 2;
    if (kind === 'drop' && own >= 0 && overHole && columnAt(position) !== own) {
      stage.notify(`The ${object.name.toLowerCase()} does not fit that hole.`);
      play(chime(247, 196), position);
    }
  });
  hands.on('socket', ({ object, player }) => {
    if (!player) return;
    const sorted = pegs.some(({ mesh }) => mesh === object) && pegs.every(({ grabbable }) => grabbable.socket);
    if (sorted) cheer('Sorted!', new Vector3(...onBench(X, 0.1, Z)), chime(523, 659, 784, 1047));
    else play(chime(660, 880), object.position);
  });
  return pegs;
}
