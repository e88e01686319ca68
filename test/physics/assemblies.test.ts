import { quat, vec3 } from 'gl-matrix';
import type { Pose, Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { oldRapier } from '../support/rapier.js';
import { type BodyOptions, box, createScene, type Engine, type JointKind, sphere } from '../support/worlds.js';
import {
  angleBetween,
  at,
  basket,
  floor,
  kinds,
  mainEngines,
  moveBy,
  smooth,
  take,
  throwWith,
  turn,
  wall,
} from './support.js';

const JUMPS: Pose[] = [at(4, 0, -3), { position: [1, 0, 0.3], orientation: turn([0, 1, 0], Math.PI / 2) }];

/** Holds a grip at the hand, with a part jointed to it halfway between the two. */
function holdPair(engine: Engine, kind: JointKind, part: Partial<BodyOptions>, options = {}, gripMass = 0.2) {
  const scene = createScene(engine, options);
  scene.frame.rig = at(0, 0, 0);
  scene.run(0.03);
  const grip = scene.addGrabbable({ shape: box(0.06), position: [0, 1, 0], mass: gripMass });
  const load = scene.world.add({ shape: box(0.1), position: [0, 0.7, 0], ...part });
  const first = grip.settings();
  const middle = vec3.lerp([0, 0, 0], grip.pose().position, load.pose().position, 0.5) as Vec3;
  scene.world.link(grip, load, kind, middle, [0, 0, 1], kind === 'slider' ? [0, 0.05] : undefined);
  take(scene, grip.object);
  const apart = () => vec3.distance(grip.pose().position, load.pose().position);
  return { scene, grip, load, first, apart };
}

describe.each([...mainEngines, oldRapier])('an assembly that is not anchored, on $name', (engine) => {
  test.each(['weld', 'slider', 'ball'] as const)(
    'with a %s joint follows the wrist and comes along on jumps',
    (kind) => {
      const { scene, grip, apart } = holdPair(engine, kind, { mass: 1 });
      scene.run(0.6, (time) => {
        scene.hand.orientation = turn([0, 0, 1], smooth(time / 0.4));
      });
      expect(angleBetween(grip.pose().orientation, scene.hand.orientation)).toBeLessThan(0.06);
      for (const rig of JUMPS) {
        scene.frame.rig = rig;
        scene.run(0.15, undefined, () => {
          expect(vec3.distance(grip.drawn().position, [rig.position[0], 1, rig.position[2]])).toBeLessThan(0.01);
          expect(apart()).toBeLessThan(0.32);
        });
      }
      expect(kinds(scene)).toEqual([]);
    },
  );

  test('is thrown whole, and has its own mass again', () => {
    const { scene, grip, load, first } = holdPair(engine, 'weld', { mass: 1 }, { gravity: 0 });
    scene.interaction.on('beforerelease', (release) => vec3.set(release.velocity, 1, 2, -6));
    throwWith(scene, [0, 0, -3]);
    scene.run(0.05);
    for (const body of [grip, load]) expect(vec3.distance(body.velocity(), [1, 2, -6])).toBeLessThan(0.15);
    expect(grip.settings()).toEqual(first);
  });

  test('can be caught, and put in a socket', () => {
    const scene = createScene(engine, { gravity: 0 });
    const grabs: string[] = [];
    scene.interaction.on('grab', ({ kind }) => grabs.push(kind));
    const grip = scene.addGrabbable({ shape: box(0.06), position: [0, 1, -1] });
    const load = scene.world.add({ shape: box(0.1), position: [0, 1.25, -1], mass: 1 });
    scene.world.link(grip, load, 'weld', [0, 1.1, -1]);
    for (const body of [grip, load]) body.setVelocity([0, 0, 5]);
    scene.run(0.6, (time) => Object.assign(scene.hand, { trigger: time > 0.13 ? 1 : 0 }));
    expect(grabs).toEqual(['catch']);
    const socket = scene.interaction.addSocket({ pose: at(0.1, 1, 0) });
    scene.hand.trigger = 0;
    scene.run(0.3);
    expect(socket.held).toBe(grip.object);
    socket.setPose(at(3, 1, 0));
    scene.tick();
    expect(vec3.distance(load.pose().position, [3, 1.25, 0])).toBeLessThan(0.01);
  });

  test.each([3, 12])('lets a link of 50 g lift and swing %d kg', (mass) => {
    const { scene, grip, load } = holdPair(engine, 'ball', { mass }, {}, 0.05);
    moveBy(scene, [0, 0.6, 0], 0.8);
    scene.run(0.2);
    expect(load.pose().position[1]).toBeCloseTo(1.3, 1);
    expect(vec3.distance(grip.pose().position, scene.hand.position)).toBeLessThan(0.01);
    scene.run(0.8, (time) => {
      scene.hand.position[0] = 0.25 * Math.sin(4 * Math.PI * time);
    });
    expect(kinds(scene)).toEqual([]);
  });

  test('lifts the arm of a heavy ragdoll, and breaks where it cannot lift the rest', () => {
    const { scene, grip, load } = holdPair(engine, 'ball', { mass: 90, shape: box(0.3), position: [0.4, 1, 0] }, {}, 1);
    scene.world.add({ shape: box(0.3, 0.85, 1), type: 'fixed', position: [0.4, 0.425, 0] });
    moveBy(scene, [0.06, 0.14, 0], 0.4);
    expect(vec3.distance(grip.pose().position, scene.hand.position)).toBeLessThan(0.08);
    moveBy(scene, [0.3, 1.2, 0], 1.2);
    expect(kinds(scene)).toEqual(['break']);
    expect(load.pose().position[1]).toBeLessThan(1.3);
  });

  test.each([0.5, 4])('does not take a welded part through a wall at %d m/s', (speed) => {
    const { scene, load } = holdPair(engine, 'weld', { position: [0, 1, -0.25] }, { gravity: 0 });
    scene.world.add(wall(-0.5));
    const move = (time: number) => vec3.set(scene.hand.position, 0, 1, -Math.min(0.6, speed * time));
    scene.run(0.6 / speed + 0.3, move, () => expect(load.pose().position[2]).toBeGreaterThan(-0.48));
    expect(kinds(scene)).toEqual(['break']);
  });

  test('is carried by the first hand while the second works its slide', () => {
    const scene = createScene(engine);
    const left = { ...at(0, 1.1, -0.2), trigger: 0 };
    scene.frame.left = left;
    scene.run(0.03);
    const frame = scene.addGrabbable({ shape: box(0.03, 0.1, 0.05), position: [0, 1, 0], mass: 0.7 });
    const slide = scene.addGrabbable({ shape: box(0.03, 0.03, 0.2), position: [0, 1.1, -0.2] });
    scene.world.link(frame, slide, 'slider', [0, 1.1, 0], [0, 0, 1], [0, 0.06]);
    take(scene, frame.object);
    left.trigger = 1;
    scene.run(0.05);
    scene.run(0.4, (time) => vec3.set(left.position, 0.03 * smooth(time / 0.3), 1.1, -0.2 + 0.05 * smooth(time / 0.3)));
    scene.frame.rig = at(4, 0, 0);
    scene.run(0.2);
    expect(vec3.distance(frame.pose().position, [4, 1, 0])).toBeLessThan(0.01);
    expect(slide.pose().position[2]).toBeCloseTo(-0.15, 1);
    expect(kinds(scene)).toEqual([]);
  });

  test('that is locked upright turns only about the vertical, and comes along on jumps', () => {
    const scene = createScene(engine, { gravity: 0 });
    scene.run(0.03);
    const mug = scene.addGrabbable({ shape: box(0.08), position: [0, 1, -0.05] });
    mug.lockUpright();
    take(scene, mug.object);
    scene.run(0.5, (time) => {
      const share = smooth(time / 0.4);
      quat.multiply(scene.hand.orientation, turn([0, 1, 0], 0.7 * share), turn([1, 0, 0], 1.2 * share));
    });
    expect(angleBetween(mug.pose().orientation, turn([0, 1, 0], 0.7))).toBeLessThan(0.01);
    scene.frame.rig = JUMPS[1];
    scene.run(0.1);
    for (const { position, orientation } of [mug.pose(), mug.drawn()]) {
      expect(angleBetween(orientation, turn([0, 1, 0], 0.7 + Math.PI / 2))).toBeLessThan(0.01);
      expect(vec3.distance(position, [1, 1, 0.3])).toBeCloseTo(0.05, 3);
    }
    expect(kinds(scene)).toEqual([]);
  });

  test('brings its loose contents along on jumps, and leaves what only stands beside it', () => {
    const scene = createScene(engine);
    scene.frame.rig = at(0, 0, 0);
    scene.hand.position = [0.13, 1, -0.5];
    const held = scene.hold({ shape: basket, position: [0, 0.85, -0.5], mass: 1 });
    const places: Vec3[] = [
      [-0.05, 0.88, -0.5],
      [0.04, 0.88, -0.5],
      [0.04, 0.92, -0.5],
    ];
    const cubes = places.map((position, i) =>
      (i ? scene.world.add : scene.addGrabbable)({ shape: box(0.04), position, mass: 0.05 }),
    );
    scene.world.add({ shape: box(0.1), type: 'fixed', position: [-0.2, 0.85, -0.5] });
    const bystander = scene.world.add({ shape: box(0.1), position: [-0.175, 0.95, -0.5] });
    scene.run(0.2);
    cubes.push(scene.world.add({ shape: sphere(0.02), position: [0, 0.97, -0.45], mass: 0.05 }));
    scene.tick();
    for (const rig of JUMPS) {
      scene.frame.rig = rig;
      scene.run(0.3);
      for (const cube of cubes) expect(vec3.distance(cube.pose().position, held.pose().position)).toBeLessThan(0.12);
    }
    expect(vec3.distance(bystander.pose().position, [-0.175, 0.95, -0.5])).toBeLessThan(0.01);
    expect(kinds(scene)).toEqual([]);
  });
});

describe.each(mainEngines)('on $name', (engine) => {
  test('setPose moves a whole assembly, unless the app places each part itself', () => {
    const scene = createScene(engine, { gravity: 0 });
    const [a, b] = [2, 2.2].map((x) => scene.addGrabbable({ shape: box(0.1), position: [x, 1, 0] }));
    scene.world.link(a, b, 'ball', [2.1, 1, 0]);
    a.object.setPose(at(5, 1, 0));
    expect(b.drawn().position[0]).toBeCloseTo(5.2, 4);
    b.object.setPose({ position: [5.1, 1.1, 0], orientation: turn([0, 0, 1], Math.PI / 2) });
    scene.run(0.05);
    expect(vec3.distance(a.pose().position, [5, 1, 0])).toBeLessThan(0.001);
  });

  test('a basket that is thrown takes its contents with it', () => {
    const scene = createScene(engine);
    const held = scene.hold({ shape: basket, position: [0, 0.95, 0], mass: 1 });
    const cube = scene.world.add({ shape: box(0.04), position: [0, 0.98, 0.07], mass: 0.05 });
    scene.interaction.on('beforerelease', (release) => vec3.set(release.velocity, 0, 3, -8));
    throwWith(scene, [0, 0, -1.5], 0.14);
    scene.run(0.2);
    expect(vec3.distance(cube.pose().position, held.pose().position)).toBeLessThan(0.12);
    expect(cube.velocity()[2]).toBeCloseTo(-8, 0);
  });

  test('a part that the app removes in the middle of a hold is forgotten', () => {
    const { scene, grip, load, first } = holdPair(engine, 'ball', { mass: 3 });
    load.remove();
    scene.interaction.beforeStep(1 / 90);
    scene.world.step();
    throwWith(scene, [0, 0, -4]);
    expect(grip.velocity()[2]).toBeCloseTo(-4, 1);
    expect(grip.settings()).toEqual(first);
  });

  test('a door on a dynamic car is anchored, and does not bring the car along', () => {
    const { scene, load } = holdPair(engine, 'hinge', { mass: 1200 }, { gravity: 0 });
    scene.frame.rig = JUMPS[0];
    scene.run(0.1);
    expect(kinds(scene)).toEqual(['cancel']);
    expect(vec3.distance(load.pose().position, [0, 0.7, 0])).toBeLessThan(0.01);
  });

  test('a port that does not list joints treats every jointed body as anchored', () => {
    const released: Engine = {
      name: engine.name,
      createWorld(...options) {
        const world = engine.createWorld(...options);
        const { forEachJoint, getFreeAxes, addBallast, ...physics } = world.physics;
        return { ...world, physics };
      },
    };
    const { scene, grip } = holdPair(released, 'weld', {}, { gravity: 0 });
    scene.world.add(floor);
    moveBy(scene, [0, 0.3, 0], 0.6);
    expect(grip.pose().position[1]).toBeCloseTo(1.3, 1);
    scene.frame.rig = JUMPS[0];
    scene.tick();
    expect(kinds(scene)).toEqual(['cancel']);
  });
});
