import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { box, sphere } from '../support/worlds.js';
import { createSolidScene, type Setup, table } from './solid-support.js';
import { engines, kinds, loops, mainEngines, throwWith } from './support.js';

describe.each(mainEngines)('solid fingertips, on $name', (engine) => {
  /** A block stands 5 cm beyond the fingertips. Returns how far it has moved once the hand has gone `distance`. */
  function approach(
    setup: Setup,
    distance: number,
    seconds: number,
    { grabbable = true, mass = 0.1, from = 0 } = {},
  ): number {
    const scene = createSolidScene(engine, setup);
    scene.world.add(table());
    const options = { shape: box(0.1, 0.1, 0.08), position: [0, 0.85, -0.21], mass } as const;
    const block = grabbable ? scene.addGrabbable(options) : scene.world.add(options);
    scene.input.position = [0, 0.83, from];
    scene.run(0.3);
    scene.go([0, 0.83, -distance], seconds);
    scene.run(0.3);
    return -0.21 - block.pose().position[2];
  }

  test.each<Setup>([{}, { side: 'left', bare: true }, loops[1]])('nudge a light thing, with %j', (setup) => {
    const moved = approach(setup, 0.1, 0.8);
    expect(moved).toBeGreaterThan(0.035);
    expect(moved).toBeLessThan(0.07);
  });

  test('nudge what cannot be grabbed at any speed, and nothing while the setting is off', () => {
    expect(approach({}, 0.09, 0.15, { grabbable: false })).toBeGreaterThan(0.025);
    expect(approach({ settings: { solidHands: false } }, 0.08, 0.8, { grabbable: false })).toBeLessThan(0.001);
    expect(approach({}, 0.1, 0.8, { mass: 5 })).toBeLessThan(0.001);
  });

  test('do not reach through a table top', () => {
    const scene = createSolidScene(engine, { modelless: true });
    scene.world.add(table(0.02));
    const below = scene.world.add({ shape: box(0.1), position: [0, 0.725, 0], gravityScale: 0 });
    scene.aim(Math.PI / 2);
    scene.go([0, 0.75, 0], 1);
    expect(vec3.length(below.velocity())).toBe(0);
  });

  test.each([0.25, 0.5, 1])('leave alone what the hand reaches for in %f s', (seconds) => {
    expect(Math.abs(approach({}, 0.21, seconds, { from: 0.15 }))).toBeLessThan(0.001);
  });
});

describe.each(engines)('an upturned solid palm, on $name', (engine) => {
  function withBall(setup: Setup, { grabbable = true, tilt = 0 } = {}) {
    const scene = createSolidScene(engine, setup);
    scene.aim(tilt, Math.PI);
    scene.run(0.1);
    const options = { shape: sphere(0.035), position: [0.01, 1.15, 0], restitution: 0.6 } as const;
    const ball = grabbable ? scene.addGrabbable(options) : scene.world.add(options);
    scene.run(0.8);
    const offset = () => vec3.distance(ball.pose().position, scene.input.position);
    return { scene, ball, offset };
  }

  test.each<Setup>([{}, { side: 'left', bare: true, ...loops[1] }, loops[3]])('carries a ball, with %j', (setup) => {
    const { scene, ball, offset } = withBall(setup, { tilt: 0.15 });
    expect(offset()).toBeLessThan(0.04);
    expect(offset()).toBeGreaterThan(0.02);
    expect(vec3.length(ball.velocity())).toBeLessThan(0.02);
    scene.go([0.3, 1.15, 0.1], 0.8);
    scene.run(0.3);
    expect(offset()).toBeLessThan(0.045);
    scene.aim(0, Math.PI / 2);
    scene.run(0.4);
    expect(offset()).toBeGreaterThan(0.3);
  });

  test('carries a ball that cannot be grabbed', () => {
    expect(withBall({}, { grabbable: false, tilt: 0.15 }).offset()).toBeLessThan(0.05);
  });

  test.each([0.015, 0.1])('bears a ball of radius %f on its skin', (radius) => {
    const scene = createSolidScene(engine);
    scene.aim(0, Math.PI);
    scene.run(0.1);
    const ball = scene.addGrabbable({ shape: sphere(radius), position: [0, 1.05 + radius, 0] });
    scene.run(0.8);
    const joints = scene.joints();
    const gapTo = (center, skin: number) => vec3.distance(center, ball.pose().position) - radius - skin;
    const [from, to] = [joints[10], joints[11]];
    const overPalm = gapTo(vec3.lerp([0, 0, 0], from.center, to.center, 0.65), 0.35 * from.radius + 0.65 * to.radius);
    expect(Math.abs(Math.min(overPalm, gapTo(joints[1].center, joints[1].radius)))).toBeLessThan(0.002);
  });

  test('can close on the ball, and keeps it on opening again', () => {
    const { scene, offset } = withBall({});
    scene.run(0.4, (time) => Object.assign(scene.input, { trigger: time / 0.4 }));
    expect(scene.handle.held).toBeDefined();
    scene.input.trigger = 0;
    scene.run(0.8);
    expect(scene.handle.held).toBeUndefined();
    expect(offset()).toBeLessThan(0.045);
  });

  test('throws exactly as a hand that is not solid', () => {
    const [solid, soft] = [true, false].map((solidHands) => {
      const scene = createSolidScene(engine, { settings: { solidHands } });
      scene.aim(0, Math.PI);
      const ball = scene.hold({ shape: sphere(0.035) });
      throwWith(scene, [0, 3, -2]);
      scene.run(0.1, () => vec3.add(scene.input.position, scene.input.position, [0, 0.033, -0.022]));
      return [kinds(scene), ball.pose().position];
    });
    expect(solid).toEqual(soft);
  });
});
