import type { HandInput, InputFrame, Vec3 } from 'handfeel';
import { Quaternion, Vector3 } from 'three';
import type { Stage } from '../../stage/scene.js';
import { arrivalPoint } from '../rules/flight.js';

/** Whoever is playing, as their input frames show them. */
export interface Rescuer {
  readonly head: Vector3;
  readonly facing: Quaternion;
  /** Whether they have a mouse or a finger on a screen, and not hands in the square. */
  pointer: boolean;
  /** -1 or 1 while only the left or the right hand is tracked. */
  lean: number;
}

const isHand = (input: HandInput | undefined): boolean => input !== undefined && input.source !== 'pointer';

export const createRescuer = (): Rescuer => ({ head: new Vector3(), facing: new Quaternion(), pointer: true, lean: 0 });

export function observe(rescuer: Rescuer, { left, right, head }: InputFrame, { inHeadset }: Stage): void {
  rescuer.pointer = !inHeadset && !isHand(left) && !isHand(right);
  rescuer.lean = Number(isHand(right)) - Number(isHand(left));
  if (head?.position.every(Number.isFinite) && head.orientation.every(Number.isFinite)) {
    rescuer.head.fromArray(head.position);
    rescuer.facing.fromArray(head.orientation);
  }
}

/** Where one in this lane meets the rescuer. A player with one hand gets them all on that side. */
export const meetingPoint = ({ head, lean, pointer }: Rescuer, lane: number): Vec3 =>
  arrivalPoint(head.toArray(), lean ? (lane + lean) / 2 : lane, pointer);
