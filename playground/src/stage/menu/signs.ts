import { button } from 'handfeel/behaviors';
import { Group, type Object3D } from 'three';
import { faceOrigin } from '../facing.js';
import { createLabel, type LabelOptions } from '../label.js';
import type { Triple } from '../model.js';
import { palette } from '../palette.js';
import type { Stage } from '../scene.js';
import type { Choice } from './menu.js';

/** Seconds before a new sign can be chosen, because the hands are still flailing when a game ends. */
const ARMING = 0.7;

export const PLAIN_SIGN: LabelOptions = { size: 0.036, color: palette.cream, background: palette.ink };

export interface SignOptions {
  /** Its place in its parent, whose origin is at the player's eyes. It faces those. */
  at: Triple;
  style: LabelOptions;
  /** Whether pointing and squeezing chooses it too. Default true. */
  atDistance?: boolean;
}

/** A button that floats within reach, and is pressed by a touch or by closing a hand on it. */
export interface Sign {
  offer(choice: Choice | undefined): void;
  /** Keeps it from being chosen for a moment. */
  disarm(): void;
  update(seconds: number): void;
}

export function createSign({ hands }: Stage, parent: Object3D, { at, style, atDistance = true }: SignOptions): Sign {
  const label = createLabel('', style);
  label.visible = false;
  const cap = new Group().add(label);
  cap.position.set(...at);
  faceOrigin(cap);
  parent.add(cap);
  const behavior = button({ axis: [0, 0, -1], travel: 0.01, grab: true });
  const grabbable = hands.add(cap, {
    behavior,
    shape: { type: 'box', halfExtents: [0.1, 0.035, 0.005] },
    settings: { reach: 0.065, distanceGrab: atDistance },
    enabled: false,
  });
  let choice: Choice | undefined;
  let age = 0;
  behavior.on('press', ({ player }) => player === hands.player && choice?.act());

  return {
    offer(next) {
      choice = next;
      if (next?.label === label.name) return;
      age = 0;
      label.visible = grabbable.enabled = false;
      label.name = next?.label ?? '';
      label.setText(label.name);
    },
    disarm() {
      age = 0;
    },
    update(seconds) {
      age += seconds;
      label.visible = choice !== undefined && parent.visible;
      grabbable.enabled = label.visible && age > ARMING;
      const { left, right } = hands.player;
      label.scale.setScalar(left.hovered === grabbable || right.hovered === grabbable ? 1.2 : 1);
    },
  };
}
