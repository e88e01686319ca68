// Generated stand-ins for the props that people load: life-size, in metres, each as one geometry.
import {
  BoxGeometry,
  type BufferGeometry,
  CylinderGeometry,
  LatheGeometry,
  TorusGeometry,
  TorusKnotGeometry,
  Vector2,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

const lathe = (outline: number[][], sides: number): BufferGeometry =>
  new LatheGeometry(
    outline.map(([x, y]) => new Vector2(x, y)),
    sides,
  );

/** 22 cm across and 8 cm high, with a wall of 8 mm. It stands on its origin. */
export function bowl(sides = 32): BufferGeometry {
  const arc = (radius: number): number[][] =>
    Array.from({ length: 9 }, (_, i) => [
      radius * Math.sin((Math.PI * i) / 16),
      0.08 - (radius - 0.03) * Math.cos((Math.PI * i) / 16),
    ]);
  return lathe([...arc(0.11), ...arc(0.102).reverse()], sides);
}

/** 9 cm across and 11 cm high, with its handle toward +X. It stands on its origin. */
export function mug(): BufferGeometry {
  // biome-ignore format: an outline
  const cup = lathe([[0, 0], [0.043, 0], [0.045, 0.004], [0.045, 0.11], [0.04, 0.11], [0.04, 0.008], [0, 0.008]], 32);
  const handle = new TorusGeometry(0.038, 0.007, 10, 16, Math.PI).rotateZ(-Math.PI / 2).scale(1.3, 1, 1);
  return mergeGeometries([cup, handle.translate(0.043, 0.057, 0)]);
}

/** A haft of 40 cm along Y, centred on the origin, under a head that reaches out toward +X. */
export const axe = (): BufferGeometry =>
  mergeGeometries([
    new CylinderGeometry(0.014, 0.016, 0.4, 12),
    new BoxGeometry(0.17, 0.08, 0.034).translate(0.05, 0.15, 0),
  ]);

/** A knot 19 cm across, with about this many vertices and twice as many triangles. */
export function knot(vertices: number): BufferGeometry {
  const around = Math.round(Math.sqrt(vertices / 8));
  return new TorusKnotGeometry(0.05, 0.015, 8 * around, around);
}

export const shapeOfGeometry = (geometry: BufferGeometry) => ({
  type: 'mesh' as const,
  points: geometry.attributes.position.array,
  indices: geometry.index?.array ?? [],
});
