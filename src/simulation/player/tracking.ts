import { quat } from 'gl-matrix';
import type { HandInput, Side } from '../../input/frame.js';
import { clonePose, createQuat, fromLocal, type Pose, type Quat } from '../../math/pose.js';
import type { Random } from '../random.js';
import { jointsInGrip } from '../throw-fingers.js';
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

export const trackController = (limb: Limb): HandInput => ({
  ...trackGrip(limb),
  trigger: 0,
  squeeze: 0,
  [limb.button]: pressureOf(limb),
});

export function trackBareHand(limb: Limb, side: Side): HandInput {
  const { noise, random } = limb.body;
  const grip = trackGrip(limb);
  const joints = jointsInGrip('fist', pressureOf(limb)).flatMap((joint) => {
    if (side === 'left') joint[0] *= -1;
    return fromLocal(joint, grip, joint).map((x) => x + random.normal(noise));
  });
  return { ...grip, source: 'hand', joints };
}
