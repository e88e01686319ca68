import { createPose, modelOf } from 'handfeel';
import { type AvatarRig, createAvatarRig } from 'handfeel/three';
import { AnimationMixer, Group, Vector3 } from 'three';
import { messageOf } from '../common/message-of.js';
import { SIDES } from '../common/sides.js';
import type { LoadedModel } from '../models/read-model.js';
import { element } from '../stage/element.js';
import type { Stage } from '../stage/scene.js';
import { button } from './fields.js';
import { copyHeld } from './held-copy.js';
import { buildMannequin } from './mannequin.js';
import type { Models } from './models.js';

/** The avatar is the player's reflection in a mirror this far along Z. */
const MIRROR = -0.85;
const INVITATION = 'Drop a .glb or .vrm on the page to wear it. It stays on your device.';

interface Worn {
  rig: AvatarRig;
  model?: LoadedModel;
  mixer?: AnimationMixer;
}

/** An avatar that mirrors the player from behind the table, and the rows that change it. */
export function addAvatar(stage: Stage, models: Models): HTMLElement {
  const { player } = stage.hands;
  const reflection = Object.assign(new Group(), { name: 'Avatar' });
  const mannequin = buildMannequin();
  stage.scene.add(reflection.add(mannequin));
  const wooden: Worn = { rig: createAvatarRig(mannequin, player, { bendKnees: true }) };
  const note = element('p', { role: 'status' }, INVITATION);
  let worn = wooden;

  function wear(next: Worn): void {
    worn.model?.dispose();
    worn = next;
    mannequin.visible = takeOff.disabled = next === wooden;
    if (next.model) reflection.add(next.model.scene);
    note.textContent = next.model ? `Wearing ${next.model.name}.` : INVITATION;
  }

  function rigOf({ name, vrm, scene }: LoadedModel): AvatarRig {
    const create = (bendKnees: boolean) => createAvatarRig(vrm ?? scene, player, { bendKnees });
    try {
      return create(true);
    } catch {
      // An avatar with no legs can still be worn.
      try {
        return create(false);
      } catch (error) {
        const [problem] = messageOf(error).split('. ');
        throw new Error(
          `${name} cannot be worn: ${problem}. Try a VRM, or a humanoid rigged for Mixamo, Unreal or Godot.`,
        );
      }
    }
  }

  function use(model: LoadedModel): void {
    const rig = rigOf(model);
    const mixer = new AnimationMixer(model.scene);
    const idle = model.animations.find(({ name }) => /idle/i.test(name));
    if (idle) mixer.clipAction(idle).play();
    wear({ rig, model, mixer });
    stage.notify(`You are wearing ${model.name}.`);
  }

  const held = SIDES.map((side) => ({ side, place: copyHeld(stage, player[side], reflection) }));
  const wrist = createPose();
  const offset = new Vector3();
  let seconds = 0;
  stage.onFrame((passed) => {
    seconds += passed;
  });
  stage.onDraw(() => {
    // A rig goes to the player wherever its parent is, so it is posed there and then reflected.
    reflection.position.z = 0;
    reflection.scale.z = 1;
    worn.mixer?.update(seconds);
    worn.rig.update();
    worn.model?.vrm?.update(seconds);
    seconds = 0;
    for (const { side, place } of held) {
      // Short arms may not reach the player's hands.
      place()
        ?.position.add(offset.fromArray(worn.rig.getWrist(side, wrist).position))
        .sub(offset.fromArray(modelOf(player[side]).getWrist(wrist).position));
    }
    reflection.position.z = 2 * MIRROR;
    reflection.scale.z = -1;
  });
  // Whoever puts the headset on has a height of their own.
  for (const change of ['sessionstart', 'sessionend'] as const) {
    stage.renderer.xr.addEventListener(change, () => {
      for (const { rig } of [wooden, worn]) rig.fit();
    });
  }

  models.uses.avatar = use;
  const takeOff = button('Take it off', () => wear(wooden));
  takeOff.disabled = true;
  const choose = button('Choose an avatar', () => models.choose(use));
  return element('div', {}, element('div', { className: 'poses' }, choose, takeOff), note);
}
