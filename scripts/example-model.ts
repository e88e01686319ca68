// Writes the model that the guides load: npx tsx scripts/example-model.ts
import { writeFileSync } from 'node:fs';
import { mug } from '../test/support/models.js';

const path = new URL('../examples/models/mug.gltf', import.meta.url);
const [FLOAT, UNSIGNED_SHORT] = [5126, 5123];

// Like many models, it is in centimetres, nested, and away from its own origin.
const geometry = mug().scale(100, 100, 100);
geometry.computeBoundingBox();
const { position, normal } = geometry.attributes;
const indices = new Uint16Array(geometry.index?.array ?? []);
const parts = [position.array, normal.array, indices].map(({ buffer }) => Buffer.from(buffer));
const data = Buffer.concat(parts);
const [min, max] = [geometry.boundingBox?.min.toArray(), geometry.boundingBox?.max.toArray()];

const model = {
  asset: { version: '2.0', generator: 'handfeel' },
  scene: 0,
  scenes: [{ nodes: [0] }],
  nodes: [
    { name: 'centimetres', scale: [0.01, 0.01, 0.01], children: [1] },
    { name: 'mug', translation: [-2, 0, 0], mesh: 0 },
  ],
  meshes: [{ primitives: [{ attributes: { POSITION: 0, NORMAL: 1 }, indices: 2, material: 0 }] }],
  materials: [
    { pbrMetallicRoughness: { baseColorFactor: [0.27, 0.2, 0.75, 1], metallicFactor: 0, roughnessFactor: 0.5 } },
  ],
  accessors: [
    { bufferView: 0, componentType: FLOAT, type: 'VEC3', count: position.count, min, max },
    { bufferView: 1, componentType: FLOAT, type: 'VEC3', count: normal.count },
    { bufferView: 2, componentType: UNSIGNED_SHORT, type: 'SCALAR', count: indices.length },
  ],
  bufferViews: parts.map(({ length }, i) => ({
    buffer: 0,
    byteOffset: parts.slice(0, i).reduce((sum, part) => sum + part.length, 0),
    byteLength: length,
  })),
  buffers: [{ byteLength: data.length, uri: `data:application/octet-stream;base64,${data.toString('base64')}` }],
};

writeFileSync(path, `${JSON.stringify(model)}\n`);
console.log(`Wrote ${path.pathname}`);
