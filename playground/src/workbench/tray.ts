import { CylinderGeometry, Float32BufferAttribute, Mesh, MeshBasicMaterial } from 'three';
import type { Effects } from '../stage/effects.js';
import { addFurniture, type Block, rim } from '../stage/furniture.js';
import { addObject, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { blowBubbles } from './bubbles.js';
import { onBench } from './layout.js';
import { bubbleGun, mallet, mug, torch } from './tools.js';

const X = -0.53;
const FLOOR = 0.008;

function shineWhileHeld(stage: Stage, { mesh, grabbable }: StageObject): void {
  const cone = new CylinderGeometry(0.15, 0.027, 0.6, 16, 1, true).translate(0, 0.42, 0);
  // Red, green, blue and alpha: the far ring comes first, and there the light has faded away.
  const { count } = cone.attributes.position;
  const colors = Array.from({ length: count }, (_, n) => [1, 0.85, 0.3, n < count / 2 ? 0 : 0.8]);
  cone.setAttribute('color', new Float32BufferAttribute(colors.flat(), 4));
  const beam = new Mesh(cone, new MeshBasicMaterial({ vertexColors: true, transparent: true, depthWrite: false }));
  beam.name = 'beam';
  stage.scene.add(beam);
  stage.onFrame(() => {
    beam.visible = grabbable.heldBy.length > 0;
    beam.position.copy(mesh.position);
    beam.quaternion.copy(mesh.quaternion);
  });
}

/** The instrument tray. Each tool lies where it settles, which is also where it comes back to. */
export function addTray(stage: Stage, effects: Effects): StageObject[] {
  const blocks: Block[] = [
    [[0.62, FLOOR, 0.38], palette.steel, { at: [0, FLOOR / 2, 0] }],
    ...rim([0.62, 0.025, 0.38], '#a9b6c9', [0, 0, 0]),
  ];
  addFurniture(stage, blocks, { at: onBench(X, 0, 0.06) });

  const on = (x: number, height: number, z: number) => onBench(X + x, FLOOR + height, 0.06 + z);
  const lamp = addObject(stage, torch(), on(0.09, 0.03, 0.05), [-Math.PI / 2, 0, 0]);
  const gun = addObject(stage, bubbleGun(), on(-0.06, 0.029, 0.11), [-Math.PI / 2, Math.PI / 2, 0]);
  shineWhileHeld(stage, lamp);
  blowBubbles(stage, gun, effects);
  return [
    addObject(stage, mallet(), on(0.22, 0.033, 0.01), [-Math.PI / 2, Math.PI / 2, 0]),
    addObject(stage, mug(), on(-0.16, 0.051, -0.09), [0, 1.2, 0]),
    lamp,
    gun,
  ];
}
