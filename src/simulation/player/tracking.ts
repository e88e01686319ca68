import { quat } from 'gl-matrix';
import { gripFromJoints } from '../../hand/grip-from-joints.js';
import { createHandModel } from '../../hand/standalone.js';
import type { HandInput, Side } from '../../input/frame.js';
import {
  clonePose,
  createPose,
  createQuat,
  fromLocal,
  type Pose,
  type Quat,
  toLocal,
  type Vec3,
} from '../../math/pose.js';
import type { Random } from '../random.js';
import { GRIP_PITCH, type Limb, pressureOf } from './limb.js';

const RADIANS_PER_METRE_OF_NOISE = 3;

/** A pose as a tracker would report it. */
export function addNoise(pose: Pose, noise: number, random: Random): Pose {
  const seen = clonePose(pose);
  if (noise === 0) return seen;
  const wobble = createQuat();
  for (let axis = 0; axis < 3; axis++) {
    seen.position[axis] += random.normal(noise);
    wobble[axis] = random.normal(noise * RADIANS_PER_METRE_OF_NOISE) / 2;
  }
  quat.normalize(seen.orientation, quat.multiply(seen.orientation, seen.orientation, wobble));
  return seen;
}

function trackGrip({ body, path, orientation }: Limb): HandInput {
  const grip = addNoise({ position: path.position, orientation }, body.noise, body.random);
  const pointing = quat.rotateX(createQuat(), grip.orientation, -GRIP_PITCH) as Quat;
  return { ...grip, ray: { position: [...grip.position], orientation: pointing } };
}

export const controllerTracker = (limb: Limb, button: 'trigger' | 'squeeze') => (): HandInput => ({
  ...trackGrip(limb),
  trigger: 0,
  squeeze: 0,
  [button]: pressureOf(limb),
});

/** Reports the joints of the default hand model, which closes into a fist. */
export function bareHandTracker(limb: Limb, side: Side): () => HandInput {
  const { noise, random } = limb.body;
  const model = createHandModel(side);
  const modelGrip = createPose();
  let curl = Number.NaN;
  let inGrip: Vec3[] = [];

  return () => {
    if (pressureOf(limb) !== curl) {
      model.curl = curl = pressureOf(limb);
      model.update(0);
      const joints = model.getJoints([]);
      gripFromJoints(modelGrip, joints, side);
      inGrip = Array.from({ length: joints.length / 3 }, (_, j) => joints.slice(3 * j, 3 * j + 3) as Vec3);
      for (const joint of inGrip) toLocal(joint, modelGrip, joint);
    }
    const grip = trackGrip(limb);
    const joints = inGrip.flatMap((joint) => fromLocal([0, 0, 0], grip, joint).map((x) => x + random.normal(noise)));
    return { ...grip, source: 'hand', joints };
  };
}
