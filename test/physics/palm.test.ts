import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { box, createScene, sphere } from '../support/worlds.js';
import { engines, floor, kinds, loops, smooth } from './support.js';

describe.each(engines)('an open palm, on $name', (engine) => {
  test('pushes a box along a table', () => {
    const scene = createScene(engine);
    scene.world.add({ ...floor, position: [0, 0.4, 0] });
    const crate = scene.world.add({ shape: box(0.4, 0.25, 0.4), position: [-0.4, 1.025, 0], mass: 2 });
    scene.run(1.3, (time) => {
      scene.hand.position[0] = -0.6 * smooth(time);
    });
    expect(crate.pose().position[0]).toBeCloseTo(-0.8, 1);
  });

  test.each([3, 8])('bats a ball at %d m/s, whenever in a step they meet', (speed) => {
    for (let phase = 0; phase < 6; phase++) {
      const scene = createScene(engine, { ...loops[phase % 3], gravity: 0 });
      const ball = scene.addGrabbable({ shape: sphere(0.04), position: [-1 - 0.017 * phase, 1, 0], mass: 0.1 });
      scene.run(0.1);
      scene.run(1.4 / speed + 0.05, (time) => {
        scene.hand.position[0] = -speed * (time < 0.05 ? time * time * 10 : time - 0.025);
      });
      expect(-ball.velocity()[0] / speed).toBeGreaterThan(0.8);
      expect(-ball.velocity()[0] / speed).toBeLessThan(1.6);
    }
  });

  test('does not press a thing through the table, nor push one behind a wall', () => {
    const scene = createScene(engine);
    scene.world.add({ shape: box(2, 0.02, 2), type: 'fixed', position: [0, 0.69, 0] });
    const book = scene.world.add({ shape: box(0.3, 0.04, 0.3), position: [0, 0.72, 0] });
    const below = scene.world.add({ shape: box(0.1), position: [0, 0.625, 0], gravityScale: 0 });
    scene.run(1.2, (time) => {
      scene.hand.position[1] = 1 - 0.3 * smooth(time);
    });
    expect(vec3.distance(book.pose().position, [0, 0.72, 0])).toBeLessThan(0.01);
    expect(vec3.length(below.velocity())).toBe(0);
  });

  test('leaves alone what was let go inside it, until the two have parted', () => {
    const scene = createScene(engine, { gravity: 0 });
    const crate = scene.hold({ shape: box(0.4) });
    scene.hand.trigger = 0;
    scene.run(2);
    expect(vec3.distance(crate.pose().position, [0, 1, 0])).toBeLessThan(0.001);
    scene.run(0.6, (time) => {
      scene.hand.position[0] = 0.5 * smooth(time / 0.5);
    });
    expect(vec3.length(crate.velocity())).toBeLessThan(0.001);
    scene.run(0.5, (time) => {
      scene.hand.position[0] = 0.5 - time;
    });
    expect(crate.velocity()[0]).toBeLessThan(-0.8);
  });

  test("the other hand's palm still bats what one hand has just let go", () => {
    const scene = createScene(engine, { gravity: 0 });
    const left = { position: [-0.5, 1, 0], orientation: [0, 0, 0, 1] } as typeof scene.hand;
    scene.frame.left = left;
    const crate = scene.hold({ shape: box(0.4) });
    scene.hand.trigger = 0;
    scene.run(0.2, (time) => {
      left.position[0] = -0.5 + 2 * time;
    });
    expect(crate.velocity()[0]).toBeGreaterThan(1.5);
  });

  test.each([0.05, 0.01])('pushes a box when it has skimmed the table at %f m from the start', (height) => {
    const scene = createScene(engine);
    scene.world.add({ shape: box(3, 0.04, 1), type: 'fixed', position: [0, 0.98 - height, 0] });
    const crate = scene.world.add({ shape: box(0.3), position: [-0.4, 1.15 - height, 0], mass: 1 });
    scene.run(1.3, (time) => {
      scene.hand.position[0] = -0.6 * smooth(time);
    });
    expect(crate.pose().position[0]).toBeCloseTo(-0.75, 1);
  });

  test('pushes a door open', () => {
    const scene = createScene(engine);
    const door = scene.world.add({ shape: box(0.04, 2, 0.8), position: [-0.2, 1, 0.2], mass: 15, damping: 2 });
    scene.world.join(door, 'hinge', [-0.2, 1, 0.6], [0, 1, 0]);
    scene.run(1, (time) => {
      scene.hand.position[0] = -0.5 * smooth(time);
    });
    expect(2 * Math.asin(door.pose().orientation[1])).toBeGreaterThan(0.45);
  });

  test('does not appear inside what is there from the first frame', () => {
    const scene = createScene(engine, { gravity: 0 });
    const crate = scene.world.add({ shape: box(0.4), position: [0.1, 1, 0] });
    scene.run(0.3);
    expect(vec3.distance(crate.pose().position, [0.1, 1, 0])).toBeLessThan(1e-6);
  });

  test('does not sweep things aside on a teleport', () => {
    const scene = createScene(engine, { gravity: 0 });
    const cans = [-1, -2].map((z) => scene.world.add({ shape: box(0.5), position: [0, 1, z] }));
    scene.frame.rig = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
    scene.run(0.2);
    scene.frame.rig.position[2] = -2;
    scene.run(0.3);
    expect(cans.map((can) => vec3.length(can.velocity()))).toEqual([0, 0]);
  });
});

describe.each(engines)("the player's own collider, on $name", (engine) => {
  function createPlayer() {
    const scene = createScene(engine, { gravity: 0 });
    const torso = scene.world.add({
      shape: { type: 'capsule', radius: 0.25, halfHeight: 0.6 },
      position: [0, 1, 0.5],
      mass: 70,
    });
    const first = torso.settings();
    const undo = scene.interaction.exclude(torso.body);
    const moveTo = (z: number) => {
      const from = scene.hand.position[2];
      scene.run(0.5, (time) => {
        scene.hand.position[2] = from + (z - from) * smooth(time / 0.4);
      });
    };
    return { scene, torso, first, undo, moveTo };
  }

  test('is touched by neither a palm nor a held object, until that is undone', () => {
    const { scene, torso, first, undo, moveTo } = createPlayer();
    moveTo(0.5);
    moveTo(0);
    const mug = scene.hold({ shape: box(0.1) });
    moveTo(0.5);
    expect(mug.pose().position[2]).toBeCloseTo(0.5, 3);
    moveTo(0);
    expect(vec3.length(torso.velocity())).toBe(0);
    undo();
    expect(torso.settings()).toEqual(first);
    moveTo(0.3);
    expect(torso.velocity()[2]).toBeGreaterThan(0.01);
  });

  test('does not shoot away what is let go inside it, and is solid to it once they part', () => {
    const { scene, torso, moveTo } = createPlayer();
    const untouched = scene.world.add({ shape: box(0.1), position: [5, 5, 5] }).settings();
    const mug = scene.hold({ shape: box(0.1) });
    moveTo(0.4);
    scene.hand.trigger = 0;
    scene.run(0.5);
    expect(kinds(scene)).toEqual(['drop']);
    expect(vec3.length(mug.velocity()) + vec3.length(torso.velocity())).toBeLessThan(0.01);
    scene.frame.right = undefined;
    mug.setVelocity([0, 0, -1]);
    scene.run(0.5);
    expect(mug.settings()).toEqual(untouched);
    mug.setVelocity([0, 0, 1]);
    scene.run(1);
    expect(mug.pose().position[2]).toBeLessThan(0.25);
  });
});
