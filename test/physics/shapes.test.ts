import type RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { createInteraction, modelOf, type Shape, type Vec3 } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { describe, expect, test } from 'vitest';
import { oldRapier, rapier } from '../support/rapier.js';
import { box, boxMesh, createScene, sphere } from '../support/worlds.js';
import { engines, turn } from './support.js';

const REACH = 0.1;
const DIRECTIONS: Vec3[] = [
  [1, 0, 0],
  [0, 1, 0],
  [0, -1, 0],
  [0, 0, 1],
  [0, 0, -1],
  [0.48, 0.6, 0.64],
  [-0.6, 0.64, -0.48],
];

/** How far from the origin, along a direction, a hand first hovers over the only object. */
function findReach(interaction: ReturnType<typeof createInteraction>, direction: Vec3, clock: { time: number }) {
  for (let distance = 0.5; distance > 0; distance -= 0.001) {
    clock.time += 0.05;
    const position = vec3.scale([0, 0, 0], direction, distance) as Vec3;
    for (let i = 0; i < (distance === 0.5 ? 3 : 1); i++) {
      interaction.update({ time: clock.time + i / 90, right: { position, orientation: [0, 0, 0, 1] } });
    }
    if (interaction.player.right.hovered) return distance;
  }
  return 0;
}

const WEDGE = [0.1, 0, 0, -0.05, 0.12, 0.02, -0.05, -0.06, 0.15, -0.05, -0.06, -0.04];
const SHAPES: Record<string, Shape> = {
  sphere: sphere(0.05),
  box: box(0.1, 0.2, 0.04),
  capsule: { type: 'capsule', radius: 0.03, halfHeight: 0.1 },
  cylinder: { type: 'cylinder', radius: 0.04, halfHeight: 0.1 },
  hull: { type: 'hull', points: WEDGE },
  compound: {
    type: 'compound',
    parts: [
      { shape: box(0.04, 0.3, 0.06), pose: { position: [0, 0, 0.05], orientation: turn([1, 0, 0], 0.5) } },
      { shape: sphere(0.05), pose: { position: [0.05, 0, -0.1], orientation: [0, 0, 0, 1] } },
    ],
  },
};

describe.each(engines)('the shape of a body, on $name', (engine) => {
  test.each(Object.keys(SHAPES))('is where its %s is', (name) => {
    const orientation = turn([0, 0.6, 0.8], 0.7);
    const scene = createScene(engine, { settings: { palm: false } });
    scene.addGrabbable({ shape: SHAPES[name], orientation, type: 'fixed' });
    const plain = createInteraction();
    plain.add({ shape: SHAPES[name], pose: { position: [0, 0, 0], orientation } });
    const clock = { time: 0 };
    for (const direction of DIRECTIONS) {
      const expected = findReach(plain, direction, clock);
      expect(expected).toBeGreaterThan(REACH);
      // Havok rounds the corners of a container's parts.
      expect(Math.abs(findReach(scene.interaction, direction, clock) - expected)).toBeLessThan(
        name === 'compound' ? 0.012 : 0.003,
      );
    }
  });

  test.each([0.02, 0.04])('is what the fingers close on, for a bottle of radius %f', (radius) => {
    const scene = createScene(engine);
    const model = modelOf(scene.interaction.player.right);
    const bottle = scene.hold({
      shape: { type: 'cylinder', radius, halfHeight: 0.1 },
      orientation: turn([1, 0, 0], Math.PI / 2),
    });
    scene.run(0.4, undefined, () => model.getJoints([]));
    const [x, y] = bottle.drawn().position;
    const joints = model.getJoints([]);
    for (const tip of [9, 14, 19]) {
      const gap = Math.hypot(joints[3 * tip] - x, joints[3 * tip + 1] - y) - radius;
      expect(gap).toBeGreaterThan(0);
      expect(gap).toBeLessThan(0.02);
    }
  });
});

describe.each([rapier, oldRapier])(
  "Rapier's other colliders, on $name",
  ({ RAPIER: { ColliderDesc, RigidBodyDesc, World } }) => {
    const { vertices, indices } = boxMesh(box(0.1, 0.2, 0.06));
    const colliders: Record<string, () => RAPIER.ColliderDesc | null> = {
      cone: () => ColliderDesc.cone(0.1, 0.08),
      roundCone: () => ColliderDesc.roundCone(0.1, 0.08, 0.005),
      roundCuboid: () => ColliderDesc.roundCuboid(0.05, 0.1, 0.02, 0.008),
      roundCylinder: () => ColliderDesc.roundCylinder(0.1, 0.04, 0.008),
      roundConvexHull: () => ColliderDesc.roundConvexHull(new Float32Array(WEDGE), 0.02),
      trimesh: () => ColliderDesc.trimesh(new Float32Array(vertices), new Uint32Array(indices)),
      offset: () =>
        ColliderDesc.capsule(0.1, 0.03).setTranslation(0.02, 0.03, 0).setRotation({ x: 0.6, y: 0, z: 0, w: 0.8 }),
    };
    if (ColliderDesc.compound) {
      const shapes = [ColliderDesc.ball(0.05).shape, ColliderDesc.cone(0.1, 0.05).shape];
      const turns = [0, 0.6].map((x) => ({ x, y: 0, z: 0, w: Math.sqrt(1 - x * x) }));
      colliders.compound = () =>
        ColliderDesc.compound(
          shapes,
          [0.08, -0.03].map((x) => ({ x, y: 0, z: 0 })),
          turns,
        );
    }

    test.each(Object.keys(colliders))('%s is reached where Rapier says that it is', (name) => {
      const world = new World({ x: 0, y: 0, z: 0 });
      const body = world.createRigidBody(RigidBodyDesc.dynamic());
      const collider = world.createCollider(colliders[name]() as RAPIER.ColliderDesc, body);
      world.createCollider(ColliderDesc.ball(0.3).setSensor(true), body);
      const interaction = createInteraction({ physics: rapierPhysics(world), settings: { palm: false } });
      interaction.add({ body });
      const clock = { time: 0 };
      for (const direction of DIRECTIONS) {
        const [x, y, z] = vec3.scale([0, 0, 0], direction, findReach(interaction, direction, clock));
        const { point } = collider.projectPoint({ x, y, z }, true) as RAPIER.PointProjection;
        expect(Math.abs(Math.hypot(point.x - x, point.y - y, point.z - z) - REACH)).toBeLessThan(0.007);
      }
    });
  },
);
