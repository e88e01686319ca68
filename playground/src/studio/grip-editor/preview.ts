import {
  captureGrip,
  composePoses,
  copyPose,
  createInteraction,
  createPose,
  type Grabbable,
  type GripPoint,
  modelOf,
  type Pose,
  type Side,
} from 'handfeel';
import { loadHandMesh } from 'handfeel/three';
import { Group, type Object3D } from 'three';
import { poseFor } from './grips.js';
import type { Subject } from './subject.js';

const FRAME = 1 / 60;
/** A wrap is given its time by the frame, so this makes the fingers answer an edit sooner than they would in play. */
const FRAMES_PER_PICTURE = 4;
/** Enough frames for the slowest wrap. */
const SETTLING_FRAMES = 120;

/** One hand that holds a copy of the model. It plays through the library, so it shows what a player will see. */
export interface Preview {
  /** The model's own frame. */
  readonly model: Group;
  setSubject(subject: Subject): void;
  /** Takes the model by this grip. The hand is hidden if the grip is only for the other one. */
  hold(grip: GripPoint): void;
  /** Moves the hand so that the model is at `pose`, or with `by: 'hand'` so that the hand is. */
  place(pose: Pose, by: 'model' | 'hand'): void;
  /** The grip as the hand lies once its fingers have found their places. */
  capture(): GripPoint;
}

export async function createPreview(parent: Object3D, side: Side): Promise<Preview> {
  const interaction = createInteraction();
  const hand = interaction.player[side];
  const skin = await loadHandMesh(hand);
  skin.object.material.color.set('#f2c9a8');
  skin.object.name = `Previewed ${side} hand`;
  const model = Object.assign(new Group(), { name: `Model in the ${side} hand` });
  parent.add(model, skin.object);

  const input = { ...createPose(), squeeze: 1 };
  const drawn = createPose();
  let object: Grabbable | undefined;
  let held = createPose();
  let offered = true;
  let time = 0;

  function step(): void {
    time += FRAME;
    interaction.update({ time, [side]: input });
  }

  return {
    model,
    setSubject(subject) {
      object?.remove();
      object = interaction.add({ shape: subject.shape });
      model.clear().add(subject.copy());
    },
    hold(grip) {
      if (!object) return;
      offered = (grip.hand ?? side) === side;
      held = poseFor(grip, side);
      hand.release('cancel');
      object.gripPoints = [{ ...held, hand: side, fingers: grip.fingers }];
      step();
      hand.grab(object);
    },
    place(pose, by) {
      if (by === 'model') composePoses(input, pose, held);
      else copyPose(input, pose);
      for (let frame = 0; frame < FRAMES_PER_PICTURE; frame++) step();
      skin.update();
      skin.object.visible &&= offered;
      object?.getPose(drawn);
      model.position.fromArray(drawn.position);
      model.quaternion.fromArray(drawn.orientation);
    },
    capture() {
      for (let frame = 0; frame < SETTLING_FRAMES; frame++) {
        step();
        modelOf(hand).getJoints([]);
      }
      return captureGrip(hand, object, { mirrored: false });
    },
  };
}
