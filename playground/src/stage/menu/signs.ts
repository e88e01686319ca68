import { type Grabbable, type Hand, modelOf } from 'handfeel';
import { type Group, Object3D, Vector3 } from 'three';
import { createPose } from '../../common/pose.js';
import { createLabel, type Label, type LabelOptions } from '../label.js';
import { palette } from '../palette.js';
import type { Stage } from '../scene.js';
import type { Choice } from './menu.js';

/** Seconds before a new sign can be chosen, because the hands are still flailing when a game ends. */
const ARMING = 0.7;
/** Where the index fingertip begins among the joints’ 75 numbers. */
const INDEX_TIP = 9 * 3;
const HALF: [number, number, number] = [0.1, 0.035, 0.02];

export const PLAIN_SIGN: LabelOptions = { size: 0.036, color: palette.cream, background: palette.ink };

/** A button that floats within reach. It is a grabbable, so whatever can catch a baby can choose it. */
export interface Sign {
  label: Label;
  offer(choice: Choice | undefined): void;
  update(seconds: number): void;
}

/** An `eager` sign is also chosen by pointing and squeezing, or by a fingertip's touch. */
export function createSign({ hands }: Stage, parent: Group, style: LabelOptions, eager: boolean): Sign {
  const label = createLabel('', style);
  label.visible = false;
  parent.add(label);
  const object = new Object3D();
  const grabbable: Grabbable = hands.add(object, {
    shape: { type: 'box', halfExtents: HALF },
    settings: { reach: 0.05, distanceGrab: eager },
    enabled: false,
  });
  const pose = createPose();
  const joints: number[] = [];
  const point = new Vector3();
  let choice: Choice | undefined;
  let age = 0;
  let wasTouched = true;

  hands.on('beforegrab', (event) => {
    if (event.object !== object) return;
    event.veto();
    if (event.player === hands.player) choice?.act();
  });

  function touches(hand: Hand): boolean {
    if (!hand.tracked) return false;
    const { x, y, z } = label.worldToLocal(point.fromArray(modelOf(hand).getJoints(joints), INDEX_TIP));
    return Math.abs(x) < HALF[0] && Math.abs(y) < HALF[1] && Math.abs(z) < HALF[2];
  }

  return {
    label,
    offer(next) {
      choice = next;
      if (next?.label === label.name) return;
      age = 0;
      wasTouched = true;
      label.visible = grabbable.enabled = false;
      label.name = next?.label ?? '';
      label.setText(label.name);
    },
    update(seconds) {
      age += seconds;
      label.visible = choice !== undefined && parent.visible;
      grabbable.enabled = label.visible && age > ARMING;
      if (!label.visible) return;
      const { left, right } = hands.player;
      label.scale.setScalar(left.hovered === grabbable || right.hovered === grabbable ? 1.2 : 1);
      label.getWorldPosition(point).toArray(pose.position);
      pose.orientation = label.quaternion.toArray();
      grabbable.setPose(pose);
      const touched = eager && (touches(left) || touches(right));
      if (touched && !wasTouched && grabbable.enabled) choice?.act();
      wasTouched = touched;
    },
  };
}
