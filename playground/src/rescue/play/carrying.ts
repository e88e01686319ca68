import { MathUtils, Vector3 } from 'three';
import { createPose } from '../../common/pose.js';
import type { Rescuer } from './rescuer.js';
import type { Tot } from './tot.js';

/** How far from the eye a pointer carries a tot, wherever it caught it. */
const ARM_LENGTH = 1.25;
/** On a screen the player's lips are a heart, low in the middle: here, as seen from the eye. */
export const LIPS_ON_SCREEN = new Vector3(0, -0.5, -1).setLength(ARM_LENGTH);
const LIPS = new Vector3(0, -0.12, -0.03);
/** Metres from the lips at which a tot puckers up, and at which it is kissed. */
const PUCKER = 0.36;
const KISS = 0.25;

/** A pointer's hand swings on for about this long after its button comes up. */
const SWING_SECONDS = 0.13;

const pose = createPose();
const lips = new Vector3();

/** Moves a held tot to its hand. A pointer's is reeled in along the line of sight, so it stays under the pointer. */
export function carry(tot: Tot, { head, pointer }: Rescuer, seconds: number): void {
  const distance = MathUtils.damp(tot.position.distanceTo(head), ARM_LENGTH, 12, seconds);
  tot.position.fromArray(tot.grabbable.getPose(pose).position);
  if (!pointer) return;
  tot.position.sub(head).setLength(distance).add(head);
  if (seconds === 0) return;
  tot.trail.push({ age: tot.age, position: tot.position.clone() });
  while (tot.trail[0].age < tot.age - SWING_SECONDS) tot.trail.shift();
}

/** Says whether a held tot is at the rescuer's lips, and notes whether it nearly is. */
export function touchesLips(tot: Tot, { head, facing, pointer }: Rescuer): boolean {
  lips.copy(pointer ? LIPS_ON_SCREEN : LIPS);
  if (!pointer) lips.applyQuaternion(facing);
  const gap = lips.add(head).distanceTo(tot.position);
  tot.nearFace = gap < PUCKER;
  return gap < KISS;
}
