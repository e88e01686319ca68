import { captureGrip, createPose, type Grabbable, type GripPoint, type Hand, type Side } from 'handfeel';
import { Group, type Object3D, Vector3 } from 'three';
import { SIDES } from '../../common/sides.js';
import { createLabel } from '../../stage/label.js';
import type { Stage } from '../../stage/scene.js';
import { curledBy, FINGERS } from './grips.js';
import { addPushButton } from './push-button.js';
import type { Subject } from './subject.js';
import type { Workshop } from './workshop.js';

/** In the rig's space: the middle of the model, and of the buttons' top row. */
const MODEL_AT = new Vector3(0, 1.25, -0.38);
const BUTTONS_AT = new Vector3(0, 1.02, -0.42);
/** Straight down, since a nearer row would be brushed on the way to the one behind. */
const NEXT_ROW = new Vector3(0, -0.07, 0);
/** Metres from the model within which an empty hand counts as posed on it. */
const NEAR = 0.1;
const CURL_STEP = 0.05;
const HINTS = {
  placing: 'Hold the model as it should be held,\nand press Keep with your other hand.',
  trying: 'Take the model with either hand.\nIt comes to the nearest grip.',
};

/** The model within reach and the buttons beneath it. Returns the function that shows or hides them. */
export function createHeadsetEditor(stage: Stage, parent: Object3D, workshop: Workshop, close: () => void) {
  const { hands, rig, notify } = stage;
  const { draft } = workshop;
  const root = new Group();
  parent.add(root);
  let live: { subject: Subject; object: Object3D; grabbable: Grabbable } | undefined;
  let trying = false;
  let finger = 0;

  function capture(pressing: Side | undefined): GripPoint | undefined {
    if (!live) return undefined;
    const { object, subject, grabbable } = live;
    const middle = object.localToWorld(subject.center.clone());
    const isNear = (hand: Hand) =>
      middle.distanceTo(new Vector3(...hand.getPose(createPose()).position)) < subject.length / 2 + NEAR;
    const others = SIDES.map((side) => hands.player[side]).filter((hand) => hand.side !== pressing && hand.tracked);
    const hand = others.find(({ held }) => held === grabbable) ?? others.find(isNear);
    if (hand) return captureGrip(hand, grabbable, { mirrored: false });
    notify('Put your other hand on the model first.');
    return undefined;
  }

  function keep(pressing: Side | undefined, adding: boolean): void {
    const pose = capture(pressing);
    if (!pose) return;
    if (adding) draft.add({ position: pose.position }, pose);
    workshop.keep(pose, pose);
    notify(`Kept as grip ${draft.state.selected + 1}. Leave VR to copy or save it.`);
  }

  const curl = (amount: number) => workshop.editFingers((fingers) => curledBy(fingers, FINGERS[finger], amount));
  const actions: Record<string, (hand: Side | undefined) => void> = {
    Keep: (hand) => keep(hand, false),
    Add: (hand) => keep(hand, true),
    Next: () => draft.select((draft.state.selected + 1) % draft.state.grips.length),
    Undo: () => draft.undo(),
    Try() {
      trying = !trying;
      refresh();
    },
    Finger() {
      finger = (finger + 1) % FINGERS.length;
      refresh();
    },
    Open: () => curl(-CURL_STEP),
    Close: () => curl(CURL_STEP),
    Back: close,
  };
  const buttons = Object.entries(actions).map(([name, action], i) => {
    const at = rig.localToWorld(
      new Vector3(0.13 * ((i % 5) - 2), 0, 0).addScaledVector(NEXT_ROW, Math.floor(i / 5)).add(BUTTONS_AT),
    );
    return { name, ...addPushButton(stage, root, name, at.toArray(), action) };
  });
  const sign = createLabel('', { size: 0.028, heading: true });
  rig.localToWorld(sign.position.set(0.42, 1.3, -0.5));
  sign.rotation.y = -0.6;
  root.add(sign);

  function showModel(subject: Subject | undefined): void {
    if (subject === live?.subject) return;
    live?.grabbable.remove();
    live?.object.removeFromParent();
    live = undefined;
    if (!subject) return;
    const object = Object.assign(subject.copy(), { name: 'Edited model' });
    rig.localToWorld(object.position.copy(MODEL_AT).sub(subject.center));
    root.add(object);
    live = { subject, object, grabbable: hands.add(object, { shape: subject.shape }) };
  }

  function refresh(): void {
    showModel(root.visible ? workshop.subject : undefined);
    for (const { grabbable } of buttons) grabbable.enabled = root.visible;
    if (!live) return;
    const { grips, selected } = draft.state;
    live.grabbable.gripPoints = trying ? [...grips] : [];
    sign.setText(`Grip ${selected + 1} of ${grips.length}\n${HINTS[trying ? 'trying' : 'placing']}`);
    const captions: Record<string, string> = { Try: trying ? 'Edit' : 'Try', Finger: FINGERS[finger] };
    for (const { name, label } of buttons) label.setText(captions[name] ?? name);
  }

  draft.onChange(refresh);
  return (shown: boolean): void => {
    root.visible = shown;
    refresh();
  };
}
