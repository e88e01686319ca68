import { ImportMeshAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import type { Scene } from '@babylonjs/core/scene.js';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import { createAvatarRig, type Hands } from 'handfeel/babylon';

export async function wearAvatar(hands: Hands, scene: Scene): Promise<void> {
  // #region avatar
  const { meshes } = await ImportMeshAsync('avatar.glb', scene);
  const rig = createAvatarRig(meshes[0], hands.player, { hideHead: true });
  scene.onBeforeRenderObservable.add(rig.update);
  hands.showHands = false;
  // #endregion
}

interface VrmJson {
  nodes: { name: string }[];
  extensions: {
    VRM?: { humanoid: { humanBones: { bone: string; node: number }[] } };
    VRMC_vrm?: { humanoid: { humanBones: Record<string, { node: number }> } };
  };
}

// #region vrm
export function humanBonesOf({ nodes, extensions: { VRM, VRMC_vrm } }: VrmJson): Record<string, string> {
  const bones = VRM?.humanoid.humanBones.map((entry) => [entry.bone, entry] as const);
  const entries = bones ?? Object.entries(VRMC_vrm?.humanoid.humanBones ?? {});
  return Object.fromEntries(entries.map(([bone, { node }]) => [bone, nodes[node].name]));
}
// #endregion
