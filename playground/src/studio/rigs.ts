import type { Side } from 'handfeel';
import { createHandRig, loadHandMesh } from 'handfeel/three';
import { AnimationMixer, type Object3D } from 'three';
import type { Stage } from '../stage/scene.js';
import { copyHeld } from './held-copy.js';
import { keyIdle } from './idle.js';
import { buildWoodenArm } from './mannequin.js';

/** From a right hand to the mannequin that copies it. */
const ASIDE = [0.24, 0.23, -0.6];

/** One hand, shown twice: in the default skin, and as a wooden arm beyond it. Each has an idle animation of its own. */
export async function addRigs(stage: Stage, side: Side): Promise<void> {
  const hand = stage.hands.player[side];
  const skin = await loadHandMesh(hand);
  const mannequin = buildWoodenArm(side);
  const animate = (root: Object3D): AnimationMixer => {
    const mixer = new AnimationMixer(root);
    mixer.clipAction(keyIdle(root, side)).play();
    return mixer;
  };
  const mixers = [skin.object, mannequin].map(animate);
  const arm = createHandRig(mannequin, hand);
  const placeHeld = copyHeld(stage, hand, mannequin);
  mannequin.visible = false;
  skin.object.material.color.set('#f2c9a8');
  stage.scene.add(skin.object, mannequin);

  stage.onFrame((seconds) => {
    for (const mixer of mixers) mixer.update(seconds);
  });
  stage.onDraw(() => {
    skin.update();
    // A mouse has no fingers to show.
    const pointing = hand.source === 'pointer';
    if (pointing) skin.object.visible = false;
    mannequin.visible = !pointing && (hand.tracked || mannequin.visible);
    // A rig goes to the hand wherever its root is, so it is posed there and then carried off.
    mannequin.position.set(0, 0, 0);
    arm.update();
    placeHeld();
    mannequin.position.set(side === 'left' ? -ASIDE[0] : ASIDE[0], ASIDE[1], ASIDE[2]);
  });
}
