import type { Object3D } from 'three';
import { type HumanNodes, listHumanBones } from '../../../avatar/body-names.js';
import { isUnder } from '../../../avatar/find-node.js';
import type { HumanoidSource } from '../../../avatar/match-body.js';
import { refuse } from '../../../errors/refuse.js';
import { rigSourceOf } from './rig-source.js';

/** What the rigs use of a `VRM` from @pixiv/three-vrm. */
export interface VrmModel {
  scene: Object3D;
  humanoid: {
    autoUpdateHumanBones: boolean;
    getNormalizedBoneNode(name: string): Object3D | null;
    getRawBoneNode(name: string): Object3D | null;
    update(): void;
  };
}

/** `vrm.update()` overwrites the skin's bones from the normalized ones, so those are the ones to pose. */
function vrmSourceOf({ scene, humanoid }: VrmModel): HumanoidSource {
  const source = rigSourceOf(scene);
  const nodeOf = (object: Object3D | null) => source.nodes.find((node) => node.object === object);
  const named: HumanNodes = {};
  for (const name of listHumanBones()) {
    const node = nodeOf(
      humanoid.autoUpdateHumanBones ? humanoid.getNormalizedBoneNode(name) : humanoid.getRawBoneNode(name),
    );
    if (node) named[name] = Object.assign(node, { isBone: true });
  }
  return {
    ...source,
    humanoid: named,
    skinnedHead: nodeOf(humanoid.getRawBoneNode('head')),
    commit() {
      humanoid.update();
      source.commit();
    },
  };
}

/** A VRM's scene does not lead back to its humanoid, but its normalized bones are named after the skin's. */
function sceneSourceOf(root: Object3D): HumanoidSource {
  const source = rigSourceOf(root);
  const normalized = source.nodes.find(({ name }) => name === 'VRMHumanoidRig');
  if (!normalized) return source;
  const bones = source.nodes.filter((node) => isUnder(node, normalized));
  const skinnedHead = source.nodes.find(({ name, isBone }) => isBone && /head$/i.test(name));
  for (const bone of bones) bone.isBone = true;
  return { ...source, nodes: [source.nodes[0], ...bones], skinnedHead };
}

/** `owner` is the function that was given the model. */
export function humanoidSourceOf(model: Object3D | VrmModel, owner: string): HumanoidSource {
  if ((model as Object3D)?.isObject3D) return sceneSourceOf(model as Object3D);
  if ((model as VrmModel)?.humanoid && (model as VrmModel).scene?.isObject3D) return vrmSourceOf(model as VrmModel);
  return refuse(`${owner} needs the Object3D that holds the bones, such as gltf.scene, or a VRM`);
}
