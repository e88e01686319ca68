import type { ColliderDesc, RigidBody } from '@dimforge/rapier3d-compat';
import type { Grabbable, GripPoint, Settings } from 'handfeel';
import type { Mesh } from 'three';
import { addBody, type BodyOptions } from './bodies.js';
import { model, type Part, type Triple } from './model.js';
import type { Stage } from './scene.js';

/** What something that can be picked up is made of. */
export interface Design extends BodyOptions {
  name: string;
  /** A few words shown with the name when a hand comes near. */
  note?: string;
  mass: number;
  parts: Part[];
  colliders: ColliderDesc[];
  gripPoints?: GripPoint[];
  settings?: Partial<Settings>;
}

export interface StageObject {
  mesh: Mesh;
  body: RigidBody;
  grabbable: Grabbable;
  /** Puts it where it began, at rest and out of any hand. */
  reset(): void;
  remove(): void;
}

/**
 * A grip on a thing modelled upright and facing -Z. At the default `pitch` the fist closes around its Y axis; less
 * leans the fist forward, as on a pistol's handle.
 */
export const gripAt = (position: Triple, pitch = Math.PI / 2): GripPoint => ({
  position,
  orientation: [Math.sin(pitch / 2), 0, 0, Math.cos(pitch / 2)],
});

/** Puts a design in the scene, the world and the hands' reach. It comes back from the floor unless it says not to. */
export function addObject(stage: Stage, design: Design, at: Triple, turn: Triple = [0, 0, 0]): StageObject {
  const { name, note, parts, colliders, gripPoints, settings } = design;
  const mesh = model(parts);
  mesh.name = name;
  mesh.userData.note = note;
  mesh.position.set(...at);
  mesh.rotation.set(...turn);
  const start = { position: at, orientation: mesh.quaternion.toArray() };
  const body = addBody(stage, mesh, colliders, design);
  const grabbable = stage.hands.add(mesh, { body, gripPoints, settings: { respawn: true, ...settings } });
  return {
    mesh,
    body,
    grabbable,
    reset: () => grabbable.setPose(start),
    remove() {
      grabbable.remove();
      stage.world.removeRigidBody(body);
      mesh.removeFromParent();
      mesh.geometry.dispose();
    },
  };
}
