import { type ColliderDesc, init, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import type { Shape } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import type { BufferGeometry } from 'three';
import { model } from '../../playground/src/stage/model.js';
import { bubbleGun, mallet, mug, pole, torch } from '../../playground/src/workbench/tools.js';
import type { Thing } from './grasping.js';

await init();

function shapeOf(colliders: ColliderDesc[]): Shape {
  const world = new World({ x: 0, y: 0, z: 0 });
  const body = world.createRigidBody(RigidBodyDesc.dynamic());
  for (const collider of colliders) world.createCollider(collider, body);
  return rapierPhysics(world).getShape(body);
}

/** The workbench's tools by name, as hands meet them and as they are drawn. */
export const TOOLS: Record<string, Thing & { geometry: BufferGeometry }> = Object.fromEntries(
  [pole(), mallet(), mug(), torch(), bubbleGun()].map(({ name, colliders, parts, gripPoints }) => [
    name,
    {
      shape: shapeOf(colliders),
      gripPoints,
      geometry: model(parts).geometry,
      at: gripPoints?.[0].position ?? [0.2, 0.01, 0.02],
    },
  ]),
);
