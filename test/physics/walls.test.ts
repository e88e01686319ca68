import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { box, createScene, sphere } from '../support/worlds.js';
import { depthIn, engines, floor, kinds, loops, smooth, turn, wall } from './support.js';
import { leverStick, pushCube } from './trials.js';

function expectCleanBreak(trial: ReturnType<typeof pushCube>, name: string) {
  expect(trial.kinds, name).toEqual(['break']);
  expect(trial.body, name).toBeLessThan(0.005);
  expect(trial.drawn, name).toBeLessThan(0.005);
  expect(trial.leaving, name).toBeLessThan(0.01);
  expect(trial.after, name).toBeLessThan(0.1);
}

describe.each(engines)('a held object against solid things, on $name', (engine) => {
  test('stays out of a wall, tears loose once and is not launched', () => {
    [0.02, 0.05, 0.2].forEach((thickness, i) => {
      [0.2, 0.8, 5].forEach((speed, k) => {
        const loop = loops[(3 * i + k) % loops.length];
        expectCleanBreak(pushCube(engine, loop, speed, wall(-0.3, thickness)), `${thickness} m at ${speed} m/s`);
      });
    });
  });

  test.each([{}, { mesh: true }, { type: 'kinematic' }, { type: 'dynamic', mass: 5000 }] as const)(
    'stays out of a wall with %o, corner first or levered as a 1 m stick',
    (kind) => {
      const obstacle = { ...wall(-0.3), ...kind };
      expectCleanBreak(pushCube(engine, loops[1], 5, obstacle, 0.05, 0.6), 'cube');
      expectCleanBreak(leverStick(engine, loops[0], 1, obstacle), 'slow stick');
      expectCleanBreak(leverStick(engine, loops[1], 0.1, obstacle), 'fast stick');
    },
  );

  test.each([30, 150, 400])('tears loose at a breaking force of %d N, and no sooner', (breakForce) => {
    const scene = createScene(engine, { settings: { breakForce } });
    scene.world.add(wall(-0.05));
    scene.hold({ shape: box(0.1) });
    const depth = breakForce / 750;
    const press = (from: number, to: number) =>
      scene.run(0.6, (time) => {
        scene.hand.position[2] = -depth * (from + (to - from) * smooth(time / 0.4));
      });
    press(0, 0.9);
    expect(kinds(scene)).toEqual([]);
    press(0.9, 1.1);
    expect(kinds(scene)).toEqual(['break']);
  });

  test('rests on a table, flat and still, and slides along it with the hand', () => {
    const scene = createScene(engine, { rate: 72, stepRate: 90 });
    scene.world.add({ ...floor, position: [0, 0.4, 0] });
    const cube = scene.hold({ shape: box(0.06) });
    scene.run(0.4, (time) => {
      scene.hand.position[1] = 1 - 0.15 * smooth(time / 0.3);
    });
    scene.run(
      1,
      (time) => {
        scene.hand.position[0] = smooth(time);
      },
      () => {
        const { position, orientation } = cube.drawn();
        expect(vec3.distance(position, [scene.hand.position[0], 0.93, 0])).toBeLessThan(0.002);
        expect(Math.hypot(...orientation.slice(0, 3))).toBeLessThan(0.01);
      },
    );
    expect(kinds(scene)).toEqual([]);
    expect(cube.pose().position[0]).toBeCloseTo(1, 2);
  });

  test('gives at the wrist when the tip of a stick is pressed on a wall, and comes back', () => {
    const scene = createScene(engine);
    scene.world.add(wall(-0.3));
    const stick = scene.hold({ shape: box(0.02, 1, 0.02), position: [0, 1.45, 0] });
    scene.run(0.4, (time) => {
      scene.hand.orientation = turn([1, 0, 0], -0.6 * smooth(time / 0.3));
    });
    expect(Math.abs(depthIn(-0.3, stick.drawn(), [0.02, 1, 0.02]))).toBeLessThan(0.002);
    expect(vec3.distance(scene.interaction.player.right.getPose(stick.drawn()).position, [0, 1, 0])).toBeLessThan(0.08);
    scene.run(0.4, (time) => {
      scene.hand.orientation = turn([1, 0, 0], -0.6 * (1 - smooth(time / 0.3)));
    });
    expect(vec3.distance(stick.pose().position, [0, 1.45, 0])).toBeLessThan(0.001);
    expect(kinds(scene)).toEqual([]);
  });

  test.each([
    [10, true],
    [100, false],
  ])('pushes a %d kg crate only if that takes less than the breaking force', (mass, moves) => {
    const scene = createScene(engine);
    scene.world.add({ ...floor, position: [0, 0.4, 0] });
    const crate = scene.world.add({ shape: box(0.6, 0.3, 0.6), position: [0, 1.05, -0.5], mass });
    scene.hold({ shape: box(0.06), mass: 0.05 });
    scene.run(1.4, (time) => {
      scene.hand.position[2] = -0.5 * time;
    });
    expect(kinds(scene)).toEqual(moves ? [] : ['break']);
    expect(crate.pose().position[2]).toBeCloseTo(moves ? -1.02 : -0.5, 1);
  });

  test.each([0.5, 4])('does not squeeze a loose thing through a wall at %d m/s', (speed) => {
    const scene = createScene(engine, { gravity: 0 });
    scene.world.add(wall(-0.3));
    const block = scene.world.add({ shape: box(0.2, 0.2, 0.06), position: [0, 1, -0.2], mass: 0.1 });
    const cube = scene.hold({ shape: box(0.1), mass: 0.5 });
    scene.run(0.7 / speed + 0.3, (time) => {
      scene.hand.position[2] = -Math.min(0.7, speed * time);
    });
    expect(kinds(scene)).toEqual(['break']);
    expect(block.pose().position[2]).toBeGreaterThan(-0.28);
    expect(cube.pose().position[2]).toBeGreaterThan(-0.21);
  });

  test('is stopped by what the other hand holds', () => {
    const scene = createScene(engine, { gravity: 0 });
    const left = { position: [0.3, 1, -0.4], orientation: [0, 0, 0, 1], trigger: 0 } as typeof scene.hand;
    scene.frame.left = left;
    const guard = scene.addGrabbable({ shape: box(0.8, 0.03, 0.03), position: [0, 1, -0.4] });
    scene.run(0.05);
    left.trigger = 1;
    const sword = scene.hold({ shape: box(0.03, 0.8, 0.03) });
    scene.run(
      0.3,
      (time) => {
        scene.hand.position[2] = -0.3 * smooth(time / 0.08);
        left.position[2] = -0.4 + 0.2 * smooth(time / 0.08);
      },
      () => expect(sword.pose().position[2] - guard.pose().position[2]).toBeGreaterThan(0.015),
    );
    expect(kinds(scene)).toEqual([]);
  });

  test('passes through sensors', () => {
    const scene = createScene(engine);
    scene.world.add({ ...wall(-0.3), sensor: true });
    const ball = scene.hold({ shape: sphere(0.05) });
    scene.run(0.4, (time) => {
      scene.hand.position[2] = -2 * time;
    });
    expect(ball.pose().position[2]).toBeCloseTo(-0.8, 2);
  });

  test.each([0.5, 3])('reports one impact at the closing speed of %d m/s', (speed) => {
    const scene = createScene(engine);
    const impacts: number[] = [];
    scene.interaction.on('impact', (impact) => impacts.push(impact.speed));
    scene.world.add(wall(-0.3));
    scene.hold({ shape: box(0.1) });
    scene.run(1.2, (time) => {
      scene.hand.position[2] = -Math.min(0.35, speed * time);
    });
    expect(impacts).toHaveLength(1);
    expect(impacts[0]).toBeCloseTo(speed, 1);
  });
});
