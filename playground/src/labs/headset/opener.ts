import { Group, MathUtils, Vector3 } from 'three';
import { createLabel } from '../../stage/label.js';
import type { Stage } from '../../stage/scene.js';
import { theme } from '../theme.js';
import { type Surface, toLocal, type Widget } from './surface.js';

/** Degrees to the left of where the player faces. The button keeps further out of the way of play. */
const BEARING = { button: 55, panel: 40 };
const DISTANCE = 0.6;
const BELOW_EYES = 0.12;
/** They stay put until the player has moved this many metres, or turned this far. */
const LEASH = { distance: 0.5, angle: MathUtils.degToRad(100) };

/** A place at arm's length from `parent`, facing it. */
function addPlace(parent: Group, degrees: number): Group {
  const place = new Group();
  place.rotation.set(-Math.atan2(BELOW_EYES, DISTANCE), MathUtils.degToRad(degrees), 0, 'YXZ');
  parent.add(place.translateZ(-DISTANCE));
  return place;
}

export interface Opener extends Surface {
  /** Carries the button and the panel's place. */
  anchor: Group;
  panelPlace: Group;
  /** Keeps it in reach at the player's left. `now` moves it there however near it is. */
  follow(now: boolean): void;
  setStatus(status: string): void;
}

/** The small button that opens Labs in a headset. */
export function createOpener(stage: Stage, open: () => void): Opener {
  const label = createLabel('Labs', { size: 0.03, color: theme.text, background: theme.panel, heading: true });
  label.name = 'Open Labs';
  const anchor = new Group();
  addPlace(anchor, BEARING.button).add(label);
  anchor.name = 'Labs';
  anchor.visible = false;
  stage.rig.add(anchor);

  const widget: Widget = { press: open, across: () => 0 };
  const head = stage.camera.position;
  const gaze = new Vector3();
  return {
    object: label,
    anchor,
    panelPlace: addPlace(anchor, BEARING.panel),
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
      if (!now && inSight && head.distanceTo(anchor.position) < LEASH.distance) return;
      anchor.rotation.y = heading;
      anchor.position.copy(head);
    },
    setStatus: (status) => label.setText(status ? `Labs\n${status}` : 'Labs'),
  };
}
