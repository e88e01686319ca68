import type { VRM } from '@pixiv/three-vrm';
import { type AvatarRig, createAvatarRig, type Hands } from 'handfeel/three';
import { AnimationMixer, type Object3D, type Scene } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';

export async function wearAvatar(hands: Hands, scene: Scene): Promise<(seconds: number) => void> {
  // #region avatar
  const { scene: avatar, animations } = await new GLTFLoader().loadAsync('avatar.glb');
  scene.add(avatar);
  const rig = createAvatarRig(avatar, hands.player, { hideHead: true });
  hands.showHands = false;

  const mixer = new AnimationMixer(avatar);
  if (animations[0]) mixer.clipAction(animations[0]).play();

  function afterHands(seconds: number): void {
    mixer.update(seconds);
    rig.update();
  }
  // #endregion
  return afterHands;
}

export function wearVrm(hands: Hands, scene: Scene, vrm: VRM): (seconds: number) => void {
  // #region vrm
  scene.add(vrm.scene);
  const rig = createAvatarRig(vrm, hands.player);

  function afterHands(seconds: number): void {
    rig.update();
    vrm.update(seconds);
  }
  // #endregion
  return afterHands;
}

export function nameBones(hands: Hands, avatar: Object3D): AvatarRig {
  // #region bones
  const rig = createAvatarRig(avatar, hands.player, {
    bones: { hips: 'Root', leftUpperArm: 'lShldrBend', rightUpperArm: 'rShldrBend' },
  });
  // #endregion
  return rig;
}
