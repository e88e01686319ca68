import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { quat, vec3 } from 'gl-matrix';
import {
  createHandModel,
  type Gesture,
  type HandInput,
  type HandModel,
  type Quat,
  type Side,
  type Vec3,
} from 'handfeel';
import { at } from '../interaction/table.js';
import { recordingPath } from '../support/recordings.js';

export const SIDES: Side[] = ['left', 'right'];
export const FINGERS = ['thumb', 'index', 'middle', 'ring', 'little'] as const;

export const between = (low: number, high: number) =>
  fc.integer({ min: 0, max: 1e4 }).map((n) => low + ((high - low) * n) / 1e4);
export const vectors = (reach: number) =>
  fc.tuple(...[0, 1, 2].map(() => between(-reach, reach))) as fc.Arbitrary<Vec3>;
export const rotations = vectors(180).map((angles) => [...quat.fromEuler([0, 0, 0, 1], ...angles)] as Quat);

export const joint = (joints: number[], index: number) => joints.slice(index * 3, index * 3 + 3) as Vec3;
export const points = (joints: number[]) => Array.from({ length: 25 }, (_, j) => joint(joints, j));
export const curlsOf = (model: HandModel) => FINGERS.map((name) => model.fingers[name].curl);
export const wristOf = (model: HandModel) => model.getWrist(at([0, 0, 0]));
export const mirrored = (joints: number[]) => joints.map((value, i) => (i % 3 ? value : -value));

/** The farthest that any joint lies from its twin. */
export const apart = (a: number[], b: number[]) =>
  Math.max(...points(a).map((point, j) => vec3.distance(point, joint(b, j))));

export const moved = (joints: number[], position: Vec3, turn: Quat = [0, 0, 0, 1], size = 1) =>
  points(joints).flatMap((point) => [
    ...vec3.scaleAndAdd(point, position, vec3.transformQuat(point, point, turn), size),
  ]);

/** A model that has had time to follow an input. */
export function settled(side: Side, input: Partial<HandInput> = {}) {
  const model = createHandModel(side);
  for (let i = 0; i < 3; i++) model.update(2, { ...at([0, 0, 0]), ...input });
  return model;
}

export const CONTROLS: [Gesture, Partial<HandInput>][] = [
  ['open', { squeeze: 0, touches: { index: 0, thumb: 0 } }],
  ['fist', { squeeze: 1, touches: { index: 1, thumb: 1 } }],
  ['point', { squeeze: 1, touches: { index: 0, thumb: 1 } }],
  ['thumbs-up', { squeeze: 1, touches: { index: 1, thumb: 0 } }],
  ['finger-gun', { squeeze: 1, touches: { index: 0, thumb: 0 } }],
];

/** Joints as a tracker would give them for a hand whose grip is at the origin. Curls run from thumb to little finger. */
export function jointsOf(side: Side, curls: number | number[]): number[] {
  const model = settled(side);
  for (const [f, name] of FINGERS.entries()) model.fingers[name].curl = typeof curls === 'number' ? curls : curls[f];
  return model.getJoints([]);
}

export const PINCH = [0.8, 0.6, 0.15, 0.1, 0.1];

export const realPoses = (side: Side): { names: string[]; joints: number[] }[] =>
  JSON.parse(readFileSync(recordingPath(`hand-poses/${side}.json`), 'utf8')).map(({ names, jointPositions }) => ({
    names,
    joints: jointPositions.flat().map((millimetres) => millimetres / 1000),
  }));
