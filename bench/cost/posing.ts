import { createHandModel, createInteraction, describeHand, type HandInput, modelOf, type Shape } from 'handfeel';
import { createAvatarRig, loadHandMesh } from 'handfeel/three';
import { buildHumanoid } from '../../test/avatar/humanoids.js';
import { POSES } from '../../test/avatar/poses.js';
import { measureGarbage, measureTime } from './measure.js';

/** The cost of one call, for one hand. */
export interface PosingCost {
  name: string;
  microseconds: number;
  bytes: number;
}

const BALL: Shape = { type: 'sphere', radius: 0.04 };
const BOTTLE: Shape = { type: 'cylinder', radius: 0.03, halfHeight: 0.1 };

const grip = (): HandInput => ({ position: [0.1, 1.1, -0.3], orientation: [0, 0, 0, 1], squeeze: 0.3 });

function measure(name: string, calls: number, call: () => void): PosingCost {
  const work = (): void => {
    for (let i = 0; i < calls; i++) call();
  };
  return { name, microseconds: measureTime(work, 0.2) / calls, bytes: measureGarbage(work) / calls };
}

function holding(shape: Shape) {
  const interaction = createInteraction();
  const frame = { time: 0, right: grip() };
  function nextFrame(): void {
    frame.time += 0.01;
    interaction.update(frame);
  }
  nextFrame();
  const hand = interaction.player.right;
  const object = interaction.add({ shape, pose: grip() });
  hand.grab(object);
  return { hand, object, nextFrame, model: modelOf(hand) };
}

/** A hand sways, so that the arm and the spine are solved and written afresh in every frame. */
function wearing(): () => void {
  const { player } = createInteraction();
  const rig = createAvatarRig(buildHumanoid().root, player);
  const frame = { ...POSES.ready, time: 0 };
  return () => {
    frame.time += 0.01;
    frame.right.position[0] = 0.2 + 0.1 * Math.sin(frame.time);
    player.update(frame);
    rig.update();
  };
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
    const { hand, object, nextFrame, model } = holding(shape);
    return measure(`Wrapping ${name}, once for each grab`, 10, () => {
      hand.release('cancel');
      model.getJoints(joints);
      hand.grab(object);
      nextFrame();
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
    measure('A whole three.js avatar, with both hands and their input', 100, wearing()),
    wrapping('a ball', BALL),
    wrapping('a bottle', BOTTLE),
  ];
}

console.log(JSON.stringify(await measurePosing()));
