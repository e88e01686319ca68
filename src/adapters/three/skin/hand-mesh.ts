import { Bone, BufferAttribute, BufferGeometry, MeshStandardMaterial, Skeleton, SkinnedMesh } from 'three';
import type { HandModel } from '../../../hand/model.js';
import { BoneTree } from '../../../hand/rig/bone-tree.js';
import { driveHand } from '../../../hand/rig/drive-hand.js';
import { BONE_NAMES } from '../../../hand/rig/names.js';
import { createHandSkin, opacityOf } from '../../../hand/rig/skin.js';
import type { Hand } from '../../../interaction/handles.js';
import { modelOf } from '../../../interaction/model-of.js';
import { rigSourceOf } from './rig-source.js';

/** The default skinned hand. */
export interface HandMesh {
  /** Its bones are its children, with WebXR's names. It is drawn at the hand whatever its parent. */
  readonly object: SkinnedMesh<BufferGeometry, MeshStandardMaterial>;
  /** Once per frame, after the hands. It hides a hand that is not tracked, and then costs nothing. */
  update(): void;
  /** Takes it out of the scene and frees its buffers. */
  dispose(): void;
}

export function createHandMesh(hand: Hand | HandModel): HandMesh {
  const model = modelOf(hand);
  const skin = createHandSkin(model.side);
  const geometry = new BufferGeometry()
    .setIndex(new BufferAttribute(skin.indices, 1))
    .setAttribute('position', new BufferAttribute(skin.positions, 3))
    .setAttribute('normal', new BufferAttribute(skin.normals, 3))
    .setAttribute('skinIndex', new BufferAttribute(skin.joints, 4))
    .setAttribute('skinWeight', new BufferAttribute(skin.weights, 4));
  // A little light of its own keeps it from being a black shape in an unlit scene.
  const material = new MeshStandardMaterial({ color: 0xd9dee8, emissive: 0x22262e, roughness: 0.6, transparent: true });
  const object = new SkinnedMesh(geometry, material);
  object.name = `${model.side} hand`;
  object.visible = false;
  object.castShadow = true;
  // An app's rays are meant for what the hand points at.
  object.raycast = () => {};

  const bones = skin.rest.map(({ position }, j) => {
    const bone = new Bone();
    bone.name = BONE_NAMES[j];
    bone.position.fromArray(position);
    return bone;
  });
  object.add(...bones).updateMatrixWorld();
  object.bind(new Skeleton(bones));
  const source = rigSourceOf(object);
  const tree = new BoneTree(source);
  const pose = driveHand(tree, source.nodes.slice(1), model, { stretch: true });
  tree.keepDrawn();

  return {
    object,
    update() {
      material.opacity = opacityOf(model);
      object.visible = material.opacity > 0;
      if (object.visible) tree.update(pose);
    },
    dispose() {
      tree.dispose();
      object.removeFromParent();
      object.skeleton.dispose();
      geometry.dispose();
      material.dispose();
    },
  };
}
