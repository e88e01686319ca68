import '@babylonjs/core/Animations/animatable.js';
import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import { Animation } from '@babylonjs/core/Animations/animation.js';
import { AnimationGroup } from '@babylonjs/core/Animations/animationGroup.js';
import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { ImportMeshAsync, LoadAssetContainerAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { Scene } from '@babylonjs/core/scene.js';
import { createAvatarRig, createHandRig } from 'handfeel/babylon';
import * as THREE from 'three';
import { describe, expect, it, onTestFinished } from 'vitest';
import { humanBonesOf } from '../../examples/snippets/babylon-avatar.js';
import { glbOf, nodesOf, skinned } from './gltf-files.js';
import { BODY_NAMINGS, buildHumanoid } from './humanoids.js';
import { POSES } from './poses.js';
import { bytesOf, hasRealRigs, unrealName } from './real-rigs.js';
import {
  createPlayer,
  expectHandFollows,
  expectHeadUnder,
  expectProportions,
  proportionsOf,
  SIDES,
} from './support.js';

const generated = () => buildHumanoid({ armature: true, droop: 0.6, seed: 1 }).root;

/** Bones with no nodes, in the scene's own handedness. */
function native(scene: Scene) {
  const root = new Mesh('avatar', scene);
  root.skeleton = new Skeleton('avatar', 'avatar', scene);
  const mirror = Matrix.Scaling(1, 1, scene.useRightHandedSystem ? 1 : -1);
  function add(object: THREE.Object3D, parent: Bone | null): void {
    object.updateMatrix();
    const matrix = mirror.multiply(Matrix.FromArray(object.matrix.elements)).multiply(mirror);
    const bone = new Bone(object.name, root.skeleton, parent, matrix);
    for (const child of object.children) add(child, bone);
  }
  add(generated(), null);
  return { root, nameOf: BODY_NAMINGS.Mixamo };
}

async function load(scene: Scene, source: string | Uint8Array) {
  let json: never;
  const onParsed = (data) => {
    json = data.json as never;
  };
  const pluginExtension = typeof source === 'string' ? '.gltf' : '.glb';
  const { meshes } = await ImportMeshAsync(source, scene, {
    pluginExtension,
    pluginOptions: { gltf: { skipMaterials: true, onParsed } },
  });
  return { root: meshes[0] as TransformNode, json };
}

/** The generated skeleton as a glTF file, which Babylon puts under a mirrored root in a left-handed scene. */
async function generatedGltf(scene: Scene) {
  const { nodes } = nodesOf(generated());
  const file = { asset: { version: '2.0' }, scene: 0, scenes: [{ nodes: [0] }], nodes };
  return { ...(await load(scene, `data:${JSON.stringify(file)}`)), nameOf: BODY_NAMINGS.Mixamo };
}

const MODELS = {
  'a native skeleton': native,
  'a glTF skeleton': generatedGltf,
  ...(hasRealRigs && {
    'a real Unreal body': async (scene: Scene) => ({
      ...(await load(scene, bytesOf('human-unreal-names.glb'))),
      nameOf: unrealName,
    }),
    async 'a real VRM'(scene: Scene) {
      const { root, json } = await load(scene, bytesOf('cryptovoxels.vrm'));
      const bones = humanBonesOf(json);
      return { root, bones, nameOf: (bone: string) => bones[bone] };
    },
  }),
};

describe.each([
  ['left-handed', -1],
  ['right-handed', 1],
])('in a %s scene', (_, z) => {
  async function setScene(name: string) {
    const engine = new NullEngine();
    onTestFinished(() => engine.dispose());
    const scene = Object.assign(new Scene(engine), {
      useRightHandedSystem: z > 0,
      useConstantAnimationDeltaTime: true,
    });
    new FreeCamera('camera', new Vector3(0, 1.6, 0), scene).maxZ = 0.1;
    const { root, nameOf, bones } = await MODELS[name](scene);
    const partOf = (bone: string) => scene.getTransformNodeByName(nameOf(bone)) ?? scene.getBoneByName(nameOf(bone));
    function at(bone: string): THREE.Vector3 {
      const part = partOf(bone);
      root.computeWorldMatrix(true);
      const place =
        part instanceof Bone ? part.getAbsolutePosition(root) : part.computeWorldMatrix(true).getTranslation();
      return new THREE.Vector3(place.x, place.y, z * place.z);
    }
    return { scene, root, bones, partOf, at, ...createPlayer() };
  }

  describe.each(Object.keys(MODELS))('%s', (name) => {
    it('follows the player from under a moved parent', async () => {
      const { scene, root, bones, at, player, hold } = await setScene(name);
      const proportions = proportionsOf(at);
      const rig = createAvatarRig(root, player, { bones });
      root.parent = Object.assign(new TransformNode('car', scene), {
        position: new Vector3(3, 1, 2),
        rotation: new Vector3(0.2, 2, 0),
      });
      scene.onBeforeRenderObservable.add(rig.update);
      hold(POSES.ready, 1);
      for (const pose of [POSES.ready, POSES.crossed, POSES['behind the back']]) {
        hold(pose, 0.2, () => scene.render());
        expectHeadUnder(at, pose.head.position);
        expectProportions(at, proportions);
        for (const side of SIDES) expectHandFollows(at, player, side);
        expect(at('rightUpperLeg').x).toBeGreaterThan(at('leftUpperLeg').x + 0.1);
      }
    });

    it('keeps its arm whole under createHandRig', async () => {
      const { root, at, player, hold } = await setScene(name);
      if (at('leftHand').x > 0) root.addRotation(0, Math.PI, 0);
      const proportions = proportionsOf(at);
      hold(POSES['palms down'], 1.2, createHandRig(root, player.left).update);
      expectHandFollows(at, player, 'left');
      expectProportions(at, proportions);
    });
  });

  it("wears a container's copy of a model, and refuses a clone that follows the original", async () => {
    const { scene, player, hold } = await setScene('a native skeleton');
    const container = await LoadAssetContainerAsync(new Uint8Array(glbOf(skinned(buildHumanoid()))), scene, {
      pluginExtension: '.glb',
      pluginOptions: { gltf: { skipMaterials: true } },
    });
    const { rootNodes, skeletons } = container.instantiateModelsToScene();
    const copy = rootNodes[0] as TransformNode;
    expect(() => createAvatarRig(copy.clone('clone', null), player)).toThrow('instantiateModelsToScene');
    hold(POSES.ready, 1.2, createAvatarRig(copy, player).update);
    function at(name: string): THREE.Vector3 {
      const bone = skeletons[0].bones.find((each) => each.name.endsWith(BODY_NAMINGS.Mixamo(name)));
      const place = bone.getTransformNode().computeWorldMatrix(true).getTranslation();
      return new THREE.Vector3(place.x, place.y, z * place.z);
    }
    expectHandFollows(at, player, 'left');
  });

  it.each(['a native skeleton', 'a glTF skeleton'])(
    '%s goes back to its animation group when a hand is lost',
    async (name) => {
      const { scene, root, partOf, at, player, hold } = await setScene(name);
      const arm = partOf('leftUpperArm');
      const value = arm.rotationQuaternion.multiply(Quaternion.FromEulerAngles(0.4, 0.5, 0));
      const wave = new Animation('wave', 'rotationQuaternion', 30, Animation.ANIMATIONTYPE_QUATERNION);
      wave.setKeys([0, 30].map((frame) => ({ frame, value })));
      scene.onBeforeRenderObservable.add(createAvatarRig(root, player).update);
      const group = new AnimationGroup('wave', scene);
      group.addTargetedAnimation(wave, arm);
      group.play(true);
      hold(POSES.ready, 1.2, () => scene.render());
      expectHandFollows(at, player, 'left');
      hold({ head: POSES.ready.head }, 1.8, () => scene.render());
      expect(Math.abs(Quaternion.Dot(arm.rotationQuaternion, value))).toBeCloseTo(1, 5);
    },
  );
});
