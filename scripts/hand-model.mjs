// Copies the generic hand of @webxr-input-profiles/assets into a source module, with its licence. As a module it
// loads on demand under any bundler, and needs no file served and no glTF loader.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';

const assets = new URL('../node_modules/@webxr-input-profiles/assets/', import.meta.url);
const target = new URL('../src/hand/rig/skin.generated.ts', import.meta.url);

const glb = readFileSync(new URL('dist/profiles/generic-hand/right.glb', assets));
const jsonEnd = 20 + glb.readUInt32LE(12);
const gltf = JSON.parse(glb.toString('utf8', 20, jsonEnd));

/** @type {Record<number, Uint8ArrayConstructor | Uint16ArrayConstructor | Float32ArrayConstructor>} */
const ARRAYS = { 5121: Uint8Array, 5123: Uint16Array, 5126: Float32Array };

/**
 * @param {number} accessor
 * @returns {number[]}
 */
function read(accessor) {
  const { bufferView, componentType } = gltf.accessors[accessor];
  const { byteOffset = 0, byteLength } = gltf.bufferViews[bufferView];
  const start = jsonEnd + 8 + byteOffset;
  return [...new ARRAYS[componentType](new Uint8Array(glb.subarray(start, start + byteLength)).buffer)];
}

const { attributes, indices } = gltf.meshes[0].primitives[0];
const [positions, normals, joints, weights] = ['POSITION', 'NORMAL', 'JOINTS_0', 'WEIGHTS_0'].map((name) =>
  read(attributes[name]),
);
/** @type {(numbers: number[], factor: number) => number[]} */
const rounded = (numbers, factor) => numbers.map((value) => Math.round(value * factor) / factor);

// The model's fingers are so slim that a fist shows gaps between them.
const PLUMPING = 0.0011;
/** @param {number} v */
function plumped(v) {
  const onFinger = (/** @type {number} */ i) => (joints[i] % 5 > 0 && joints[i] !== 1 ? weights[i] : 0);
  const share = [0, 1, 2, 3].reduce((sum, k) => sum + onFinger(v * 4 + k), 0);
  return [0, 1, 2].map((k) => positions[v * 3 + k] + normals[v * 3 + k] * share * PLUMPING);
}

// Without texture coordinates, the vertices that were split along their seams can be one again.
/** @type {Map<string, number>} */
const welded = new Map();
/** @type {Record<string, number[]>} */
const data = { positions: [], normals: [], joints: [], weights: [] };
data.indices = read(indices).map((v) => {
  const position = rounded(plumped(v), 1e4);
  const normal = rounded(normals.slice(v * 3, v * 3 + 3), 100);
  const key = `${position} ${normal}`;
  if (!welded.has(key)) {
    welded.set(key, welded.size);
    data.positions.push(...position);
    data.normals.push(...normal);
    data.joints.push(...joints.slice(v * 4, v * 4 + 4));
    data.weights.push(...rounded(weights.slice(v * 4, v * 4 + 4), 100));
  }
  return /** @type {number} */ (welded.get(key));
});
data.jointPositions = gltf.skins[0].joints.flatMap((/** @type {number} */ node) =>
  rounded(gltf.nodes[node].translation, 1e4),
);

const licence = readFileSync(new URL('LICENSE.md', assets), 'utf8').trim();
const source = [
  `/*! The generic-hand model of @webxr-input-profiles/assets.\n\n${licence}\n*/`,
  '// Written by scripts/hand-model.mjs.',
  ...Object.entries(data).map(([name, numbers]) => `export const ${name}: number[] = ${JSON.stringify(numbers)};`),
  '',
].join('\n');
if (!existsSync(target) || readFileSync(target, 'utf8') !== source) writeFileSync(target, source);
