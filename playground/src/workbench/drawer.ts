import { slider } from 'handfeel/behaviors';
import { Vector3 } from 'three';
import { addBody, solid } from '../stage/bodies.js';
import { addFurniture, type Block, collidersOf, partsOf, rim } from '../stage/furniture.js';
import { ball, model, type Triple } from '../stage/model.js';
import { addObject, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { duck } from '../stage/toys.js';
import { DEPTH, onBench } from './layout.js';

const [WIDTH, HEIGHT, LENGTH] = [0.4, 0.13, 0.52];
const TRAVEL = 0.24;
/** The middle of the drawer's floor, when it is shut. */
const SHUT = onBench(0, -0.2, (DEPTH - LENGTH) / 2);
const KNOB: Triple = [0, HEIGHT / 2, LENGTH / 2 + 0.035];
/** Where the duck sits, from that middle. */
const NEST = new Vector3(0, 0.043, LENGTH / 2 - 0.1);

/** A drawer that slides, and what is in it. */
export function addDrawer(stage: Stage): Pick<StageObject, 'reset'>[] {
  const { hands } = stage;
  const sides = [-1, 1].map(
    (side): Block => [[0.02, 0.17, LENGTH], palette.teal, { at: [side * (WIDTH / 2 + 0.03), 0.065, 0] }],
  );
  addFurniture(stage, sides, { at: SHUT });

  const blocks: Block[] = [
    [[WIDTH, 0.012, LENGTH], palette.sand, {}],
    ...rim([WIDTH, HEIGHT - 0.03, LENGTH - 0.02], palette.sand, [0, 0, 0]),
    [[WIDTH + 0.03, HEIGHT + 0.02, 0.02], palette.sun, { at: [0, HEIGHT / 2, LENGTH / 2] }],
  ];
  const mesh = model([...partsOf(blocks), ball(0.025, palette.coral, { at: KNOB })]);
  mesh.name = 'Drawer';
  mesh.userData.note = 'Pull it open';
  mesh.position.set(...SHUT);
  const body = addBody(stage, mesh, [...collidersOf(blocks), solid.ball(0.025, { at: KNOB })], { kinematic: true });
  const slide = slider({ axis: [0, 0, 1], range: [0, TRAVEL] });
  // It lies close under things on the bench, which a reaching hand more likely means.
  hands.add(mesh, { body, behavior: slide, settings: { reach: 0.04 } });

  const nest = () =>
    NEST.clone()
      .add({ x: SHUT[0], y: SHUT[1], z: SHUT[2] + slide.value })
      .toArray();
  const tenant = addObject(stage, { ...duck(), note: 'Lives in the drawer' }, nest());
  // Its home moves with the drawer.
  hands.on('respawn', ({ object }) => {
    if (object === tenant.mesh) tenant.grabbable.setPose({ position: nest(), orientation: [0, 0, 0, 1] });
  });
  const reset = (): void => {
    slide.value = 0;
  };
  return [{ reset }, tenant];
}
