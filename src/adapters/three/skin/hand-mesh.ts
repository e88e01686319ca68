import { Bone, BufferAttribute, BufferGeometry, MeshStandardMaterial, Skeleton, SkinnedMesh } from 'three';
import type { HandModel } from '../../../hand/model.js';
import { BoneTree } from '../../../hand/rig/bone-tree.js';
import { driveHand } from '../../../hand/rig/drive-hand.js';
import { BONE_NAMES } from '../../../hand/rig/names.js';
import { createHandSkin, type HandSkin, opacityOf } from '../../../hand/rig/skin.js';
import type { Hand } from '../../../interaction/handles.js';
import { modelOf } from '../../../interaction/model-of.js';
import { createGhost } from '../../../interaction/solid/ghost.js';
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

function createGeometry(skin: HandSkin): BufferGeometry {
  return new BufferGeometry()
    .setIndex(new BufferAttribute(skin.indices, 1))
    .setAttribute('position', new BufferAttribute(skin.positions, 3))
    .setAttribute('normal', new BufferAttribute(skin.normals, 3))
    .setAttribute('skinIndex', new BufferAttribute(skin.joints, 4))
    .setAttribute('skinWeight', new BufferAttribute(skin.weights, 4));
}

/** One drawing of a model, which has the opacity that `show` is given. */
function createSkinnedMesh(name: string, skin: HandSkin, geometry: BufferGeometry, model: HandModel) {
  // A little light of its own keeps it from being a black shape in an unlit scene.
  const material = new MeshStandardMaterial({ color: 0xd9dee8, emissive: 0x22262e, roughness: 0.6, transparent: true });
  const object = new SkinnedMesh(geometry, material);
  object.name = name;
  object.visible = false;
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
    show(opacity: number): void {
      material.opacity = opacity;
      object.visible = opacity > 0;
      if (object.visible) tree.update(pose);
    },
    dispose(): void {
      tree.dispose();
      object.removeFromParent();
      object.skeleton.dispose();
      material.dispose();
    },
  };
}

export function createHandMesh(hand: Hand | HandModel): HandMesh {
  const model = modelOf(hand);
  const skin = createHandSkin(model.side);
  const geometry = createGeometry(skin);
  const drawn = createSkinnedMesh(`${model.side} hand`, skin, geometry, model);
  const { object } = drawn;
  object.castShadow = true;
  const real = createGhost(hand);
  let ghost: typeof drawn | undefined;

  /** It is a child of the hand's mesh, so that it is hidden and removed with that. */
  function addGhost(realModel: HandModel): typeof drawn {
    const made = createSkinnedMesh(`${model.side} ghost hand`, skin, geometry, realModel);
    // The real hand is inside whatever has stopped the drawn one.
    made.object.material.depthTest = made.object.material.depthWrite = false;
    made.object.layers.mask = object.layers.mask;
    object.add(made.object);
    return made;
  }

  return {
    object,
    update() {
      drawn.show(opacityOf(model));
      const opacity = real?.update() ?? 0;
      if (real && opacity > 0) ghost ??= addGhost(real.model);
      ghost?.show(opacity);
    },
    dispose() {
      ghost?.dispose();
      drawn.dispose();
      geometry.dispose();
    },
  };
}
