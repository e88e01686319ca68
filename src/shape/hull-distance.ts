import type { Vec3 } from '../math/pose.js';
import { type Face, height } from './hull.js';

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

/**
 * Writes the signed distance into `out[0]`, as a returned number would be boxed. Returns the nearest face, which makes
 * a good `start` for a point close by.
 */
export function hullDistance(out: Float64Array, faces: Face[], point: Vec3, start = faces[0]): Face {
  let nearest = start;
  out[0] = height(start, point);
  if (out[0] <= 0) {
    for (let f = 0; f < faces.length; f++) {
      const above = height(faces[f], point);
      if (above <= out[0]) continue;
      out[0] = above;
      nearest = faces[f];
    }
    if (out[0] <= 0) return nearest;
  }
  // Among the faces that look toward the point, walking downhill ends at the nearest.
  out[0] = Infinity;
  for (let from: Face | undefined; from !== nearest; ) {
    from = nearest;
    for (let f = 0; f < from.around.length; f++) {
      const face: Face = from.around[f];
      const above = height(face, point);
      const before = out[0];
      if (above <= 0) continue;
      if (!reachEdges(out, face, point)) out[0] = Math.min(before, above);
      if (out[0] < before) nearest = face;
    }
  }
  return nearest;
}
