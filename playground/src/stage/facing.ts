import { type Object3D, Vector3 } from 'three';
import type { Stage } from './scene.js';

const eye = new Vector3();

export const distanceFromEye = ({ camera }: Stage, point: Vector3): number =>
  camera.getWorldPosition(eye).distanceTo(point);

/** Turns a label to be read. On a screen that is parallel to the screen, or it would look skewed near the edges. */
export function faceViewer({ camera, renderer }: Stage, label: Object3D): void {
  if (renderer.xr.isPresenting) label.lookAt(camera.getWorldPosition(eye));
  else camera.getWorldQuaternion(label.quaternion);
}

const ORIGIN = new Vector3();

/** Turns a label toward its parent's origin. */
export function faceOrigin({ quaternion, matrix, position, up }: Object3D): void {
  quaternion.setFromRotationMatrix(matrix.lookAt(ORIGIN, position, up));
}
