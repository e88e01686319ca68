import type { HandInput, InputFrame, Rig } from '../input/frame.js';
import type { Pose } from '../math/pose.js';

/** How one field is stored. The recorder and the reader share this, so whatever is written can be read. */
export type Field = { required?: boolean } & (
  | { type: 'number' | 'share' | 'flag' | 'names' }
  | { type: 'numbers'; length: number }
  | { type: 'choice'; choices: readonly string[] }
  | { type: 'object'; fields: [string, Field][] }
);

// Naming the type makes the compiler insist that a field added to a frame is recorded too.
const object = <Value>(fields: Record<keyof Value, Field>): Field => ({
  type: 'object',
  fields: Object.entries(fields),
});

const flag: Field = { type: 'flag' };
const share: Field = { type: 'share' };

const poseFields: Record<keyof Pose, Field> = {
  position: { type: 'numbers', length: 3, required: true },
  orientation: { type: 'numbers', length: 4, required: true },
};
const pose = object<Pose>(poseFields);

const hand = object<HandInput>({
  ...poseFields,
  source: { type: 'choice', choices: ['controller', 'hand', 'pointer'] },
  profiles: { type: 'names' },
  trigger: share,
  squeeze: share,
  squeezePressed: flag,
  touches: object<NonNullable<HandInput['touches']>>({ index: share, thumb: share }),
  joints: { type: 'numbers', length: 75 },
  jointOrientations: { type: 'numbers', length: 100 },
  jointRadii: { type: 'numbers', length: 25 },
  pinchStrength: share,
  elbow: pose,
  ray: pose,
  emulated: flag,
  poseLost: flag,
  cancelled: flag,
});

export const frameLayout = object<InputFrame>({
  time: { type: 'number', required: true },
  left: hand,
  right: hand,
  head: pose,
  rig: object<Rig>({ ...poseFields, scale: { type: 'number' } }),
  jump: flag,
  paused: flag,
});
