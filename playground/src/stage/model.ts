import {
  BoxGeometry,
  BufferAttribute,
  type BufferGeometry,
  Color,
  CylinderGeometry,
  Euler,
  IcosahedronGeometry,
  Matrix4,
  Mesh,
  MeshLambertMaterial,
  Quaternion,
  Vector3,
} from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';

export type Triple = [number, number, number];

export interface Placement {
  at?: Triple;
  /** Euler angles. */
  turn?: Triple;
  scale?: Triple;
}

/** A coloured piece of a model. */
export type Part = BufferGeometry;

const material = new MeshLambertMaterial({ vertexColors: true, flatShading: true });

/** Moves parts together, in place. */
export function place(parts: Part[], { at = [0, 0, 0], turn = [0, 0, 0], scale = [1, 1, 1] }: Placement): Part[] {
  const rotation = new Quaternion().setFromEuler(new Euler(...turn));
  const matrix = new Matrix4().compose(new Vector3(...at), rotation, new Vector3(...scale));
  return parts.map((piece) => piece.applyMatrix4(matrix));
}

export function part(geometry: BufferGeometry, color: string, placement: Placement = {}): Part {
  const piece = geometry.index ? geometry.toNonIndexed() : geometry;
  const colors = new Float32Array(piece.attributes.position.count * 3);
  const tint = new Color(color);
  for (let i = 0; i < colors.length; i += 3) tint.toArray(colors, i);
  piece.deleteAttribute('uv').setAttribute('color', new BufferAttribute(colors, 3));
  return place([piece], placement)[0];
}

export const box = (size: Triple, color: string, placement?: Placement): Part =>
  part(new BoxGeometry(...size), color, placement);

export const ball = (radius: number, color: string, placement?: Placement & { detail?: number }): Part =>
  part(new IcosahedronGeometry(radius, placement?.detail ?? 1), color, placement);

/** Stands along Y. A `top` radius makes it taper, down to a cone. */
export const rod = (
  radius: number,
  height: number,
  color: string,
  placement?: Placement & { top?: number; sides?: number },
): Part =>
  part(new CylinderGeometry(placement?.top ?? radius, radius, height, placement?.sides ?? 10), color, placement);

/** Any number of parts as one flat-shaded mesh: one draw call. All models share one material. */
export function model(parts: Part[]): Mesh {
  const mesh = new Mesh(mergeGeometries(parts), material);
  mesh.castShadow = true;
  mesh.receiveShadow = true;
  return mesh;
}
