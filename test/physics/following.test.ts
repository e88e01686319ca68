import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { hasRecordings } from '../support/recordings.js';
import { box, createScene, sphere } from '../support/worlds.js';
import { engines, floor, kinds, loops, smooth, turn, wall } from './support.js';
import { sweep, swingStick } from './trials.js';

describe.each(engines)('a held object in free air, on $name', (engine) => {
  test.each([0.05, 0.2, 2])('of %d kg is drawn at the hand at 10 m/s, and trails by at most a step', (mass) => {
    for (const loop of loops) {
      const { drawn, trail, kinds } = sweep(engine, loop, mass);
      expect(drawn, JSON.stringify(loop)).toBeLessThan(0.001);
      expect(trail, JSON.stringify(loop)).toBeLessThanOrEqual(1);
      expect(kinds).toEqual([]);
    }
  });

  test('lags more the heavier it is, and then catches up', () => {
    const lags = [1, 10, 40].map((mass) => {
      const scene = createScene(engine);
      const thing = scene.hold({ shape: box(0.15), mass });
      let lag = 0;
      scene.run(
        1.5,
        (time) => {
          scene.hand.position[0] = 0.6 * smooth(time / 0.18);
        },
        () => {
          lag = Math.max(lag, vec3.distance(thing.drawn().position, scene.hand.position));
          expect(thing.drawn().position[0]).toBeLessThan(0.75);
        },
      );
      expect(vec3.distance(thing.pose().position, scene.hand.position)).toBeLessThan(0.002);
      expect(kinds(scene)).toEqual([]);
      return lag;
    });
    expect(lags[0]).toBeLessThan(0.001);
    expect(lags[1]).toBeGreaterThan(0.02);
    expect(lags[2]).toBeGreaterThan(2 * lags[1]);
  });

  test('cannot be lifted if it weighs a tonne', () => {
    const scene = createScene(engine);
    scene.world.add({ ...floor, position: [0, 0.4, 0] });
    const safe = scene.hold({ shape: box(0.2), mass: 1000 });
    scene.run(1, (time) => {
      scene.hand.position[1] = 1 + 0.5 * time;
    });
    expect(safe.pose().position[1]).toBeCloseTo(1, 1);
    expect(kinds(scene)).toEqual(['break']);
  });

  test('is not shaken loose, even with a hitch', () => {
    for (const loop of loops) {
      const scene = createScene(engine, loop);
      scene.hold({ shape: box(0.02, 1, 0.02), position: [0, 1.45, 0], mass: 2 });
      for (let i = 0, time = 0; time < 1; i++) {
        const seconds = i === 20 ? 0.1 : 1 / scene.rate;
        time += seconds;
        scene.hand.position[0] = 0.15 * Math.sin(10 * Math.PI * time);
        scene.hand.orientation = turn([0, 0, 1], 0.4 * Math.sin(10 * Math.PI * time));
        scene.tick(seconds);
      }
      expect(kinds(scene)).toEqual([]);
    }
  });

  test.runIf(hasRecordings)('stays in the hand through every real swing, as a 1 m stick', () => {
    const { drawn, kinds } = swingStick(engine, loops[1], 0.5);
    expect(kinds).toHaveLength(166);
    expect(kinds).not.toContain('break');
    expect(drawn).toBeLessThan(0.001);
  });

  test('keeps its place in the hand while the rig moves', () => {
    for (const loop of loops) {
      const scene = createScene(engine, loop);
      const rig = { position: [0, 0, 0], orientation: [0, 0, 0, 1] } as NonNullable<typeof scene.frame.rig>;
      scene.frame.rig = rig;
      const mug = scene.hold({ shape: box(0.08) });
      scene.run(
        0.5,
        (time) => {
          rig.position[2] = -3 * time;
        },
        () => expect(vec3.distance(mug.drawn().position, [0, 1, rig.position[2]])).toBeLessThan(0.001),
      );
    }
  });

  test('comes along on a teleport, past a wall and some cans, touching nothing', () => {
    const scene = createScene(engine, { gravity: 0, stepRate: 60 });
    scene.world.add(wall(-2));
    const cans = [-1, -3, -5].map((z) => scene.world.add({ shape: box(0.1), position: [0, 1, z] }));
    scene.frame.rig = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
    const mug = scene.hold({ shape: box(0.08) });
    scene.frame.rig = { position: [0, 0, -8], orientation: turn([0, 1, 0], 1) };
    scene.run(0.3, undefined, () => expect(vec3.distance(mug.drawn().position, [0, 1, -8])).toBeLessThan(0.001));
    expect(vec3.distance(mug.pose().position, [0, 1, -8])).toBeLessThan(0.001);
    expect(cans.map((can) => vec3.length(can.velocity()))).toEqual([0, 0, 0]);
    expect(kinds(scene)).toEqual([]);
  });

  test.each([2, 6, 12])('bats a ball at %d m/s, whenever in a step they meet, and stays in the hand', (speed) => {
    for (let phase = 0; phase < 6; phase++) {
      const scene = createScene(engine, { ...loops[phase % 3], gravity: 0 });
      const impacts: number[] = [];
      scene.interaction.on('impact', (impact) => impacts.push(impact.speed));
      const ball = scene.world.add({ shape: sphere(0.03), position: [0, 1.3, -0.7 - phase * 0.023], mass: 0.06 });
      scene.hold({ shape: box(0.2, 0.8, 0.02), position: [0, 1.2, 0], mass: 0.4 });
      scene.run(1.2 / speed + 0.05, (time) => {
        scene.hand.position[2] = -speed * (time < 0.05 ? time * time * 10 : time - 0.025);
      });
      expect(-ball.velocity()[2] / speed).toBeGreaterThan(0.8);
      expect(-ball.velocity()[2] / speed).toBeLessThan(1.6);
      expect(impacts[0] / speed).toBeCloseTo(1, 0);
      expect(kinds(scene)).toEqual([]);
    }
  });

  test('hits a ball with the tip of a swung stick', () => {
    for (let phase = 0; phase < 6; phase++) {
      const scene = createScene(engine, { ...loops[phase % 3], gravity: 0 });
      const angle = 0.9 + phase * 0.07;
      const position = [0, 1 + 0.8 * Math.cos(angle), -0.8 * Math.sin(angle)] as const;
      const ball = scene.world.add({ shape: sphere(0.035), position: [...position], mass: 0.06 });
      scene.hold({ shape: { type: 'capsule', radius: 0.02, halfHeight: 0.48 }, position: [0, 1.45, 0], mass: 0.8 });
      scene.run(0.3, (time) => {
        scene.hand.orientation = turn([1, 0, 0], -2.2 * smooth(time / 0.2));
      });
      expect(vec3.dot(ball.velocity(), [0, -Math.sin(angle), -Math.cos(angle)])).toBeGreaterThan(8);
      expect(vec3.length(ball.velocity())).toBeLessThan(25);
      expect(kinds(scene)).toEqual([]);
    }
  });

  // A heavy load pushes the tray down in each step, so its rows allow the two more room, in metres.
  test.each([
    [0.2, 90, 0.03, 0.0029],
    [0.75, 60, 0.038, 0.0065],
    [1.8, 60, 0.049, 0.012],
    [1.8, 90, 0.038, 0.0068],
  ])('carries a loose thing of %d kg on top of it at %d Hz, as a tray does', (mass, rate, slip, sag) => {
    const scene = createScene(engine, { rate });
    const tray = scene.hold({ shape: box(0.4, 0.02, 0.4), mass: 0.5 });
    const cup = scene.world.add({ shape: box(0.06), mass, position: [0.05, 1.04, 0] });
    scene.run(1.5, (time) => {
      vec3.set(scene.hand.position, 0.5 * smooth(time / 1.2), 1 + 0.3 * smooth(time / 1.2), 0);
    });
    expect(vec3.distance(cup.pose().position, [0.55, 1.34, 0])).toBeLessThan(slip);
    expect(vec3.distance(tray.drawn().position, scene.hand.position)).toBeLessThan(sag);
  });
});
