import { existsSync, readFileSync } from 'node:fs';
import { VRMLoaderPlugin } from '@pixiv/three-vrm';
import { Texture } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { vi } from 'vitest';
import { BODY_NAMINGS, buildHumanoid } from './humanoids.js';

const folder = new URL('../../../shared/models/rigs/', import.meta.url);

export const hasRealRigs = existsSync(folder);
if (!hasRealRigs) console.info('Skipping the tests on real rigs, since ../shared/models is absent.');

export const bytesOf = (file: string) => new Uint8Array(readFileSync(new URL(file, folder)));

export function loadRig(file: string) {
  // Node has neither images nor the event with which three.js reports on a data URL.
  vi.stubGlobal('ProgressEvent', Event);
  const loader = new GLTFLoader().register(() => ({ name: 'no images', loadTexture: async () => new Texture() }));
  if (file.endsWith('.vrm')) loader.register((parser) => new VRMLoaderPlugin(parser));
  return loader.parseAsync(bytesOf(file).buffer, '');
}

const NAMES = Object.keys(buildHumanoid().bones);
const bonesBy = (find) => Object.fromEntries(NAMES.map((name) => [name, find(name)]).filter(([, bone]) => bone));

export const unrealName = (bone: string) => BODY_NAMINGS.Unreal(bone).replace('Head', 'head');

export async function realUnreal() {
  const { scene } = await loadRig('human-unreal-names.glb');
  return { root: scene, bones: bonesBy((name) => scene.getObjectByName(unrealName(name))) };
}

export async function realVrm() {
  const { vrm } = (await loadRig('cryptovoxels.vrm')).userData;
  return { root: vrm.scene, vrm, bones: bonesBy((name) => vrm.humanoid.getRawBoneNode(name)) };
}
