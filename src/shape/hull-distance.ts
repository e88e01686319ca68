import type { Vec3 } from '../math/pose.js';
import type { Face } from './hull.js';

/** Lowers `out[0]` to the distance to the face's nearest edge. Returns false if the point is over the face itself. */
function reachEdges(out: Float64Array, { corners, normal }: Face, point: Vec3): boolean {
  let beside = false;
  for (let i = 0; i < 3; i++) {
    const from = corners[i];
    const to = corners[(i + 1) % 3];
    const ex = to[0] - from[0];
    const ey = to[1] - from[1];
    const ez = to[2] - from[2];
    const x = point[0] - from[0];
    const y = point[1] - from[1];
    const z = point[2] - from[2];
    if ((y * ez - z * ey) * normal[0] + (z * ex - x * ez) * normal[1] + (x * ey - y * ex) * normal[2] <= 0) continue;
    beside = true;
    const along = Math.min(1, Math.max(0, (x * ex + y * ey + z * ez) / (ex * ex + ey * ey + ez * ez)));
    out[0] = Math.min(out[0], Math.sqrt((x - ex * along) ** 2 + (y - ey * along) ** 2 + (z - ez * along) ** 2));
  }
  return beside;
}

/** Writes the signed distance into `out[0]`: a returned number would be boxed. */
export function hullDistance(out: Float64Array, faces: Face[], point: Vec3): void {
  const x = point[0];
  const y = point[1];
  const z = point[2];
  let top = 0;
  let highest = -Infinity;
  for (let f = 0; f < faces.length; f++) {
    const { normal, level } = faces[f];
    const above = x * normal[0] + y * normal[1] + z * normal[2] - level;
    if (above > highest) {
      highest = above;
      top = f;
    }
  }
  out[0] = Infinity;
  if (highest <= 0 || !reachEdges(out, faces[top], point)) {
    out[0] = highest;
    return;
  }
  // That face's distance rules out all but a few of the others.
  for (let f = 0; f < faces.length; f++) {
    const { normal, level, corners, span } = faces[f];
    const above = x * normal[0] + y * normal[1] + z * normal[2] - level;
    if (above <= 0) continue;
    const corner = corners[0];
    if ((x - corner[0]) ** 2 + (y - corner[1]) ** 2 + (z - corner[2]) ** 2 > (out[0] + span) ** 2) continue;
    if (!reachEdges(out, faces[f], point)) out[0] = above;
  }
}
