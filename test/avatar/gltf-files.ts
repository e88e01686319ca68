import type { Object3D } from 'three';
import type { Humanoid } from './humanoids.js';

/** A glTF document's nodes, the root first. */
export function nodesOf(root: Object3D) {
  const objects: Object3D[] = [];
  root.traverse((object) => objects.push(object));
  const nodes = objects.map(({ name, position, quaternion, scale, children }) => ({
    name,
    translation: position.toArray(),
    rotation: quaternion.toArray(),
    scale: scale.toArray(),
    children: children.map((child) => objects.indexOf(child)),
  }));
  return { nodes, indexOf: (object: Object3D) => objects.indexOf(object) };
}

const CORNERS = new Float32Array([0, 0, 0, 0.1, 0, 0, 0, 0.1, 0]);
const WEIGHTS = new Float32Array([1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]);
const DATA = Buffer.concat([Buffer.from(CORNERS.buffer), Buffer.from(WEIGHTS.buffer), Buffer.alloc(12)]);

/** A document of one triangle, whose data `glbOf` supplies. */
export const triangle = () => ({
  asset: { version: '2.0' },
  scene: 0,
  scenes: [{ nodes: [0] }],
  nodes: [{ mesh: 0 }] as object[],
  meshes: [{ primitives: [{ attributes: { POSITION: 0 } as object }] }],
  accessors: [
    { bufferView: 0, componentType: 5126, count: 3, type: 'VEC3', min: [0, 0, 0], max: [0.1, 0.1, 0] },
    { bufferView: 0, byteOffset: 36, componentType: 5126, count: 3, type: 'VEC4' },
    { bufferView: 0, byteOffset: 84, componentType: 5121, count: 3, type: 'VEC4' },
  ],
  bufferViews: [{ buffer: 0, byteLength: DATA.length }],
  buffers: [{ byteLength: DATA.length }],
});

/** The triangle skinned to a skeleton, and if asked described as a VRM 1. */
export function skinned({ root, bones }: Humanoid, asVrm = false) {
  const { nodes, indexOf } = nodesOf(root);
  const humanBones = Object.fromEntries(Object.entries(bones).map(([name, bone]) => [name, { node: indexOf(bone) }]));
  const meta = { name: 'Test', authors: ['handfeel'], licenseUrl: 'https://vrm.dev/licenses/1.0/' };
  return {
    ...triangle(),
    scenes: [{ nodes: [0, nodes.length] }],
    nodes: [...nodes, { mesh: 0, skin: 0 }],
    meshes: [{ primitives: [{ attributes: { POSITION: 0, WEIGHTS_0: 1, JOINTS_0: 2 } }] }],
    skins: [{ joints: Object.values(bones).map(indexOf) }],
    ...(asVrm && {
      extensionsUsed: ['VRMC_vrm'],
      extensions: { VRMC_vrm: { specVersion: '1.0', meta, humanoid: { humanBones } } },
    }),
  };
}

export function glbOf(document: object): Buffer<ArrayBuffer> {
  const text = JSON.stringify(document);
  const json = Buffer.from(text + ' '.repeat(-Buffer.byteLength(text) & 3));
  const words = (...values: number[]) => Buffer.from(new Uint32Array(values).buffer);
  const chunks = Buffer.concat([
    words(json.length),
    Buffer.from('JSON'),
    json,
    words(DATA.length),
    Buffer.from('BIN\0'),
    DATA,
  ]);
  return Buffer.concat([Buffer.from('glTF'), words(2, 12 + chunks.length), chunks]);
}
