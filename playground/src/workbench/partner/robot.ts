import { Group, MathUtils, Object3D, type Vector3 } from 'three';
import { createLabel } from '../../stage/label.js';
import { ball, box, model, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';

export const EYE_HEIGHT = 1.5;
const SPEECH_SECONDS = 2.5;

export interface Robot {
  /** On the ground, facing +Z. */
  root: Group;
  /** What its head turns to. */
  gaze: Vector3;
  /** Shows words over its head: for a moment, or with `lasting` until the next ones. */
  say(words: string, lasting?: boolean): void;
}

const FACING: [number, number, number] = [Math.PI / 2, 0, 0];

/** The partner's floating body and head. Its hands are handfeel's own. */
export function addRobot(stage: Stage): Robot {
  const body = model([
    ball(0.2, palette.cream, { scale: [1, 1.2, 0.85], detail: 2 }),
    rod(0.075, 0.03, palette.teal, { at: [0, 0.03, 0.16], turn: FACING, sides: 14 }),
    ball(0.04, palette.sun, { at: [0, 0.03, 0.17] }),
    rod(0.05, 0.12, palette.slate, { at: [0, -0.27, 0], top: 0.1 }),
    rod(0.005, 0.16, palette.sun, { at: [0, -0.41, 0], top: 0.045, sides: 6 }),
    ...[-1, 1].map((side) => ball(0.06, palette.teal, { at: [side * 0.2, 0.11, 0] })),
  ]);
  const head = model([
    ball(0.19, palette.cream, { scale: [1.2, 0.88, 0.95], detail: 2 }),
    ball(0.15, palette.ink, { at: [0, 0, 0.085], scale: [1.15, 0.72, 0.75], detail: 2 }),
    rod(0.008, 0.12, palette.slate, { at: [0, 0.21, 0], sides: 5 }),
    ball(0.03, palette.coral, { at: [0, 0.28, 0] }),
    ...[-1, 1].flatMap((side) => [
      rod(0.055, 0.05, palette.teal, { at: [side * 0.23, 0, 0], turn: [0, 0, Math.PI / 2] }),
      box([0.036, 0.012, 0.01], '#8ff7ea', { at: [side * 0.015, -0.048, 0.187], turn: [0, 0, side * 0.45] }),
    ]),
  ]);
  const eyes = model([-1, 1].map((side) => ball(0.026, '#8ff7ea', { at: [side * 0.07, 0, 0], scale: [1, 1.35, 0.5] })));
  eyes.position.set(0, 0.012, 0.185);
  body.receiveShadow = head.receiveShadow = eyes.receiveShadow = false;
  const speech = createLabel('', { size: 0.1, heading: true });
  speech.name = 'speech';
  speech.position.y = EYE_HEIGHT + 0.45;
  const root = new Group().add(body, head.add(eyes), speech);
  root.name = 'partner';
  stage.scene.add(root);

  const looker = new Object3D();
  const gaze = root.position.clone();
  let [time, silentAt] = [0, 0];
  stage.onFrame((seconds) => {
    time += seconds;
    body.position.y = EYE_HEIGHT - 0.42 + 0.015 * Math.sin(2.2 * time);
    head.position.y = EYE_HEIGHT + 0.015 * Math.sin(2.2 * time - 0.7);
    head.getWorldPosition(looker.position);
    looker.lookAt(gaze);
    head.quaternion.slerp(looker.quaternion, 1 - Math.exp(-9 * seconds));
    eyes.scale.y = MathUtils.clamp(Math.abs((time % 3.7) - 3.5) / 0.1, 0.1, 1);
    speech.visible = time < silentAt;
  });

  return {
    root,
    gaze,
    say(words, lasting) {
      speech.setText(words);
      silentAt = lasting ? Number.POSITIVE_INFINITY : time + SPEECH_SECONDS;
    },
  };
}
