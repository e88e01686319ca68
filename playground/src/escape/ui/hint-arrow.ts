import { MeshBasicMaterial } from 'three';
import { model, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { STEP_LAYOUTS } from '../layout.js';
import type { Room } from '../room.js';

/** An arrow that bobs over whatever a hint is about. */
export function addHintArrow({ stage, root, puzzle: { state }, isAt }: Room): void {
  const arrow = model([
    rod(0.022, 0.035, palette.teal, { at: [0, 0.018, 0], turn: [Math.PI, 0, 0], top: 0 }),
    rod(0.009, 0.03, '#178f85', { at: [0, 0.05, 0] }),
  ]);
  // Unlit, so that it shows in the dark.
  arrow.material = new MeshBasicMaterial({ vertexColors: true });
  root.add(arrow);
  stage.onFrame(() => {
    const { pointsAt } = STEP_LAYOUTS[state.step];
    arrow.visible = pointsAt !== undefined && state.hint > 0 && isAt(state.step);
    if (pointsAt) arrow.position.fromArray(pointsAt).y += 0.02 * Math.abs(Math.sin(4 * state.seconds));
  });
}
