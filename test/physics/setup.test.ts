import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsBody } from '@babylonjs/core/Physics/v2/physicsBody.js';
import { Scene } from '@babylonjs/core/scene.js';
import type RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { createInteraction } from 'handfeel';
import { havokPhysics } from 'handfeel/babylon';
import { rapierPhysics } from 'handfeel/rapier';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { havok } from '../support/havok.js';
import { oldRapier, rapier } from '../support/rapier.js';
import { box, createScene, sphere } from '../support/worlds.js';
import { engines, kinds, throwWith, wall } from './support.js';

afterEach(() => vi.restoreAllMocks());

describe.each(engines)('a mistake in setting up $name', (engine) => {
  test('with the body names the remedy, and leaves the world working', () => {
    const scene = createScene(engine);
    const removed = scene.world.add({ shape: sphere(0.1) });
    removed.remove();
    const foreign = createScene(engine).world.add({ shape: sphere(0.1) });
    scene.world.add({ shape: sphere(0.1), position: [5, 5, 5] });
    for (const body of [removed.body, foreign.body, {}, null, 7]) {
      expect(() => scene.interaction.add({ body })).toThrow(/`body` must be a (Rigid|Physics)Body/);
      expect(() => scene.interaction.exclude(body)).toThrow(/body of the same physics world/);
    }
    expect(scene.hold({ shape: sphere(0.05) }).object.heldBy).toHaveLength(1);
  });

  test.each([16.7, Number.NaN, -1, undefined])('with a step of %s names the unit', (seconds) => {
    expect(() => createScene(engine).interaction.beforeStep(seconds as number)).toThrow(/in seconds, such as 1 \/ 60/);
  });

  test.each(['neither', 'beforeStep', 'step', 'both'])('with a loop that calls %s is told once, if at all', (calls) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { interaction, world, frame, hand, addGrabbable, releases } = createScene(engine, { gravity: 0 });
    addGrabbable({ shape: sphere(0.05), position: [0, 1, 0] });
    for (let i = 0; i < 200; i++) {
      frame.time += 1 / 90;
      hand.trigger = i < 5 ? 0 : 1;
      hand.position[0] = Math.max(0, i - 10) / 200;
      interaction.update(frame);
      if (calls === 'beforeStep' || calls === 'both') interaction.beforeStep(1 / 90);
      if (calls === 'step' || calls === 'both') world.step();
    }
    expect(warn.mock.calls).toEqual(calls === 'both' ? [] : [[expect.stringMatching(/stepPhysics\(\).*beforeStep/)]]);
    expect(releases).toEqual([]);
  });
});

describe.each(engines)('stepPhysics on $name', (engine) => {
  test.each(['step', 'beforeStep', 'beforeStep and step'])('warns once if the app also calls %s', (calls) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const scene = createScene(engine, { loop: 'stepPhysics' });
    scene.addGrabbable({ shape: sphere(0.05), position: [2, 1, 0] });
    scene.run(1, undefined, () => {
      if (calls.includes('beforeStep')) scene.interaction.beforeStep(1 / 90);
      if (calls.includes('step')) scene.world.step();
    });
    expect(warn.mock.calls).toEqual([[expect.stringMatching(/stepped twice.*only stepPhysics\(\).*beforeStep/)]]);
  });

  test('does not warn of throws, of bodies that the app moves, or of a change of loop', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const scene = createScene(engine, { loop: 'stepPhysics', stepRate: 60 });
    const { physics } = scene.world;
    const puppet = scene.world.add({ shape: sphere(0.05), position: [2, 1, 0], gravityScale: 0 });
    puppet.setVelocity([1, 0, 0]);
    scene.run(1, (time) => physics.setPose(puppet.body, { position: [2 + time, 1, 0], orientation: [0, 0, 0, 1] }));
    puppet.remove();
    for (let i = 0; i < 3; i++) {
      scene.hold({ shape: sphere(0.04) });
      throwWith(scene, [0, 2, -4]);
      scene.run(0.2);
    }
    for (let i = 0; i < 30; i++) {
      scene.frame.time += 1 / 60;
      scene.interaction.update(scene.frame);
      scene.interaction.beforeStep(1 / 60);
      scene.world.step();
    }
    scene.run(0.3);
    expect(warn).not.toHaveBeenCalled();
  });

  test.each([
    [90, 90],
    [72, 60],
    [45, 120],
  ])('keeps the world in time with frames at %d Hz and steps at %d Hz', (rate, stepRate) => {
    const scene = createScene(engine, { rate, stepRate, loop: 'stepPhysics' });
    const step = vi.spyOn(scene.world.physics, 'step');
    scene.run(2);
    expect(Math.abs(step.mock.calls.length - 2 * stepRate)).toBeLessThanOrEqual(2);
    step.mockClear();
    scene.interaction.stepPhysics();
    expect(step).not.toHaveBeenCalled();
    scene.tick(20);
    expect(step.mock.calls.length).toBeLessThanOrEqual(0.1 * stepRate + 1);
  });
});

