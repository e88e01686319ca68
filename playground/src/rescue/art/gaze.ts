import { MathUtils, type Object3D, Vector3 } from 'three';

const { clamp, damp } = MathUtils;
const toward = new Vector3();

/** Turns a head toward a point in the world, as far as a neck allows. */
export function gaze(head: Object3D, point: Vector3, seconds: number): void {
  const { x, y, z } = (head.parent as Object3D).worldToLocal(toward.copy(point)).sub(head.position);
  head.rotation.order = 'YXZ';
  head.rotation.y = damp(head.rotation.y, clamp(Math.atan2(x, z), -1.2, 1.2), 10, seconds);
  head.rotation.x = damp(head.rotation.x, clamp(-Math.atan2(y, Math.hypot(x, z)), -0.6, 0.5), 10, seconds);
}
