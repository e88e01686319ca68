import type { HandInput, Side } from '../input/frame.js';
import { copyPose, createPose, type Pose } from '../math/pose.js';
import { isPose } from '../math/valid.js';
import { unit } from './fingers.js';
import type { StandaloneHandModel } from './model.js';
import { createHandPoser } from './poser.js';
import type { PoseStep } from './posing.js';

/** A hand model for an app that does its own grabbing, or poses a hand itself. Its world is the input's space. */
export function createHandModel(side: Side): StandaloneHandModel {
  if (side !== 'left' && side !== 'right') throw new TypeError("handfeel: createHandModel needs 'left' or 'right'.");
  const poser = createHandPoser(side);
  const step: PoseStep = {
    seconds: 0,
    input: undefined,
    rig: { ...createPose(), scale: 1 },
    head: undefined,
    grip: createPose(),
    closure: 0,
    held: undefined,
    fingers: undefined,
    heldOffset: createPose(),
    getDrawnGrip: (out) => copyPose(out, step.grip),
  };
  const update = (seconds: number, input?: HandInput, head?: Pose): void => {
    step.seconds = seconds > 0 ? Math.min(seconds, 60) : 0;
    step.input = isPose(input) ? input : undefined;
    step.head = isPose(head) ? head : undefined;
    if (step.input) copyPose(step.grip, step.input);
    step.closure = Math.max(unit(input?.trigger), unit(input?.squeeze));
    poser.update(step);
  };
  poser.update(step);
  return Object.defineProperties(poser.model as StandaloneHandModel, {
    update: { value: update },
    gesture: { get: () => poser.gesture },
  });
}
