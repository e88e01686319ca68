import { Group, MathUtils, Vector3 } from 'three';
import { createLabel } from '../../stage/label.js';
import type { Stage } from '../../stage/scene.js';
import { theme } from '../theme.js';
import { type Surface, toLocal, type Widget } from './surface.js';

const BEARING = MathUtils.degToRad(55);
const DISTANCE = 0.6;
const BELOW_EYES = 0.12;
/** It stays put until the player has moved this many metres, or turned this far from it. */
const LEASH = { distance: 0.5, angle: MathUtils.degToRad(110) };

export interface Opener extends Surface {
  /** Where the button floats, facing the player. The panel opens there too. */
  anchor: Group;
  /** Keeps it in reach at the player's left. `now` moves it there however near it is. */
  follow(now: boolean): void;
  setStatus(status: string): void;
}

/** The small button that opens Labs in a headset. */
export function createOpener(stage: Stage, open: () => void): Opener {
  const label = createLabel('Labs', { size: 0.03, color: theme.text, background: theme.panel, heading: true });
  label.name = 'Open Labs';
  const anchor = new Group().add(label);
  anchor.visible = false;
  anchor.rotation.order = 'YXZ';
  stage.rig.add(anchor);

  const widget: Widget = { press: open, across: () => 0 };
  const head = stage.camera.position;
  const placedAt = new Vector3();
  const gaze = new Vector3();
  return {
    object: label,
    anchor,
    dwell: 250,
    covers(point) {
      const { x, y } = toLocal(label, point);
      const { width, height } = label.geometry.parameters;
      return Math.abs(x) < 0.6 * width && Math.abs(y) < 0.6 * height;
    },
    widgetAt: () => widget,
    follow(now) {
      gaze.set(0, 0, -1).applyQuaternion(stage.camera.quaternion);
      const heading = Math.atan2(-gaze.x, -gaze.z);
      const inSight = Math.cos(heading - anchor.rotation.y) > Math.cos(LEASH.angle);
      if (!now && inSight && head.distanceTo(placedAt) < LEASH.distance) return;
      placedAt.copy(head);
      anchor.rotation.set(-Math.atan2(BELOW_EYES, DISTANCE), heading + BEARING, 0);
      anchor.position.copy(head);
      anchor.translateZ(-DISTANCE);
    },
    setStatus: (status) => label.setText(status ? `Labs\n${status}` : 'Labs'),
  };
}
