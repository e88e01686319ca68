import { Group, MathUtils, Vector3 } from 'three';
import { createLabel } from '../../stage/label.js';
import type { Stage } from '../../stage/scene.js';
import { theme } from '../theme.js';
import { type Surface, toLocal, type Widget } from './surface.js';

/** To the left of where the player faces, so that the open panel leaves the targets in sight. */
const BEARING = MathUtils.degToRad(49);
export const DISTANCE = 0.6;
const BELOW_EYES = 0.12;
/** It stays put until the player has moved this many metres, sat down or stood up, or turned this far. */
const LEASH = { distance: 0.5, height: 0.3, angle: MathUtils.degToRad(100) };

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
  anchor.name = 'Labs';
  anchor.visible = false;
  stage.rig.add(anchor);

  const size = new Vector3();
  const widget: Widget = {
    press: open,
    across: () => 0,
    locate(out) {
      const { width, height } = label.geometry.parameters;
      label.updateWorldMatrix(true, false);
      out.copy(label.matrixWorld).scale(size.set(width, height, 1));
      return true;
    },
  };
  const head = stage.camera.position;
  const placed = { at: new Vector3(), heading: 0 };
  const gaze = new Vector3();
  return {
    object: label,
    anchor,
    widgets: [widget],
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
      const inSight = Math.cos(heading - placed.heading) > Math.cos(LEASH.angle);
      const inReach = head.distanceTo(placed.at) < LEASH.distance && Math.abs(head.y - placed.at.y) < LEASH.height;
      if (!now && inSight && inReach) return;
      placed.at.copy(head);
      placed.heading = heading;
      anchor.rotation.set(-Math.atan2(BELOW_EYES, DISTANCE), heading + BEARING, 0, 'YXZ');
      anchor.position.copy(head);
      anchor.translateZ(-DISTANCE);
    },
    setStatus: (status) => label.setText(status ? `Labs\n${status}` : 'Labs'),
  };
}
