import { createAvatarRig } from 'handfeel/three';
import { expect, it, vi } from 'vitest';
import { readModel } from '../../playground/src/models/read-model.js';
import { glbOf, skinned, triangle } from './gltf-files.js';
import { buildHumanoid, freeNames } from './humanoids.js';
import { POSES } from './poses.js';
import { createPlayer, expectHandFollows, where } from './support.js';

const read = (content: BlobPart) => readModel(new File([content], 'mine.glb'));
const changed = (changes: object) => glbOf({ ...triangle(), ...changes });

it("tells a visitor's prop from an avatar", async () => {
  expect(await read(glbOf(triangle()))).toMatchObject({ name: 'mine.glb', rigged: false, vrm: undefined });
  expect(await read(glbOf(skinned(buildHumanoid())))).toMatchObject({ rigged: true, vrm: undefined });
});

it('reads a VRM 1 file, which can then be worn', async () => {
  const { vrm } = await read(glbOf(skinned(buildHumanoid({ naming: freeNames, seed: 1 }), true)));
  const { player, hold } = createPlayer();
  const rig = createAvatarRig(vrm, player);
  hold(POSES.ready, 1.2, () => [rig.update(), vrm.update(1 / 30)]);
  expectHandFollows((bone) => where(vrm.humanoid.getRawBoneNode(bone as never)), player, 'left');
});

it('reads a .gltf file that was saved with a byte order mark', async () => {
  vi.stubGlobal('ProgressEvent', Event);
  const uri = `data:application/octet-stream;base64,${glbOf(triangle()).subarray(-96).toString('base64')}`;
  const { scene } = await read(`\ufeff${JSON.stringify({ ...triangle(), buffers: [{ byteLength: 96, uri }] })}\r\n`);
  expect(scene.getObjectsByProperty('isMesh', true)).toHaveLength(1);
});

it.each<[string, () => BlobPart]>([
  ['is not a glTF 2 model', () => ''],
  ['is not a glTF 2 model', () => '{"name":"a package"}'],
  ['is cut short', () => glbOf(triangle()).subarray(0, 200)],
  ['is over 50 MB', () => new Uint8Array(51e6)],
  ['is compressed with Draco', () => changed({ extensionsUsed: ['KHR_draco_mesh_compression'] })],
  ['is compressed with meshopt', () => changed({ extensionsRequired: ['EXT_meshopt_compression'] })],
  ['needs another file, mine.bin', () => changed({ buffers: [{ uri: 'mine.bin' }] })],
  ['needs another file, skin.png', () => changed({ images: [{ uri: 'skin.png' }] })],
  ['has no triangles', () => changed({ nodes: [{}] })],
  ['has 600,000 triangles', () => changed({ nodes: [{ mesh: 0 }, { mesh: 0 }], accessors: [{ count: 9e5 }] })],
  ['has too much vertex data', () => changed({ accessors: [{ count: 3 }, { count: 1e9 }] })],
  ['is damaged: its nodes', () => changed({ nodes: [{ mesh: 0, children: [0] }] })],
  ['is damaged or incomplete', () => changed({ meshes: [{}] })],
  ['is damaged or incomplete', () => changed({ bufferViews: [] })],
])('says that a file %s', (message, content) => expect(read(content())).rejects.toThrow(`mine.glb ${message}`));
