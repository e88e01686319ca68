import { createInteraction, type InputFrame, modelOf, type Player, type Side, type Vec3 } from 'handfeel';
import { type Object3D, Vector3 } from 'three';
import { expect } from 'vitest';
import { headAt } from './poses.js';

export const SIDES = ['left', 'right'] as const;
export const where = (node: Object3D) => node.getWorldPosition(new Vector3());
export const wristOf = (player: Player, side: Side) =>
  new Vector3(...modelOf(player[side]).getWrist(headAt([0, 0, 0])).position);

/** A player, and a way to hold a pose while `each` runs after every frame. */
export function createPlayer(player = createInteraction().player) {
  let time = 0;
  function hold(pose: Partial<InputFrame>, seconds: number, each?: () => void): void {
    for (let i = 0; i < Math.max(1, seconds * 30); i++) {
      time += 1 / 30;
      player.update({ ...pose, time });
      each?.();
    }
  }
  return { player, hold };
}

/** Where a bone is in the core's world, by its name in VRM 1. */
export type Locate = (bone: string) => Vector3;

const SPANS = SIDES.flatMap((side) => [
  [`${side}Shoulder`, `${side}UpperArm`],
  [`${side}UpperArm`, `${side}LowerArm`],
  [`${side}LowerArm`, `${side}Hand`],
  [`${side}Hand`, `${side}MiddleProximal`],
  [`${side}MiddleProximal`, `${side}MiddleIntermediate`],
  ['neck', 'head'],
]);

/** Bones' lengths as shares of the thigh's, which no change of size alters. */
export const proportionsOf = (at: Locate) =>
  SPANS.map(([from, to]) => at(from).distanceTo(at(to)) / at('leftUpperLeg').distanceTo(at('leftLowerLeg')));

export function expectProportions(at: Locate, wanted: number[]): void {
  for (const [i, share] of proportionsOf(at).entries()) expect(share, `${SPANS[i]}`).toBeCloseTo(wanted[i], 3);
}

/** The wrist is on the player's, and the palm and a finger lie as the player's do. */
export function expectHandFollows(at: Locate, player: Player, side: Side): void {
  const model = modelOf(player[side]);
  const joints = model.getJoints([]);
  const joint = (j: number) => new Vector3().fromArray(joints, j * 3);
  const angle = (from: string, to: string, a: number, b: number) =>
    at(side + to)
      .sub(at(side + from))
      .angleTo(joint(b).sub(joint(a)));
  expect(at(`${side}Hand`).distanceTo(joint(0)) / model.scale, `the ${side} wrist`).toBeLessThan(1e-3);
  expect(angle('Hand', 'MiddleProximal', 0, 11)).toBeLessThan(0.35);
  expect(angle('MiddleProximal', 'LittleProximal', 11, 21)).toBeLessThan(0.5);
  expect(angle('MiddleIntermediate', 'MiddleDistal', 12, 13)).toBeLessThan(0.01);
}

export function expectHeadUnder(at: Locate, eyes: Vec3): void {
  expect(at('head').distanceTo(new Vector3(...eyes))).toBeLessThan(0.16);
}
