import fc from 'fast-check';
import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { box, createScene, sphere } from '../support/worlds.js';
import { at, depthIn, engines, floor, kinds, loops, smooth, throwWith, turn, wall } from './support.js';

describe.each(engines)('the bodies of $name', (engine) => {
  test('have their first settings straight after each of 100 drops, throws, hand-overs and breaks', () => {
    const scene = createScene(engine, { rate: 45, gravity: 0 });
    scene.world.add(wall(-0.1));
    scene.interaction.exclude(scene.world.add({ shape: sphere(0.2), position: [3, 1, 0], type: 'kinematic' }).body);
    const left = { ...at(0, 1, 0), trigger: 0 };
    scene.frame.left = left;
    const cube = scene.addGrabbable({ shape: box(0.1), position: [0, 1, 0], damping: 0.3, gravityScale: 0.7 });
    const first = cube.settings();
    // Judged afterwards, as the interaction catches whatever a listener throws.
    const atRelease: unknown[] = [];
    scene.interaction.on('release', ({ kind }) => kind === 'transfer' || atRelease.push(cube.settings()));
    for (let cycle = 0; cycle < 100; cycle++) {
      scene.hand.position = [0, 1, 0];
      scene.run(0.25, () => cube.object.setPose(at(0, 1, 0)));
      scene.hand.trigger = 1;
      scene.run(0.05);
      if (cycle % 4 === 1) throwWith(scene, [0, 0, 3]);
      if (cycle % 4 === 2) scene.run(0.05, () => Object.assign(left, { trigger: 1 }));
      if (cycle % 4 === 3) scene.run(0.25, (time) => vec3.set(scene.hand.position, 0, 1, -2 * time));
      scene.hand.trigger = left.trigger = 0;
      scene.run(0.05);
      expect(cube.settings()).toEqual(first);
    }
    expect(kinds(scene).join()).toBe(Array(25).fill('drop,throw,transfer,drop,break').join());
    expect(atRelease).toEqual(Array(100).fill(first));
  });

  test.each([{ type: 'fixed' }, { type: 'kinematic' }, { asleep: true }] as const)(
    'can be taken with %o, respect walls, and are as they were afterwards',
    (kind) => {
      const scene = createScene(engine, { gravity: 0 });
      scene.world.add(wall(-0.3));
      const first = scene.world.add({ shape: box(0.1), position: [5, 5, 5], ...kind }).settings();
      const cube = scene.hold({ shape: box(0.1), ...kind });
      scene.run(0.5, (time) => vec3.set(scene.hand.position, 0, 1, -0.35 * smooth(time / 0.4)));
      expect(cube.pose().position[2]).toBeCloseTo(-0.25, 2);
      throwWith(scene, [0, 0, 3]);
      expect(cube.settings()).toEqual(first);
      const left = cube.pose().position[2];
      scene.run(0.2);
      expect(cube.pose().position[2] - left).toBeCloseTo('type' in kind ? 0 : 0.6, 1);
    },
  );

  test('stay in a socket against gravity and knocks, and fall when it lets go', () => {
    const scene = createScene(engine);
    const cube = scene.addGrabbable({ shape: box(0.1), position: [1, 1, 0], damping: 0.2 });
    const first = cube.settings();
    const socket = scene.interaction.addSocket({ pose: at(2, 1, -1) });
    socket.insert(cube.object);
    scene.world.add({ shape: sphere(0.05), position: [2, 1.5, -1], mass: 3 });
    scene.run(3);
    expect(cube.pose()).toEqual(cube.drawn());
    expect(vec3.distance(cube.pose().position, [2, 1, -1])).toBeLessThan(1e-4);
    socket.eject();
    expect(cube.settings()).toEqual(first);
    scene.run(0.3);
    expect(cube.pose().position[1]).toBeLessThan(0.7);
  });

  test('return to a place that they rested on, but not into another body', () => {
    const scene = createScene(engine);
    scene.world.add(floor);
    const cube = scene.addGrabbable({ shape: box(0.1), position: [1, 0.05, -1] });
    cube.object.setPose(at(2, 0.05, 0));
    const squatter = scene.world.add({ shape: box(0.1), position: [1.04, 0.05, -1] });
    scene.run(0.1);
    cube.object.respawn();
    scene.run(0.2);
    expect(cube.pose().position[0]).toBeCloseTo(2, 2);
    squatter.remove();
    scene.run(0.2);
    expect(vec3.distance(cube.pose().position, [1, 0.05, -1])).toBeLessThan(0.005);
  });

  test.each([true, false])('behind glass can be taken only with occlusion off (%s)', (occlusion) => {
    const scene = createScene(engine, { gravity: 0, settings: { occlusion } });
    scene.frame.head = at(0, 1.5, 0.3);
    scene.world.add(wall(-0.2));
    scene.interaction.exclude(scene.world.add({ shape: sphere(0.3), position: [0, 1.5, 0.3], type: 'kinematic' }).body);
    const key = scene.addGrabbable({ shape: box(0.04), position: [0, 1, -0.35] });
    const coin = scene.addGrabbable({ shape: box(0.04), position: [0.5, 1, -0.1] });
    const takeAt = (x: number, z: number) => {
      scene.hand.trigger = 0;
      scene.run(0.4, () => vec3.lerp(scene.hand.position, scene.hand.position, [x, 1, z], 0.15));
      scene.hand.trigger = 1;
      scene.run(0.05);
      return scene.interaction.player.right.held;
    };
    expect(takeAt(0.5, -0.05)).toBe(coin.object);
    expect(takeAt(0, -0.3)).toBe(occlusion ? undefined : key.object);
  });

  test.each(['hovered', 'held', 'grabbed', 'thrown', 'socketed'])(
    'can be removed from the world while %s',
    (moment) => {
      const scene = createScene(engine, { gravity: 0 });
      const torso = scene.world.add({ shape: sphere(0.2), position: [0, 1, 0.2], type: 'kinematic' });
      scene.interaction.exclude(torso.body);
      const ball = scene.addGrabbable({ shape: sphere(0.04), position: [0, 1, -0.05] });
      const stop = scene.interaction.on('grab', () => moment === 'grabbed' && ball.remove());
      scene.run(0.05);
      if (moment === 'socketed') scene.interaction.addSocket({ pose: at(0, 1, -0.05) }).insert(ball.object);
      else if (moment !== 'hovered') scene.run(0.05, () => Object.assign(scene.hand, { trigger: 1 }));
      if (moment === 'thrown') throwWith(scene, [0, 0, -5]);
      if (moment !== 'grabbed') ball.remove();
      torso.remove();
      scene.interaction.beforeStep(1 / 90);
      scene.world.step();
      stop();
      scene.hand.trigger = 0;
      scene.run(0.1);
      expect(kinds(scene)).toEqual({ held: ['cancel'], grabbed: ['cancel'], thrown: ['throw'] }[moment] ?? []);
      const next = scene.hold({ shape: sphere(0.04) });
      throwWith(scene, [2, 0, 0]);
      expect(next.velocity()[0]).toBeCloseTo(2, 1);
    },
  );

  test('are all that is left after dispose, with their first settings', () => {
    const scene = createScene(engine);
    const torso = scene.world.add({ shape: sphere(0.2), position: [0, 1, 0], type: 'kinematic' });
    const twin = scene.world.add({ shape: box(0.1), position: [5, 5, 5] });
    const first = [torso.settings(), twin.settings()];
    scene.interaction.exclude(torso.body);
    scene.frame.left = at(-1, 1, 0);
    const cube = scene.hold({ shape: box(0.1) });
    expect(scene.world.countBodies()).toBe(5);
    scene.interaction.dispose();
    expect(scene.world.countBodies()).toBe(3);
    expect([torso.settings(), cube.settings()]).toEqual(first);
  });

  test('may go with their whole world before the hands do', () => {
    const scene = createScene(engine);
    scene.frame.left = at(-1, 1, 0);
    scene.interaction.exclude(scene.world.add(floor).body);
    scene.hold({ shape: box(0.1) });
    scene.world.dispose();
    scene.interaction.dispose();
    expect(kinds(scene)).toEqual(['cancel']);
  });

  test('never enter a wall, whatever the hand that holds them does', () => {
    const number = (most: number) => fc.integer({ min: -100, max: 100 }).map((value) => (value * most) / 100);
    const size = fc.integer({ min: 3, max: 40 }).map((centimetres) => centimetres / 100);
    const stroke = fc.tuple(number(0.3), number(0.4), number(3), fc.constantFrom(0.05, 0.2));
    const property = fc.property(
      fc.tuple(size, size, size),
      fc.constantFrom(0.01, 0.5, 4),
      fc.constantFrom(...loops),
      fc.array(stroke, { minLength: 3, maxLength: 5 }),
      (sizes, mass, loop, strokes) => {
        const scene = createScene(engine, { ...loop, settings: { breakForce: 2000 } });
        scene.world.add(wall(-0.3));
        const thing = scene.hold({ shape: box(...sizes), mass });
        let [x, z, angle] = [0, 0, 0];
        for (const [toX, toZ, toAngle, seconds] of strokes) {
          const move = (time: number) => {
            const share = smooth(time / seconds);
            scene.hand.position = [x + (toX - x) * share, 1, z + (toZ - 0.3 - z) * share];
            scene.hand.orientation = turn([0.48, 0.6, 0.64], angle + (toAngle - angle) * share);
          };
          scene.run(seconds + 0.03, move, () => {
            expect(depthIn(-0.3, thing.drawn(), sizes)).toBeLessThan(0.005);
            expect(depthIn(-0.3, thing.pose(), sizes)).toBeLessThan(0.015);
          });
          [x, z, angle] = [toX, toZ - 0.3, toAngle];
        }
        scene.world.dispose();
      },
    );
    fc.assert(property, { seed: 29, numRuns: 25, endOnFailure: true, includeErrorInReport: true });
  });
});
