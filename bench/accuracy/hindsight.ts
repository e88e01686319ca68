import { mat4, vec4 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';

/** The standard deviation of the weights, in seconds. */
const WIDTH = 0.022;

/** The velocity at `instant` of a cubic that is fitted to the positions on both sides of it, with Gaussian weights. */
export function hindsightVelocity(samples: { time: number; position: Vec3 }[], instant: number): Vec3 {
  const normal = new Float64Array(16);
  const moments = [0, 1, 2].map(() => new Float64Array(4));
  for (const { time, position } of samples) {
    const x = (time - instant) / WIDTH;
    const weight = Math.exp(-(x * x) / 2);
    for (let row = 0; row < 4; row++) {
      for (let column = 0; column < 4; column++) normal[4 * row + column] += weight * x ** (row + column);
      for (let axis = 0; axis < 3; axis++) moments[axis][row] += weight * x ** row * position[axis];
    }
  }
  mat4.invert(normal, normal);
  return moments.map((moment) => vec4.transformMat4(moment, moment, normal)[1] / WIDTH) as Vec3;
}
