import type { Side } from 'handfeel';
import { Object3D, Raycaster, Vector2, type Vector3 } from 'three';
import { TransformControls } from 'three/addons/controls/TransformControls.js';
import type { Stage } from '../../stage/scene.js';
import type { Draft } from './draft.js';
import { poseFor, rounded, sideOf } from './grips.js';
import type { Turntable } from './turntable.js';

/** A press that moves less than this many pixels is a click. */
const CLICK_TRAVEL = 6;
const RADIANS_PER_PIXEL = 0.01;

export interface Dragging {
  /** Whether the gizmo's arrows move the hand, or its rings turn it. */
  setMode(mode: 'translate' | 'rotate'): void;
  /** Once per frame. `active` says whether the editor is on the flat screen. */
  update(active: boolean): void;
}

/** Mouse and touch: a gizmo on the grip, a click on the model for `placeAt`, and a drag elsewhere to turn the view. */
export function createDragging(
  { camera, renderer, scene }: Stage,
  draft: Draft,
  turntable: Turntable,
  placeAt: (side: Side, point: Vector3) => void,
): Dragging {
  const canvas = renderer.domElement;
  const handle = Object.assign(new Object3D(), { name: 'Edited grip' });
  const gizmo = new TransformControls(camera, canvas);
  gizmo.setSpace('local');
  scene.add(gizmo.getHelper());
  let drag = Symbol();
  gizmo.addEventListener('mouseDown', () => {
    drag = Symbol();
  });
  gizmo.addEventListener('objectChange', () => {
    const position = rounded(handle.position.toArray());
    draft.changeGrip(
      gizmo.mode === 'rotate' ? { orientation: rounded(handle.quaternion.toArray()) } : { position },
      drag,
    );
  });

  const raycaster = new Raycaster();
  let listening = false;
  let press: { id: number; side: Side; at: Vector2; travel: number } | undefined;

  function pointOf({ offsetX, offsetY }: PointerEvent): Vector2 {
    return new Vector2((2 * offsetX) / canvas.clientWidth - 1, 1 - (2 * offsetY) / canvas.clientHeight);
  }

  function click(event: PointerEvent, side: Side): void {
    raycaster.setFromCamera(pointOf(event), camera);
    const { model } = turntable.previews[side];
    const [hit] = raycaster.intersectObject(model.children[0]);
    if (hit) placeAt(side, model.worldToLocal(hit.point));
  }

  canvas.addEventListener('pointerdown', (event) => {
    if (!listening || press) return;
    const side = pointOf(event).x < 0 ? 'left' : 'right';
    press = { id: event.pointerId, side, at: new Vector2(event.clientX, event.clientY), travel: 0 };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener('pointermove', ({ pointerId, clientX, clientY }) => {
    if (pointerId !== press?.id) return;
    const [x, y] = [clientX - press.at.x, clientY - press.at.y];
    press.at.set(clientX, clientY);
    press.travel += Math.hypot(x, y);
    if (!gizmo.dragging) turntable.turn(press.side, x * RADIANS_PER_PIXEL, y * RADIANS_PER_PIXEL);
  });
  for (const name of ['pointerup', 'pointercancel'] as const) {
    canvas.addEventListener(name, (event) => {
      if (event.pointerId !== press?.id) return;
      if (name === 'pointerup' && press.travel < CLICK_TRAVEL && !turntable.trying) click(event, press.side);
      press = undefined;
    });
  }

  return {
    setMode: (mode) => gizmo.setMode(mode),
    update(active) {
      listening = active;
      gizmo.enabled = active && !turntable.trying;
      if (!gizmo.enabled) return void gizmo.detach();
      const side = sideOf(draft.grip);
      const { position, orientation } = poseFor(draft.grip, side);
      turntable.previews[side].model.add(handle);
      handle.position.fromArray(position);
      handle.quaternion.fromArray(orientation).normalize();
      // The gizmo's size is a share of the view's height, and a finger needs about the same pixels on any screen.
      gizmo.setSize(Math.min(1.5, 520 / canvas.clientHeight));
      gizmo.attach(handle);
    },
  };
}
