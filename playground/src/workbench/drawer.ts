import { JointData } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import { solid } from '../stage/bodies.js';
import { addFurniture, type Block, collidersOf, partsOf, rim } from '../stage/furniture.js';
import { ball, type Triple } from '../stage/model.js';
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

/** A drawer on a sliding joint, and what is in it. */
export function addDrawer(stage: Stage): StageObject[] {
  const { hands, world } = stage;
  const sides = [-1, 1].map(
    (side): Block => [[0.02, 0.17, LENGTH], palette.teal, { at: [side * (WIDTH / 2 + 0.03), 0.065, 0] }],
  );
  const cabinet = addFurniture(stage, sides, { at: SHUT });

  const blocks: Block[] = [
    [[WIDTH, 0.012, LENGTH], palette.sand, {}],
    ...rim([WIDTH, HEIGHT - 0.03, LENGTH - 0.02], palette.sand, [0, 0, 0]),
    [[WIDTH + 0.03, HEIGHT + 0.02, 0.02], palette.sun, { at: [0, HEIGHT / 2, LENGTH / 2] }],
  ];
  const drawer = addObject(
    stage,
    {
      name: 'Drawer',
      note: 'Pull it open',
      mass: 1.5,
      parts: [...partsOf(blocks), ball(0.025, palette.coral, { at: KNOB })],
      colliders: [...collidersOf(blocks), solid.ball(0.025, { at: KNOB })],
      // It lies close under things on the bench, which a reaching hand more likely means.
      settings: { respawn: false, reach: 0.04 },
    },
    SHUT,
  );
  drawer.body.setLinearDamping(6);
  const slide = JointData.prismatic(new Vector3(), new Vector3(), new Vector3(0, 0, 1));
  Object.assign(slide, { limitsEnabled: true, limits: [0, TRAVEL] });
  world.createImpulseJoint(slide, cabinet, drawer.body, true).setContactsEnabled(false);

  const nest = () => NEST.clone().add(drawer.body.translation()).toArray();
  const tenant = addObject(stage, { ...duck(), note: 'Lives in the drawer' }, nest());
  // Its home moves with the drawer.
  hands.on('respawn', ({ object }) => {
    if (object === tenant.mesh) tenant.grabbable.setPose({ position: nest(), orientation: [0, 0, 0, 1] });
  });
  return [drawer, tenant];
}
