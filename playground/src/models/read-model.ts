import type { VRM } from '@pixiv/three-vrm';
import { type AnimationClip, type Group, LoadingManager, type Mesh, type SkinnedMesh, type Texture } from 'three';
import type { GLTF } from 'three/addons/loaders/GLTFLoader.js';
import { findProblem, type GltfDocument, parseGltf } from './check-gltf.js';

const MOST_BYTES = 50e6;

/** A visitor's own model. */
export interface LoadedModel {
  /** The file's name. It is the visitor's text. */
  name: string;
  scene: Group;
  animations: AnimationClip[];
  vrm: VRM | undefined;
  /** Whether it has a skeleton. */
  rigged: boolean;
  /** Takes it out of the scene and frees its buffers and textures. */
  dispose(): void;
}

/** Formats that cannot be read count too, so that they are answered with the ones that can. */
export const isModelFile = ({ name }: File): boolean => /\.(glb|gltf|vrm|fbx|obj|stl|dae|usdz|blend)$/i.test(name);

async function createLoader({ extensionsUsed = [] }: GltfDocument) {
  // A second guard, for an address in some extension that the checks do not know.
  const manager = new LoadingManager().setURLModifier((url) => (/^(data|blob):/.test(url) ? url : 'data:,'));
  const { GLTFLoader } = await import('three/addons/loaders/GLTFLoader.js');
  const loader = new GLTFLoader(manager);
  if (extensionsUsed.includes('VRM') || extensionsUsed.includes('VRMC_vrm')) {
    const { VRMLoaderPlugin } = await import('@pixiv/three-vrm');
    loader.register((parser) => new VRMLoaderPlugin(parser));
  }
  return loader;
}

function toModel(name: string, { scene, animations, userData }: GLTF): LoadedModel {
  const meshes = scene.getObjectsByProperty('isMesh', true) as (Mesh & Partial<SkinnedMesh>)[];
  return {
    name,
    scene,
    animations,
    vrm: userData.vrm ?? undefined,
    rigged: !!userData.vrm || meshes.some(({ skeleton }) => skeleton),
    dispose() {
      scene.removeFromParent();
      for (const { geometry, material, skeleton } of meshes) {
        geometry.dispose();
        skeleton?.dispose();
        for (const each of [material].flat()) {
          const uniforms = 'uniforms' in each ? Object.values(each.uniforms as Record<string, { value: unknown }>) : [];
          const values = [...Object.values(each), ...uniforms.map(({ value }) => value)] as (Texture | undefined)[];
          for (const value of values) if (value?.isTexture) value.dispose();
          each.dispose();
        }
      }
    },
  };
}

/** Reads a `.glb`, a `.vrm` or a self-contained `.gltf`. Every error's message names the file, and is fit to be shown. */
export async function readModel(file: File): Promise<LoadedModel> {
  const { name } = file;
  const fail = (problem: string): never => {
    throw new Error(`${name} ${problem}.`);
  };
  const damaged = 'is damaged or incomplete. Export it again';
  if (file.size > MOST_BYTES) fail(`is over ${MOST_BYTES / 1e6} MB. Export it with smaller textures`);
  const bytes = await file.arrayBuffer().catch(() => fail('could not be opened. Choose it again'));
  const document = parseGltf(bytes, name);
  const problem = await Promise.resolve(document)
    .then(findProblem)
    .catch(() => damaged);
  if (problem) fail(problem);
  const loader = await createLoader(document).catch(() =>
    fail('could not be read, since part of this page did not load. Check the connection and reload'),
  );
  return loader
    .parseAsync(bytes, '')
    .then((gltf) => toModel(name, gltf))
    .catch(() => fail(damaged));
}