describe.each([rapier, oldRapier])('$name', (engine) => {
  const { ColliderDesc, EventQueue, JointData, RigidBodyDesc, World, ActiveEvents } = engine.RAPIER;

  test('must be given as a world, through its adapter, with bodies that have colliders', () => {
    const world = new World({ x: 0, y: -9.81, z: 0 });
    for (const wrong of [undefined, {}, engine.RAPIER]) {
      expect(() => rapierPhysics(wrong as never)).toThrow(/takes a Rapier 3D world/);
    }
    expect(() => createInteraction({ physics: world as never })).toThrow(/pass rapierPhysics\(world\)/);
    const interaction = createInteraction({ physics: rapierPhysics(world) });
    const body = world.createRigidBody(RigidBodyDesc.dynamic());
    expect(() => interaction.add({ body })).toThrow(/no collider; call world.createCollider/);
    const collider = world.createCollider(ColliderDesc.ball(0.1), body);
    expect(() => interaction.add({ body: collider as never })).toThrow(/not a collider/);
    const hinge = JointData.spherical({ x: 0, y: 0, z: 0 }, { x: 0, y: 0, z: 0 });
    world.createMultibodyJoint(hinge, world.createRigidBody(RigidBodyDesc.fixed()), body, true);
    expect(() => interaction.add({ body })).toThrow(/use createImpulseJoint/);
  });

  test('is refused by name if it lacks what came with 0.19', () => {
    const world = new World({ x: 0, y: -9.81, z: 0 });
    const older = Object.create(world, { bodies: { value: { raw: { rbInvPrincipalInertiaSqrt() {} } } } });
    expect(() => rapierPhysics(older)).toThrow(/older than 0\.19.*@react-three\/rapier to 2\.2/);
  });

  /** A ball in a closed hand, and a loop that tells `beforeStep` the frame's time, whatever the world's step is. */
  function holdBall(timestep: number, build: (world: RAPIER.World) => void) {
    const world = new World({ x: 0, y: 0, z: 0 });
    world.timestep = timestep;
    build(world);
    const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(0, 1, 0));
    world.createCollider(
      ColliderDesc.ball(0.05).setActiveEvents(ActiveEvents.COLLISION_EVENTS).setCollisionGroups(0x00010001),
      body,
    );
    const interaction = createInteraction({ physics: rapierPhysics(world) });
    interaction.add({ body });
    const queue = new EventQueue(false);
    const moveDown = (metres: number) => {
      for (let i = 0; i < 60; i++) {
        const y = 1 - metres * Math.min(1, Math.max(0, i - 5) / 30);
        interaction.update({
          time: i / 90,
          right: { position: [0, y, 0], orientation: [0, 0, 0, 1], trigger: i ? 1 : 0 },
        });
        interaction.beforeStep(1 / 90);
        world.step(queue);
      }
    };
    return { body, queue, moveDown, hand: interaction.player.right };
  }

  test.each([1 / 30, 1 / 60, 1 / 240])('holds when its timestep of %f is not what beforeStep is told', (timestep) => {
    const { body, moveDown } = holdBall(timestep, () => {});
    moveDown(0.5);
    expect(body.translation().y).toBeCloseTo(0.5, 2);
  });

  test('reports the touch of a held body to the app, and keeps to collision groups', () => {
    const { body, queue, moveDown } = holdBall(1 / 90, (world) => {
      world.createCollider(ColliderDesc.cuboid(1, 0.01, 1).setTranslation(0, 0.8, 0).setCollisionGroups(0x00020002));
      world.createCollider(ColliderDesc.cuboid(100, 0.5, 100));
    });
    moveDown(0.5);
    const started: boolean[] = [];
    queue.drainCollisionEvents((_a, _b, start) => started.push(start));
    expect(started).toEqual([true]);
    expect(body.translation().y).toBeCloseTo(0.55, 2);
  });

  test('stops a held body on a height field', () => {
    const { body, moveDown, hand } = holdBall(1 / 90, (world) => {
      world.createCollider(
        ColliderDesc.heightfield(4, 4, new Float32Array(25).fill(0.5), { x: 7, y: 1, z: 7 }).setTranslation(
          0.3,
          0,
          0.1,
        ),
      );
    });
    moveDown(0.55);
    expect(body.translation().y).toBeCloseTo(0.55, 2);
    expect(hand.held).toBeDefined();
  });

  test('spends nothing on bodies that sleep, and still notices one that the app moves', () => {
    const scene = createScene(engine, { gravity: 0 });
    const things = Array.from({ length: 300 }, (_, i) =>
      scene.addGrabbable({ shape: box(0.1), position: [i, 0, 5], asleep: true }),
    );
    scene.run(0.1);
    const reads = vi.spyOn(scene.world.physics, 'getPose');
    scene.tick();
    expect(reads.mock.calls.length).toBeLessThan(10);
    (things[100].body as RAPIER.RigidBody).setTranslation({ x: 0, y: 1, z: -0.12 }, true);
    scene.run(0.03);
    expect(scene.interaction.player.right.hovered).toBe(things[100].object);
  });

  test('lets the app stop a thrown body at the moment that it lands', () => {
    const scene = createScene(engine, { gravity: 0 });
    scene.world.add(wall(-1.05));
    const dart = scene.addGrabbable({ shape: sphere(0.03), position: [1, 1, 0], restitution: 1 });
    dart.setVelocity([0, 0, -12]);
    while (dart.pose().position[2] > -1.015) scene.tick();
    expect(dart.object.getVelocity([0, 0, 0])[2]).toBeCloseTo(-12, 2);
    dart.setVelocity([0, 0, 0]);
    scene.run(0.1);
    expect(vec3.length(dart.velocity())).toBe(0);
    expect(kinds(scene)).toEqual([]);
  });
});

test('Havok must be enabled in the scene, and a body must have a shape', () => {
  for (const wrong of [undefined, new Scene(new NullEngine())]) {
    expect(() => havokPhysics(wrong as never)).toThrow(/first call scene.enablePhysics/);
  }
  const { world, interaction } = createScene(havok);
  const scene = (world.add({ shape: sphere(1) }).body as PhysicsBody).transformNode.getScene();
  const body = new PhysicsBody(new TransformNode('bare', scene), 2, false, scene);
  expect(() => interaction.add({ body })).toThrow(/no shape; set body.shape/);
});
