import { createInteraction, type Grabbable, type Pose, type Side, type Touch } from 'handfeel';
import { type Button, button } from 'handfeel/behaviors';
import { createXRInput } from 'handfeel/webxr';
import { Matrix4, Quaternion, Vector3 } from 'three';
import type { Stage } from '../../stage/scene.js';
import type { Surface, Widget } from './surface.js';

// In metres.
const TRAVEL = 0.004;
const THICKNESS = 0.002;

interface Key {
  object: Grabbable;
  behavior: Button;
  /** The widget's place under the rig, when the key was made. */
  placed: Matrix4;
  /** The latest fingertip on it, in the world. */
  tip: Vector3;
  side?: Side;
}

/** A button over each widget on view, for fingertips to press. */
export interface Keys {
  /** The widget that a hand's finger holds down. */
  pressedBy(side: Side): Widget | undefined;
  /** Once in every frame of a session. A hand that is `occupied` presses nothing. */
  update(surface: Surface, occupied: (side: Side) => boolean): void;
}

/** They have an interaction of their own, since a replay takes the place of the live hands in the stage's. */
export function createKeys(stage: Stage): Keys {
  const { xr } = stage.renderer;
  const input = createXRInput();
  const interaction = createInteraction();
  const keys = new Map<Widget, Key>();
  const [matrix, toRig] = [new Matrix4(), new Matrix4()];
  // Closing a hand is left to the rays.
  interaction.player.character = { close() {} };
  interaction.on('haptic', ({ hand, intensity, duration }) => stage.hands.pulse(hand, intensity, duration));

  function addKey(widget: Widget, placed: Matrix4): void {
    const [position, turn, size, tip] = [new Vector3(), new Quaternion(), new Vector3(), new Vector3()];
    placed.decompose(position, turn, size);
    const pose: Pose = { position: position.toArray(), orientation: turn.toArray() };
    const behavior = button({ axis: [0, 0, -1], travel: TRAVEL });
    const { touch } = behavior;
    Object.assign(behavior, {
      // A palm that follows a throw through the panel is no press.
      touchedBy: ['fingertip'],
      touch(touched: Touch) {
        stage.rig.localToWorld(tip.fromArray(touched.position));
        touch?.(touched);
      },
    });
    const halfExtents: Pose['position'] = [size.x / 2, size.y / 2, THICKNESS / 2];
    const object = interaction.add({ shape: { type: 'box', halfExtents }, pose, behavior });
    const key: Key = { object, behavior, placed, tip };
    behavior.on('press', ({ hand }) => {
      key.side = hand;
      widget.press(widget.across(tip));
    });
    keys.set(widget, key);
  }

  function removeKey(widget: Widget): void {
    keys.get(widget)?.object.remove();
    keys.delete(widget);
  }

  function placeKeys({ widgets }: Surface): void {
    toRig.copy(stage.rig.matrixWorld).invert();
    for (const widget of keys.keys()) if (!widgets.includes(widget)) removeKey(widget);
    for (const widget of widgets) {
      const shown = widget.locate(matrix) && matrix.premultiply(toRig).determinant() > 0;
      const placed = keys.get(widget)?.placed.elements;
      if (shown && placed?.every((value, i) => Math.abs(value - matrix.elements[i]) < 1e-4)) continue;
      removeKey(widget);
      if (shown) addKey(widget, matrix.clone());
    }
  }

  return {
    pressedBy(side) {
      for (const [widget, key] of keys) if (key.behavior.pressed && key.side === side) return widget;
      return undefined;
    },
    update(surface, occupied) {
      const [frame, space] = [xr.getFrame(), xr.getReferenceSpace()];
      if (!frame || !space) return;
      placeKeys(surface);
      const live = input.read(performance.now(), frame, space);
      if (occupied('left')) live.left = undefined;
      if (occupied('right')) live.right = undefined;
      interaction.update(live);
      for (const [widget, { behavior, tip }] of keys) if (behavior.pressed) widget.drag?.(widget.across(tip));
    },
  };
}
