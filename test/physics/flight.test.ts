import { vec3 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { box, createScene, type Engine, type SceneOptions, sphere } from '../support/worlds.js';
import { engines, floor, kinds, loops, throwWith, turn, wall } from './support.js';
import { fireAtPanel } from './trials.js';

/** Where a throw comes down through Y = 0, and where the arc from its release event says that it should. */
function land(engine: Engine, loop: SceneOptions, opening: number) {
  const scene = createScene(engine, loop);
  const ball = scene.hold({ shape: sphere(0.04) });
  throwWith(scene, [0, 3, -6], opening);
  let last = ball.pose().position;
  for (; ball.pose().position[1] > 0; scene.tick()) last = ball.pose().position;
  const now = ball.pose().position;
  const [{ position, velocity }] = scene.releases;
  const seconds = (velocity[1] + Math.sqrt(velocity[1] ** 2 + 2 * 9.81 * position[1])) / 9.81;
  return {
    velocity,
    landed: last[2] + ((now[2] - last[2]) * last[1]) / (last[1] - now[1]),
    predicted: position[2] + velocity[2] * seconds,
  };
}

describe.each(engines)('a thrown object, on $name', (engine) => {
  test('keeps to the arc that began when the fingers opened, however late that was noticed', () => {
    for (const loop of loops) {
      const misses = [0.02, 0.14, 0.3].map((opening) => {
        const { landed, predicted } = land(engine, loop, opening);
        return landed - predicted;
      });
      // Each engine's own integration falls a little short of the parabola.
      for (const miss of misses) expect(Math.abs(miss), JSON.stringify(loop)).toBeLessThan(0.07);
      expect(Math.max(...misses) - Math.min(...misses), JSON.stringify(loop)).toBeLessThan(0.01);
    }
  });

  test('leaves with the same velocity at any frame rate and step rate', () => {
    for (const rate of [36, 72, 120]) {
      for (const stepRate of [50, 60, 90]) {
        const scene = createScene(engine, { rate, stepRate, gravity: 0 });
        const ball = scene.hold({ shape: sphere(0.04) });
        throwWith(scene, [1, 2, -5]);
        scene.run(0.1);
        expect(vec3.distance(ball.velocity(), [1, 2, -5])).toBeLessThan(0.1);
      }
    }
  });

  test('leaves with the spin of the hand', () => {
    const scene = createScene(engine, { gravity: 0 });
    const ball = scene.hold({ shape: sphere(0.04) });
    const axis: Vec3 = [0.48, 0.6, 0.64];
    scene.run(0.4, (time) => {
      scene.hand.orientation = turn(axis, 10 * time);
      scene.hand.trigger = time < 0.3 ? 1 : 0;
    });
    expect(vec3.distance(ball.spin(), vec3.scale([0, 0, 0], axis, 10))).toBeLessThan(0.3);
  });

  test('is drawn without a jump at the release, and on its body 100 ms later', () => {
    const scene = createScene(engine);
    const ball = scene.hold({ shape: sphere(0.04) });
    scene.interaction.on('beforerelease', (release) => {
      release.position[0] += 0.1;
    });
    throwWith(scene, [0, 3, -6], 0.14);
    expect(vec3.distance(ball.drawn().position, scene.hand.position)).toBeLessThan(0.001);
    expect(ball.pose().position[0]).toBeCloseTo(0.1, 3);
    let x = 0;
    scene.run(0.1, undefined, () => {
      expect(ball.drawn().position[0] - x).toBeLessThan(0.02);
      x = ball.drawn().position[0];
    });
    expect(vec3.distance(ball.drawn().position, ball.pose().position)).toBeLessThan(0.001);
  });

  test.each(loops.slice(0, 5))('is drawn moving evenly between steps, with %o', (loop) => {
    const scene = createScene(engine, { ...loop, gravity: 0 });
    const ball = scene.addGrabbable({ shape: sphere(0.04), position: [1, 0, 0] });
    ball.setVelocity([4, 0, 0]);
    scene.run(0.5);
    let x = ball.drawn().position[0];
    scene.run(0.5, undefined, () => {
      expect(((ball.drawn().position[0] - x) * scene.rate) / 4).toBeCloseTo(1, 1);
      x = ball.drawn().position[0];
    });
  });

  test('is not put past a wall by a late release, nor drawn in it', () => {
    for (let phase = 0; phase < 12; phase++) {
      const scene = createScene(engine, { ...loops[phase % 4], gravity: 0 });
      const z = -2.1 - phase * 0.06;
      scene.world.add(wall(z));
      const ball = scene.hold({ shape: sphere(0.03) });
      const settings = ball.settings();
      const look = () => expect(ball.drawn().position[2]).toBeGreaterThan(z + 0.015);
      throwWith(scene, [0, 0, -10], 0.14, look);
      expect(ball.settings()).not.toEqual(settings);
      scene.run(0.2, undefined, look);
      expect(ball.pose().position[2]).toBeGreaterThan(z + 0.02);
    }
  });

  test.each([{ type: 'fixed' }, { type: 'kinematic' }, { type: 'dynamic' }, { mesh: true }] as const)(
    'does not tunnel through a 2 cm panel with %o at 20 m/s',
    (panel) => {
      expect(fireAtPanel(engine, loops[0], panel, 20)).toBe(0);
      const cube = { shape: box(0.06), orientation: turn([0.6, 0.8, 0], 0.6) };
      expect(fireAtPanel(engine, loops[1], panel, 20, cube)).toBe(0);
    },
  );

  test('bounces as it would have, whenever in a step it meets the wall', () => {
    for (let phase = 0; phase < 10; phase++) {
      const scene = createScene(engine, { gravity: 0 });
      scene.world.add({ ...wall(-1 - phase * 0.0123), restitution: 0.8, friction: 0 });
      const ball = scene.addGrabbable({ shape: sphere(0.03), position: [1, 1, 0], restitution: 0.8, friction: 0 });
      ball.setVelocity([3, 0, -10]);
      scene.run(0.2);
      expect(vec3.distance(ball.velocity(), [3, 0, 8]), `${ball.velocity()}`).toBeLessThan(0.4);
    }
  });

  test('does not pass a wall that it reaches while skidding along the floor', () => {
    for (let phase = 0; phase < 10; phase++) {
      const scene = createScene(engine, { stepRate: 60 });
      scene.world.add(floor);
      scene.world.add(wall(-2));
      const ball = scene.addGrabbable({ shape: sphere(0.03), position: [1, 0.1 + 0.03 * phase, 0] });
      ball.setVelocity([0, -3, -20]);
      scene.run(0.3);
      expect(ball.pose().position[2]).toBeGreaterThan(-2);
      expect(ball.pose().position[1]).toBeGreaterThan(0);
    }
  });

  test('falls when it is let go after a long, still hold', () => {
    for (const end of ['drop', 'cancel'] as const) {
      const scene = createScene(engine);
      const ball = scene.hold({ shape: sphere(0.04) });
      scene.run(3);
      scene.interaction.player.right.release(end === 'cancel' ? end : undefined);
      scene.run(0.3);
      expect(kinds(scene)).toEqual([end]);
      expect(ball.pose().position[1]).toBeLessThan(0.7);
    }
  });

  test('can be caught at 8 m/s, and stops in the hand', () => {
    for (const loop of loops.slice(0, 5)) {
      const scene = createScene(engine, { ...loop, gravity: 0 });
      const ball = scene.addGrabbable({ shape: sphere(0.04), position: [0, 1, -4] });
      ball.setVelocity([0, 0, 8]);
      scene.run(1, (time) => {
        scene.hand.trigger = time > 0.42 ? 1 : 0;
      });
      expect(scene.interaction.player.right.held).toBe(ball.object);
      expect(vec3.distance(ball.pose().position, scene.hand.position)).toBeLessThan(0.08);
      expect(vec3.length(ball.velocity())).toBeLessThan(0.01);
    }
  });
});
