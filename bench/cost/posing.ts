import { createHandModel, createInteraction, describeHand, type HandInput, modelOf, type Shape } from 'handfeel';
import { loadHandMesh } from 'handfeel/three';
import { measureGarbage, measureTime } from './measure.js';

/** The cost of one call, for one hand. */
export interface PosingCost {
  name: string;
  microseconds: number;
  bytes: number;
}

const BALL: Shape = { type: 'sphere', radius: 0.04 };
const BOTTLE: Shape = { type: 'cylinder', radius: 0.03, halfHeight: 0.1 };

/** A ball of evenly spread corners. */
function hull(corners: number): Shape {
  const points = Array.from({ length: corners }, (_, i) => {
    const y = 1 - (2 * i + 1) / corners;
    const ring = Math.sqrt(1 - y * y);
    return [ring * Math.cos(2.4 * i), y, ring * Math.sin(2.4 * i)].map((value) => 0.04 * value);
  });
  return { type: 'hull', points: points.flat() };
}

const grip = (): HandInput => ({ position: [0.1, 1.1, -0.3], orientation: [0, 0, 0, 1], squeeze: 0.3 });

function measure(name: string, calls: number, call: () => void): PosingCost {
  const work = (): void => {
    for (let i = 0; i < calls; i++) call();
  };
  return { name, microseconds: measureTime(work, 0.2) / calls, bytes: measureGarbage(work) / calls };
}

function holding(shape: Shape) {
  const interaction = createInteraction();
  interaction.update({ time: 0, right: grip() });
  const hand = interaction.player.right;
  const object = interaction.add({ shape, pose: grip() });
  hand.grab(object);
  return { hand, object, model: modelOf(hand) };
}

/** What fingers cost: following a device, giving joints, moving the mesh, and wrapping an object as it is taken. */
async function measurePosing(): Promise<PosingCost[]> {
  const joints: number[] = [];
  const controller = grip();
  const [pressed, tracked] = [createHandModel('right'), createHandModel('right')];
  pressed.update(1, controller);
  const bare: HandInput = { ...grip(), source: 'hand', joints: pressed.getJoints([]) };
  const mesh = await loadHandMesh(pressed);
  const held = holding(BOTTLE).model;

  const wrapping = (name: string, shape: Shape): PosingCost => {
    const { hand, object, model } = holding(shape);
    return measure(`Wrapping ${name}, once for each grab`, 10, () => {
      hand.release('cancel');
      model.getJoints(joints);
      hand.grab(object);
      model.getJoints(joints);
    });
  };
  return [
    measure('Following a controller', 1000, () => pressed.update(0.01, controller)),
    measure('Following tracked joints', 1000, () => tracked.update(0.01, bare)),
    measure('`describeHand`', 1000, () => describeHand(bare.joints ?? [], 'right')),
    measure('Joints from curls', 200, () => pressed.getJoints(joints)),
    measure('Joints of a tracked hand', 200, () => tracked.getJoints(joints)),
    measure('Joints of a hand that holds', 200, () => held.getJoints(joints)),
    measure('Posing the three.js mesh, joints included', 200, mesh.update),
    wrapping('a ball', BALL),
    wrapping('a bottle', BOTTLE),
    wrapping('a hull of 64 corners', hull(64)),
    wrapping('a hull of 1000 corners', hull(1000)),
  ];
}

console.log(JSON.stringify(await measurePosing()));
