import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../math/pose.js';
import { hullAround } from './hull/hull-around.js';
import type { Shape, Solid } from './shape.js';
import { scaleSolid } from './solid.js';

/** As a share. Scales that differ by less are the same. */
const SAME_SCALE = 1e-4;
/** In radii. Seen from this far, the nearest point of a solid is its outermost. */
const FAR_AWAY = 100;

export const isSameScale = (a: number, b: number): boolean => Math.abs(a - b) <= SAME_SCALE * Math.abs(b);

/** A stretched ball or rod is no kind of shape that there is, so a hull through a solid's outermost points stands in. */
function stretch(solid: Solid, scale: Vec3): Shape {
  const outward = createVec3();
  const { points } = hullAround([0, 0, 0], FAR_AWAY * solid.radius);
  for (let at = 0; at < points.length; at += 3) {
    const point = points.slice(at, at + 3) as Vec3;
    vec3.scaleAndAdd(point, point, outward, -solid.distance(point, outward));
    points.splice(at, 3, ...vec3.multiply(point, point, scale));
  }
  return { type: 'hull', points };
}

/** Scales a solid again and again, each time from the original, since a scaled mesh asks the one that it was made from. */
export class SolidScaler {
  #original: Solid | undefined;
  #latest: Solid | undefined;
  readonly #scale: Vec3 = [1, 1, 1];

  scale(owner: { readonly solid: Solid; setShape(shape: Shape): void }, factors: Vec3): void {
    const scale = this.#scale;
    if (!this.#original || owner.solid !== this.#latest) {
      this.#original = owner.solid;
      scale.fill(1);
    }
    vec3.multiply(scale, scale, factors);
    const isEven = scale.every((each) => isSameScale(each, scale[0]));
    owner.setShape(isEven ? scaleSolid(this.#original, scale[0]).shape : stretch(this.#original, scale));
    this.#latest = owner.solid;
  }
}
