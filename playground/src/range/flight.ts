import type { Release } from 'handfeel';
import type { Object3D, Vector3 } from 'three';

/** One throw, from the hand until it first reaches the ground or comes to rest on something. */
export interface Flight {
  object: Object3D;
  release: Release;
  /** Its path in the latest frame. */
  from: Vector3;
  to: Vector3;
  /** Half its least and its greatest extent. */
  radius: number;
  length: number;
}

export interface FlightListener {
  start?(flight: Flight): void;
  move?(flight: Flight): void;
  /** It has landed at `to`. A throw that is caught, or leaves the world, does not land. */
  land?(flight: Flight): void;
}
