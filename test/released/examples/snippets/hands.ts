import { createHandModel, describeHand, type HandInput, modelOf, type Pose, registerController } from 'handfeel';
import { createHandRig, type Hands } from 'handfeel/three';
import type { AnimationMixer, Object3D, Scene } from 'three';

export function readGestures(hands: Hands, joints: number[], menu: Object3D): string {
  // #region gestures
  hands.on('gesture', ({ hand, gesture }) => {
    if (hand === 'left') menu.visible = gesture === 'thumbs-up';
  });

  const { gesture, curls } = describeHand(joints, 'right'); // 75 numbers, from any source
  // #endregion
  return `${gesture} ${curls.index}`;
}

export function poseByHand(hands: Hands): number[] {
  // #region model
  const model = modelOf(hands.player.right);
  model.followsDevice = false; // the wrist still follows; the fingers are yours
  model.desiredCurl = 1;
  model.fingers.index.desiredCurl = 0;
  model.fingers.little.bones[0].maxRotation = [1.2, 0, 0];
  const joints = model.getJoints([]);
  // #endregion
  return joints;
}

export function withoutInteraction(seconds: number, input: HandInput, head: Pose): number[] {
  // #region standalone
  const model = createHandModel('left');
  model.update(seconds, input, head); // every frame
  // #endregion
  return model.getJoints([]);
}

export function addController(): void {
  // #region controller
  registerController({ profiles: ['pico-4'], indexTouch: true, thumbTouch: [3, 4, 5] });
  // #endregion
}

export function addPistol(hands: Hands, pistol: Object3D): void {
  // #region authored
  hands.add(pistol, {
    gripPoints: [
      {
        position: [0, -0.04, 0.03],
        orientation: [0.57, 0, 0, 0.82],
        fingers: { thumb: 0.5, index: [0.1, 0.4, 0.4], middle: 0.7, ring: 0.7, little: 0.7 },
      },
    ],
  });
  // #endregion
}

export function wearGlove(hands: Hands, scene: Scene, glove: Object3D, mixer: AnimationMixer) {
  // #region rig
  hands.showHands = false;
  scene.add(glove);
  const rig = createHandRig(glove, hands.player.right);

  function afterHands(seconds: number): void {
    mixer.update(seconds); // the glove's own animation, if it has one
    rig.update();
  }
  // #endregion
  return afterHands;
}
