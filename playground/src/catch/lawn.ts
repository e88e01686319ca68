import { CircleGeometry, Mesh, MeshBasicMaterial, type Object3D } from 'three';
import { addFurniture, bunting, rim, table } from '../stage/furniture.js';
import { addMeadow } from '../stage/meadow.js';
import { box, model, rod, type Triple } from '../stage/model.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { addSky } from '../stage/sky.js';
import { ROW, SEATS, SPACING } from './seats.js';

/** Low enough for a seated player to catch above it, and narrow enough for an arm to swing past. */
const TABLE: Triple = [0.42, 0.68, 0.26];
const TABLE_AHEAD = 0.48;
const HALF_WIDTH = SPACING + 1.4;
const HALF_LENGTH = ROW + 2.2;

const shadowShape = new CircleGeometry(1, 16).rotateX(-Math.PI / 2);
const shade = new MeshBasicMaterial({ color: palette.ink, opacity: 0.2, transparent: true, depthWrite: false });

/** A place on a seat's table, from the middle of its top. */
export function onTable(seat: number, right = 0, up = 0): Triple {
  const { position } = SEATS[seat];
  return SEATS[seat].localToWorld(position.clone().set(right, TABLE[1] + up, -TABLE_AHEAD)).toArray();
}

/** Keeps a round shadow straight below a thing, which shows how far off it is. Returns a function that removes it. */
export function addShadow(stage: Stage, thing: Object3D, radius: number): () => void {
  const shadow = new Mesh(shadowShape, shade);
  shadow.scale.setScalar(radius);
  stage.scene.add(shadow);
  const stop = stage.onFrame(() => {
    shadow.position.copy(thing.position).setY(0.03);
    shadow.visible = thing.visible;
  });
  return () => {
    stop();
    shadow.removeFromParent();
  };
}

/** A mown lawn in a meadow, with a mat and a table for each seat. */
export function addLawn(stage: Stage): void {
  addSky(stage, { top: '#6fb0f2', horizon: '#fff1dc' });
  addMeadow(stage, (x, z) => Math.abs(x) < HALF_WIDTH + 0.5 && Math.abs(z) < 16);
  const stripes = Array.from({ length: 9 }, (_, n) => {
    const depth = (2 * HALF_LENGTH) / 9;
    return box([2 * HALF_WIDTH, 0.01, depth], n % 2 ? '#8ccb67' : '#a9dd80', { at: [0, 0, (n - 4) * depth] });
  });
  const flags = [-1, 1].flatMap((side) => [
    ...bunting([side * HALF_WIDTH, 2.4, -HALF_LENGTH], [side * HALF_WIDTH, 2.4, HALF_LENGTH], 0.26),
    box([0.06, 0.016, 2 * HALF_LENGTH], palette.cream, { at: [side * HALF_WIDTH, 0, 0] }),
    box([2 * HALF_WIDTH, 0.016, 0.06], palette.cream, { at: [0, 0, side * HALF_LENGTH] }),
  ]);
  const mats = SEATS.map(({ position }) => rod(0.62, 0.03, palette.sand, { at: position.toArray(), sides: 24 }));
  stage.scene.add(model([...stripes, ...flags, ...mats]));

  const [width, height, depth] = TABLE;
  const blocks = [
    ...table(TABLE, palette.wood, palette.teal),
    ...rim([width - 0.015, 0.012, depth - 0.015], palette.bark, [0, height, 0]),
  ];
  for (const [seat, { rotation }] of SEATS.entries()) {
    addFurniture(stage, blocks, { at: onTable(seat, 0, -height), turn: [0, rotation.y, 0] });
  }
}
