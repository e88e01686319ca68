import { existsSync, readFileSync } from 'node:fs';
import { BufferAttribute, BufferGeometry } from 'three';

const folder = new URL('../../../shared/models/props/', import.meta.url);

export const hasRealProps = existsSync(folder);
if (!hasRealProps) console.info('Skipping the tests on real models, since ../shared/models is absent.');

/** The geometry of a glTF file that has one mesh, with plain accessors. */
export function realProp(name: string): BufferGeometry {
  const { meshes, accessors, bufferViews } = JSON.parse(readFileSync(new URL(`${name}.gltf`, folder), 'utf8'));
  const { buffer } = new Uint8Array(readFileSync(new URL(`${name}.bin`, folder)));
  const { attributes, indices } = meshes[0].primitives[0];
  const startOf = (accessor: number): number => bufferViews[accessors[accessor].bufferView].byteOffset ?? 0;
  const points = new Float32Array(buffer, startOf(attributes.POSITION), 3 * accessors[attributes.POSITION].count);
  return new BufferGeometry()
    .setAttribute('position', new BufferAttribute(points, 3))
    .setIndex(new BufferAttribute(new Uint16Array(buffer, startOf(indices), accessors[indices].count), 1));
}
