import type { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import type { RigidBody, World } from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { createInteraction, type Vec3 } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { describe, expect, test, vi } from 'vitest';
import { havok } from '../support/havok.js';
import { oldRapier, rapier } from '../support/rapier.js';
import { type BodyOptions, box, createScene, type Scene, sphere } from '../support/worlds.js';
import { engines, floor, throwWith, wall } from './support.js';

/** Balls that all move at one velocity, well away from the hand. */
function addCrowd(scene: Scene, count: number, velocity: Vec3, options: Partial<BodyOptions> = {}) {
  return Array.from({ length: count }, (_, i) => {
    const position: Vec3 = [3 + 0.1 * (i % 12), 2, 0.1 * Math.floor(i / 12)];
    const ball = scene.addGrabbable({ shape: sphere(0.03), position, ...options });
    ball.setVelocity(velocity);
    return ball;
  });
}

describe.each(engines)('in a crowd of awake bodies, on $name', (engine) => {
  function createCrowdedScene(options = {}) {
    const scene = createScene(engine, { gravity: 0, ...options });
    const crowd = addCrowd(scene, 120, [0.5, 0, 0]);
    scene.run(0.05);
    return { scene, crowd };
  }

  test('a ball is caught', () => {
    const { scene, crowd } = createCrowdedScene();
    const [ball] = crowd;
    scene.world.physics.setPose(ball.body, { position: [0, 1, -2], orientation: [0, 0, 0, 1] });
    ball.setVelocity([0, 0, 8]);
    scene.run(0.4, (time) => {
      scene.hand.trigger = time > 0.17 ? 1 : 0;
    });
    expect(scene.interaction.player.right.held).toBe(ball.object);
  });

  test('a slow ball is hovered in the same frames as without the crowd, and one that the engine moves at once', () => {
    const [alone, crowded] = [0, 120].map((count) => {
      const scene = createScene(engine, { gravity: 0, settings: { palm: false } });
      addCrowd(scene, count, [0.5, 0, 0]);
      const ball = scene.addGrabbable({ shape: sphere(0.03), position: [-0.3, 1, 0.02] });
      const hovered: boolean[] = [];
      const look = () => hovered.push(scene.interaction.player.right.hovered === ball.object);
      ball.setVelocity([1, 0, 0]);
      scene.run(0.7, undefined, look);
      scene.world.physics.setPose(ball.body, { position: [0, 1, 0], orientation: [0, 0, 0, 1] });
      scene.run(1 / 90, undefined, look);
      return hovered;
    });
    expect(alone.slice(-2)).toEqual([false, true]);
    expect(crowded).toEqual(alone);
  });

  test('a body is drawn between its steps from the first time that it is asked for', () => {
    const { scene, crowd } = createCrowdedScene({ stepRate: 50, loop: 'stepPhysics' });
    scene.run(0.2, undefined, () => {
      const [watched] = crowd;
      const fresh = crowd.splice(12, 12)[0] ?? watched;
      expect(fresh.drawn().position[0]).toBeCloseTo(watched.drawn().position[0], 4);
    });
  });

  test('a body that strays or is removed from its world is noticed', () => {
    const { scene, crowd } = createCrowdedScene({ bounds: { min: [-5, -5, -5], max: [4.2, 5, 5] } });
    const strayed = vi.fn();
    scene.interaction.on('stray', strayed);
    crowd[11].object.configure({ respawn: true });
    const last = crowd[0].pose().position;
    crowd[0].remove();
    scene.run(0.25);
    expect(strayed).toHaveBeenCalledOnce();
    expect(crowd[0].object.removed).toBe(true);
    expect(vec3.distance(crowd[0].drawn().position, last)).toBeLessThan(0.06);
  });

  test('those that fall together ask nothing about their neighbours', () => {
    const scene = createScene(engine);
    scene.frame.right = undefined;
    scene.world.add(floor);
    const crowd = addCrowd(scene, 120, [0, -5, 0]);
    const findContacts = vi.spyOn(scene.world.physics, 'findContacts');
    scene.run(0.4);
    expect(findContacts).not.toHaveBeenCalled();
    for (const ball of crowd) expect(ball.pose().position[1]).toBeCloseTo(0.03, 1);
  });

  test('bouncy ones bounce', () => {
    const scene = createScene(engine, { gravity: 0 });
    scene.world.add({ ...floor, restitution: 0.8 });
    const crowd = addCrowd(scene, 12, [0, -10, 0], { restitution: 0.8 });
    scene.run(0.3);
    for (const ball of crowd) expect(ball.velocity()[1]).toBeGreaterThan(7);
  });
});

describe.each([rapier, oldRapier])("$name's continuous collision detection", (engine) => {
  const predictionOf = ({ body }: { body: unknown }) => (body as RigidBody).softCcdPrediction();

  function createFastCrowd() {
    const scene = createScene(engine, { gravity: 0 });
    const crowd = addCrowd(scene, 14, [9, 0, 0]);
    for (const { body } of crowd) (body as RigidBody).setSoftCcdPrediction(0.125);
    scene.tick();
    expect(predictionOf(crowd[0])).toBeGreaterThan(1);
    return { scene, crowd };
  }

  test('is given back when a body slows, is removed, or is disposed of', () => {
    const { scene, crowd } = createFastCrowd();
    crowd[0].setVelocity([0, 0, 0]);
    scene.tick();
    crowd[1].object.remove();
    crowd[2].remove();
    expect([crowd[0], crowd[1]].map(predictionOf)).toEqual([0.125, 0.125]);
    expect(predictionOf(crowd[3])).toBeGreaterThan(1);
    scene.interaction.dispose();
    expect(predictionOf(crowd[3])).toBe(0.125);
  });

  test('is left as the app has set it meanwhile', () => {
    const { scene, crowd } = createFastCrowd();
    (crowd[0].body as RigidBody).setSoftCcdPrediction(0.5);
    scene.tick();
    scene.interaction.dispose();
    expect(predictionOf(crowd[0])).toBe(0.5);
  });

  test('stays on until the last of two interactions is done with it', () => {
    const { scene, crowd } = createFastCrowd();
    const second = createInteraction({ physics: rapierPhysics(scene.world.native as World) });
    for (const { body } of crowd) second.add({ body: body as RigidBody });
    second.beforeStep(1 / 90);
    scene.interaction.dispose();
    expect(predictionOf(crowd[0])).toBeGreaterThan(1);
    second.dispose();
    expect(predictionOf(crowd[0])).toBe(0.125);
  });

  test('is not used for a throw', () => {
    const { scene } = createFastCrowd();
    scene.world.add(wall(-4));
    const ball = scene.hold({ shape: sphere(0.03) });
    throwWith(scene, [0, 0, -10]);
    scene.run(0.3, undefined, () => expect(predictionOf(ball)).toBe(0));
    expect(ball.pose().position[2]).toBeGreaterThan(-4);
  });

  test('a kinematic body that is teleported does not move what lies beyond it', () => {
    const scene = createScene(engine, { gravity: 0 });
    const world = scene.world.native as World;
    const capsule = world.createRigidBody(engine.RAPIER.RigidBodyDesc.kinematicPositionBased());
    world.createCollider(engine.RAPIER.ColliderDesc.capsule(0.6, 0.3), capsule);
    const ball = scene.addGrabbable({ shape: sphere(0.03), position: [6, 0, 0] });
    scene.run(0.05);
    capsule.setNextKinematicTranslation({ x: 4, y: 0, z: 0 });
    scene.run(0.05);
    expect(ball.pose().position).toEqual([6, 0, 0]);
  });
});

test("a thin box on Havok keeps its mass and material, and its shape's setters go on working", () => {
  const scene = createScene(havok);
  scene.world.add(floor);
  const die = scene.world.add({ shape: box(0.016), position: [2, 0.1, 0], mass: 0.005, restitution: 0.8 });
  const body = die.body as PhysicsBody;
  const before = body.getMassProperties();
  const { solid } = scene.interaction.add({ body });
  expect(solid.shape).toEqual({ type: 'box', halfExtents: [0, 0, 0].map(() => expect.closeTo(0.008, 4)) });
  expect(body.getMassProperties()).toEqual(before);
  scene.run(0.2);
  expect(die.velocity()[1]).toBeGreaterThan(0.2);
  if (body.shape) body.shape.filterCollideMask = 0;
  // Havok filters a pair only as it meets.
  scene.world.physics.setPose(body, { position: [2, 3, 0], orientation: [0, 0, 0, 1] });
  scene.run(1);
  expect(die.pose().position[1]).toBeLessThan(-0.1);
});
