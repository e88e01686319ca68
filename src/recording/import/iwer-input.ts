import { quat } from 'gl-matrix';
import * as v from 'valibot';
import { findController, isBareHand } from '../../input/controllers.js';
import type { HandInput } from '../../input/frame.js';
import { composePoses, type Pose } from '../../math/pose.js';
import type { Reading } from '../reading.js';
import { check, measured } from './check.js';

export const sourceSchema = v.object({
  handedness: v.string(),
  targetRayMode: v.optional(v.string()),
  profiles: v.optional(v.array(v.string()), []),
  hasGrip: v.optional(v.boolean()),
  hasHand: v.optional(v.boolean()),
  hasGamepad: v.optional(v.boolean()),
});

/** What an IWER capture says of one input source. */
export type Source = v.InferOutput<typeof sourceSchema>;

const JOINTS = 25;
// A position, a rotation and a radius.
const JOINT_SIZE = 8;

const numbers = (count: number) =>
  v.pipe(
    v.custom<unknown[]>((value) => Array.isArray(value) && value.length === count, `a list of ${count} numbers`),
    v.array(measured),
  );
export const poseSchema = numbers(7);
const jointsSchema = numbers(JOINTS * JOINT_SIZE);

// Buttons are [pressed, touched, value], or null for a gap. The axes follow them as plain numbers.
const button = v.tuple([measured, measured, measured]);
const gamepadSchema = v.array(v.lazy((entry) => (Array.isArray(entry) ? button : v.nullable(v.number()))));

/** The pose that starts at `at`. Captures are rounded to three decimals, which leaves rotations not quite unit. */
export function poseAt(list: number[], at = 0): Pose {
  const pose = { position: list.slice(at, at + 3), orientation: list.slice(at + 3, at + 7) } as Pose;
  quat.normalize(pose.orientation, pose.orientation);
  return pose;
}

function jointsOf(list: number[], ray: Pose): Pose & Pick<HandInput, 'joints' | 'jointOrientations' | 'jointRadii'> {
  const poses = Array.from({ length: JOINTS }, (_, i) => poseAt(list, i * JOINT_SIZE));
  for (const pose of poses) composePoses(pose, ray, pose);
  return {
    ...poses[0],
    joints: poses.flatMap((pose) => pose.position),
    jointOrientations: poses.flatMap((pose) => pose.orientation),
    jointRadii: poses.map((_, i) => list[i * JOINT_SIZE + 7]),
  };
}

function controlsOf(gamepad: v.InferOutput<typeof gamepadSchema>, profiles: string[]): Partial<HandInput> {
  const buttons = gamepad.map((entry) => (Array.isArray(entry) ? entry : undefined));
  const [trigger, squeeze] = buttons;
  const { indexTouch, thumbTouch } = findController(profiles);
  const touches = {
    ...(indexTouch && trigger && { index: trigger[1] }),
    ...(thumbTouch && { thumb: Number(thumbTouch.some((i) => buttons[i]?.[1])) }),
  };
  return {
    ...(trigger && { trigger: trigger[2] }),
    ...(squeeze && { squeeze: squeeze[2], squeezePressed: squeeze[0] === 1 }),
    ...((indexTouch || thumbTouch) && { touches }),
  };
}

/** One input of one frame: `[index, ...ray, grip?, joints?, gamepad?]`, with the parts that its source has. */
export function readInput(input: unknown[], source: Source, path: string, reading: Reading): HandInput {
  let at = 8;
  const next = <Schema extends v.GenericSchema>(schema: Schema) =>
    check(schema, input[at], `${path}[${at++}]`, reading);
  const ray = poseAt(check(poseSchema, input.slice(1, 8), `${path}.ray`, reading));
  const grip = source.hasGrip ? poseAt(next(poseSchema)) : undefined;
  const { profiles } = source;
  const hand = source.hasHand ? jointsOf(next(jointsSchema), ray) : undefined;
  const gamepad = source.hasGamepad ? next(gamepadSchema) : [];
  const buttonCount = gamepad.filter((entry) => typeof entry !== 'number').length;
  // A bare hand's buttons are the system's gestures. Its joints say when it closes.
  if (hand && isBareHand(profiles, true, buttonCount)) return { ...hand, ...grip, source: 'hand', profiles, ray };
  const controls = source.hasGamepad ? controlsOf(gamepad, profiles) : {};
  return { ...hand, ...(grip ?? ray), source: 'controller', profiles, ray, ...controls };
}
