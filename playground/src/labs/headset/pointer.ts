import type { Side } from 'handfeel';
import { BoxGeometry, Group, Matrix4, Mesh, MeshBasicMaterial, Ray, SphereGeometry, Vector3 } from 'three';
import type { Stage } from '../../stage/scene.js';
import { theme } from '../theme.js';
import type { Keys } from './keys.js';
import type { Surface, Widget } from './surface.js';

/** A fingertip that is this many metres from the surface takes over from the ray. */
const NEAR = 0.07;
/** The length in metres of a ray that meets nothing. */
const SEARCH_BEAM = 0.3;

/** One hand's ray and cursor. It reads the session itself, because a replay takes the place of the live hands. */
export interface Pointer {
  /** Whether the hand is at the surface, so that closing it is not meant as a grab. */
  readonly engaged: boolean;
  readonly hovered: Widget | undefined;
  /** `selecting`: the trigger is pulled or the fingers pinch. With no source it points at nothing. */
  update(source: XRInputSource | undefined, selecting: boolean, surface: Surface): void;
}

export function createPointer(stage: Stage, side: Side, keys: Keys): Pointer {
  const { xr } = stage.renderer;
  const material = new MeshBasicMaterial({ color: theme.peak, transparent: true, fog: false, toneMapped: false });
  const dot = new Mesh(new SphereGeometry(0.004, 8, 6), material);
  const beam = new Mesh(new BoxGeometry(0.0015, 0.0015, 1).translate(0, 0, 0.5), material);
  const cursor = new Group().add(dot, beam);
  dot.renderOrder = beam.renderOrder = 12;
  cursor.name = 'Labs cursor';
  cursor.visible = false;
  stage.scene.add(cursor);

  const matrix = new Matrix4();
  const ray = new Ray();
  const point = new Vector3();
  const pointer = { engaged: false, hovered: undefined as Widget | undefined, update };
  let pressed: Widget | undefined;
  let wasSelecting = false;
  let aimedSince = Infinity;

  /** Leaves the space's world matrix in `matrix`. */
  function locate(space: XRSpace | undefined): boolean {
    const reference = xr.getReferenceSpace();
    const pose = space && reference && xr.getFrame()?.getPose(space, reference);
    if (pose) matrix.fromArray(pose.transform.matrix).premultiply(stage.rig.matrixWorld);
    return Boolean(pose);
  }

  /** Says whether the fingertip is at the surface, and leaves the nearest point of it in `point`. */
  function isNear(source: XRInputSource, surface: Surface): boolean {
    if (!locate(source.hand?.get('index-finger-tip'))) return false;
    const depth = surface.object.worldToLocal(point.setFromMatrixPosition(matrix)).z;
    surface.object.localToWorld(point.setZ(0));
    return Math.abs(depth) <= NEAR && surface.covers(point);
  }

  /** Says whether the ray meets the front of the surface's plane, and leaves that place in `point`. */
  function aim(source: XRInputSource, surface: Surface): boolean {
    if (!locate(source.targetRaySpace)) return false;
    ray.origin.setFromMatrixPosition(matrix);
    ray.direction.set(0, 0, -1).transformDirection(matrix);
    const depth = surface.object.worldToLocal(point.copy(ray.origin)).z;
    const slope = surface.object.worldToLocal(ray.at(1, point)).z - depth;
    ray.at(-depth / slope, point);
    return depth > 0 && slope < 0;
  }

  function press(surface: Surface): void {
    pressed = surface.widgetAt(point);
    if (!pressed) return;
    pressed.press(pressed.across(point));
    stage.hands.pulse(side, 0.3, 0.02);
  }

  function update(source: XRInputSource | undefined, selecting: boolean, surface: Surface): void {
    const poking = source !== undefined && isNear(source, surface);
    const aiming = source !== undefined && !poking && aim(source, surface);
    const now = performance.now();
    const aimed = aiming && surface.covers(point);
    aimedSince = aimed ? Math.min(aimedSince, now) : Infinity;
    const over = poking || now - aimedSince >= surface.dwell ? surface : undefined;
    const poked = keys.pressedBy(side);
    if (over && selecting && !wasSelecting && !poked) press(over);
    else if (!selecting) pressed = undefined;
    else if (poking || aiming) pressed?.drag?.(pressed.across(point));
    wasSelecting = selecting;

    pointer.engaged = (over ?? pressed ?? poked) !== undefined;
    pointer.hovered = poked ?? pressed ?? over?.widgetAt(point);
    // A replay hides the player's own hands, so their rays are all they have to find the panel with.
    const searching = !over && stage.driven && source !== undefined;
    cursor.visible = over !== undefined || searching;
    beam.visible = !poking;
    cursor.position.copy(searching ? ray.at(SEARCH_BEAM, point) : point);
    if (!cursor.visible || poking) return;
    cursor.lookAt(ray.origin);
    beam.scale.z = point.distanceTo(ray.origin);
  }

  return pointer;
}
