import type { Member } from 'handfeel/network';
import { Group, Vector3 } from 'three';
import { createPose } from '../common/pose.js';
import { faceViewer } from '../stage/facing.js';
import { createLabel } from '../stage/label.js';
import { ball, model, rod } from '../stage/model.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import type { Connection } from './connection.js';
import { addShadow } from './lawn.js';
import { colorOf, nameOf } from './party.js';

const pose = createPose();
const gaze = new Vector3();

/** A head, a body and a name. The hands are handfeel's own. Returns a function that removes them. */
function addFigure(stage: Stage, member: Member): () => void {
  const { cream, ink } = palette;
  const color = colorOf(member);
  const head = model([
    ball(0.15, cream, { at: [0, 0, 0.06], detail: 2 }),
    ball(0.155, color, { at: [0, 0.05, 0.08], scale: [1, 0.8, 1], detail: 2 }),
    ball(0.1, color, { at: [0, 0.075, -0.07], scale: [1.1, 0.15, 1] }),
    ball(0.03, palette.coral, { at: [0, -0.07, -0.065], scale: [1.3, 0.5, 0.5] }),
    ...[-1, 1].map((side) => ball(0.02, ink, { at: [side * 0.055, 0, -0.075], scale: [1, 1.4, 0.6] })),
  ]);
  const body = model([
    ball(0.2, color, { at: [0, -0.34, 0.08], scale: [1.1, 0.85, 0.75], detail: 2 }),
    rod(0.05, 0.5, color, { at: [0, -0.63, 0.08], top: 0.205, scale: [1.05, 1, 0.7], sides: 14 }),
  ]);
  const tag = createLabel('', { size: 0.14, columns: 20, color: cream, background: ink });
  tag.position.y = 0.42;
  const root = new Group().add(head, body, tag);
  root.name = `Figure of ${nameOf(member)}`;
  root.visible = false;
  stage.scene.add(root);
  const removeShadow = addShadow(stage, root, 0.25);

  const stop = stage.onFrame(() => {
    tag.setText(member.away ? `${nameOf(member)} (away)` : nameOf(member));
    faceViewer(stage, tag);
    // One who is away stays where they were last seen.
    if (!member.player.getHead(pose)) return;
    root.visible = true;
    root.position.fromArray(pose.position);
    gaze.set(0, 0, -1).applyQuaternion(head.quaternion.fromArray(pose.orientation));
    body.rotation.y = Math.atan2(-gaze.x, -gaze.z);
  });

  return () => {
    stop();
    removeShadow();
    root.removeFromParent();
    for (const { geometry } of [head, body, tag]) geometry.dispose();
    tag.material.map?.dispose();
    tag.material.dispose();
  };
}

/** Draws the other members of the room for as long as they are in it. */
export function addFigures(stage: Stage, connection: Connection): void {
  const removers = new Map<Member, () => void>();
  connection.on('join', ({ member }) => removers.set(member, addFigure(stage, member)));
  connection.on('leave', ({ member }) => {
    removers.get(member)?.();
    removers.delete(member);
  });
}
