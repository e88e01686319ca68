import { type Matrix4, type Object3D, Vector3 } from 'three';

/** Something on a surface that can be pressed. `across` runs from 0 at its left edge to 1 at its right. */
export interface Widget {
  press(across: number): void;
  /** Called in every frame while the press lasts. */
  drag?(across: number): void;
  /** Where a point in the world is along it. */
  across(point: Vector3): number;
  /** Writes what takes a unit square to its place in the world. Says whether it is on view. */
  locate(out: Matrix4): boolean;
}

/** A flat thing in the headset that takes presses. It lies in the XY plane of `object`, facing +Z. */
export interface Surface {
  object: Object3D;
  widgets: readonly Widget[];
  /** Milliseconds for which a ray must rest on it first, so that a hand sweeping past does not press it. */
  dwell: number;
  /** Whether a point of that plane, in world space, is on it. */
  covers(point: Vector3): boolean;
  widgetAt(point: Vector3): Widget | undefined;
}

const local = new Vector3();

/** A world point in the frame of an object. The result is reused. */
export const toLocal = (object: Object3D, point: Vector3): Vector3 => object.worldToLocal(local.copy(point));
