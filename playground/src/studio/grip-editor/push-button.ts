import type { Grabbable, Side } from 'handfeel';
import { button } from 'handfeel/behaviors';
import type { Object3D } from 'three';
import { createLabel, type Label } from '../../stage/label.js';
import { box, model, type Triple } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';

/** A button in the scene that faces +Z. A fingertip presses it, and so does a hand that closes on it. */
export function addPushButton(
  { hands }: Stage,
  parent: Object3D,
  name: string,
  at: Triple,
  press: (hand: Side | undefined) => void,
): { cap: Object3D; grabbable: Grabbable; label: Label } {
  const cap = model([box([0.11, 0.05, 0.016], palette.sun)]);
  cap.name = `${name} button`;
  cap.position.set(...at);
  parent.add(cap);
  const behavior = button({ axis: [0, 0, -1], travel: 0.008, grab: true });
  behavior.on('press', ({ hand }) => press(hand));
  const grabbable = hands.add(cap, { behavior });
  const label = createLabel(name, { size: 0.022, background: 'transparent' });
  label.position.z = 0.009;
  cap.add(label);
  return { cap, grabbable, label };
}
