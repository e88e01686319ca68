import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import type { OverlayGeometry } from '../scene/engine.js';

const MOST_LINES = 8192;
// A line is a prism with three sides, since a GPU's own lines are too thin to read in a headset.
const SIDES = 3;
const PRISM = [0, 1, 3, 1, 4, 3, 1, 2, 4, 2, 5, 4, 2, 0, 5, 0, 3, 5];
const VERTICES = 2 * SIDES;
// A line's radius for each metre from the eye, so that far ones can still be seen.
const THICKNESS = 0.0014;
// In the player's metres. Lines that are nearer get no thinner.
const NEAREST = 0.4;
const AXIS_COLORS = [0xff3b30, 0x34d058, 0x3d8bff];

const along = createVec3();
const across = createVec3();
const up = createVec3();
const corner = createVec3();
const tip = createVec3();
const neck = createVec3();

/** Thick lines in world space, as one mesh. Colours are written as 0xrrggbb. Lines past its room are left out. */
export class Lines {
  readonly geometry: OverlayGeometry = {
    positions: new Float32Array(3 * VERTICES * MOST_LINES),
    colors: new Float32Array(3 * VERTICES * MOST_LINES),
    indices: Uint16Array.from(
      { length: PRISM.length * MOST_LINES },
      (_, i) => VERTICES * Math.floor(i / PRISM.length) + PRISM[i % PRISM.length],
    ),
    hiddenOpacity: 0.25,
  };
  readonly eye = createVec3();
  /** The player's size. */
  scale = 1;
  #count = 0;

  get vertexCount(): number {
    return VERTICES * this.#count;
  }

  get indexCount(): number {
    return PRISM.length * this.#count;
  }

  clear(): void {
    this.#count = 0;
  }

  /** `weight` multiplies the thickness at `from`, and `endWeight` that at `to`. */
  add(from: Vec3, to: Vec3, color: number, weight = 1, endWeight = weight): void {
    if (this.#count === MOST_LINES || vec3.exactEquals(from, to)) return;
    vec3.normalize(along, vec3.subtract(along, to, from));
    vec3.normalize(across, vec3.cross(across, along, Math.abs(along[1]) < 0.9 ? [0, 1, 0] : [1, 0, 0]));
    vec3.cross(up, along, across);
    this.#addEnd(this.vertexCount, from, color, weight);
    this.#addEnd(this.vertexCount + SIDES, to, color, endWeight);
    this.#count++;
  }

  addArrow(from: Vec3, to: Vec3, color: number, weight = 1): void {
    const head = Math.min(0.4, (7 * weight * this.#radiusAt(to)) / vec3.distance(from, to));
    this.add(from, vec3.lerp(neck, to, from, head) as Vec3, color, weight);
    this.add(neck, to, color, 3 * weight, 0);
  }

  /** X in red, Y in green and Z in blue. */
  addAxes(pose: Pose, length: number): void {
    AXIS_COLORS.forEach((color, axis) => {
      vec3.zero(tip)[axis] = length;
      this.addArrow(pose.position, fromLocal(tip, pose, tip), color, 1.5);
    });
  }

  #radiusAt(point: Vec3): number {
    return THICKNESS * Math.max(vec3.distance(point, this.eye), NEAREST * this.scale);
  }

  #addEnd(firstVertex: number, center: Vec3, color: number, weight: number): void {
    const { positions, colors } = this.geometry;
    const radius = weight * this.#radiusAt(center);
    for (let side = 0; side < SIDES; side++) {
      const angle = (2 * Math.PI * side) / SIDES;
      const at = 3 * (firstVertex + side);
      vec3.scaleAndAdd(corner, center, across, radius * Math.cos(angle));
      positions.set(vec3.scaleAndAdd(corner, corner, up, radius * Math.sin(angle)), at);
      for (let channel = 0; channel < 3; channel++) colors[at + channel] = ((color >> (16 - 8 * channel)) & 255) / 255;
    }
  }
}
