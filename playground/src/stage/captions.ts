import { Box3, type Object3D } from 'three';
import { distanceFromEye, faceViewer } from './facing.js';
import { createLabel } from './label.js';
import { palette } from './palette.js';
import type { Stage } from './scene.js';

/** Names the thing that the player's hand would take, and says what is special about it. */
export function captionHovers(stage: Stage): void {
  const { hands } = stage;
  const label = createLabel('', { size: 0.03, heading: true, color: palette.cream, background: palette.ink });
  label.material.depthTest = false;
  label.renderOrder = 10;
  stage.scene.add(label);
  const bounds = new Box3();

  stage.onFrame(() => {
    const hovered = hands.player.right.hovered ?? hands.player.left.hovered;
    const object: Object3D | undefined = hovered && hands.objectOf(hovered);
    label.visible = Boolean(object?.name) && hovered?.heldBy.length === 0;
    if (!object || !label.visible) return;
    label.setText([object.name, object.userData.note ?? ''].join('\n').trim());
    bounds.setFromObject(object).getCenter(label.position);
    const distance = Math.max(distanceFromEye(stage, label.position), 0.6);
    label.position.y = bounds.max.y + 0.06 * distance;
    label.scale.setScalar(distance);
    faceViewer(stage, label);
  });
}
