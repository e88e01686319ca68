import { AdditiveBlending, ConeGeometry, Mesh, MeshBasicMaterial } from 'three';
import type { Effects } from '../stage/effects.js';
import { addFurniture, type Block, rim } from '../stage/furniture.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { addThing, type Thing } from '../stage/things.js';
import { blowBubbles } from './bubbles.js';
import { onBench } from './layout.js';
import { bubbleGun, mallet, mug, torch } from './tools.js';

const X = -0.53;
const FLOOR = 0.008;

function shineWhileHeld(stage: Stage, { mesh, grabbable }: Thing): void {
  const light = { color: '#ffe9a8', transparent: true, opacity: 0.3, blending: AdditiveBlending, depthWrite: false };
  const cone = new ConeGeometry(0.14, 0.7, 16, 1, true).rotateX(Math.PI).translate(0, 0.35, 0);
  const beam = new Mesh(cone, new MeshBasicMaterial(light));
  beam.name = 'beam';
  stage.scene.add(beam);
  stage.onFrame(() => {
    beam.visible = grabbable.heldBy.length > 0;
    beam.position.copy(mesh.position);
    beam.quaternion.copy(mesh.quaternion);
  });
}

/** The instrument tray. Each tool lies where it settles, which is also where it comes back to. */
export function addTray(stage: Stage, effects: Effects): Thing[] {
  const blocks: Block[] = [
    [[0.62, FLOOR, 0.38], palette.steel, { at: [0, FLOOR / 2, 0] }],
    ...rim([0.62, 0.025, 0.38], '#a9b6c9', [0, 0, 0]),
  ];
  addFurniture(stage, blocks, { at: onBench(X, 0, 0.06) });

  const on = (x: number, height: number, z: number) => onBench(X + x, FLOOR + height, 0.06 + z);
  const lamp = addThing(stage, torch(), on(0.09, 0.03, 0.05), [-Math.PI / 2, 0, 0]);
  const gun = addThing(stage, bubbleGun(), on(-0.06, 0.029, 0.11), [-Math.PI / 2, Math.PI / 2, 0]);
  shineWhileHeld(stage, lamp);
  blowBubbles(stage, gun, effects);
  return [
    addThing(stage, mallet(), on(0.22, 0.033, 0.01), [-Math.PI / 2, Math.PI / 2, 0]),
    addThing(stage, mug(), on(-0.16, 0.051, -0.09), [0, 1.2, 0]),
    lamp,
    gun,
  ];
}
