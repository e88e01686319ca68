import { vec3 } from 'gl-matrix';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { box, createScene, type SceneOptions, sphere } from '../support/worlds.js';
import { at, kinds, mainEngines, moveBy } from './support.js';

const LOOPS: SceneOptions[] = [{ loop: 'stepPhysics' }, { stepRate: 60 }, { loop: 'once' }];

afterEach(() => vi.restoreAllMocks());

describe.each(mainEngines)('a late frame, on $name', (engine) => {
  test.each(['a held block', 'the palm', 'a held assembly'])('does not make a nudge by %s into a blow', (pusher) => {
    for (const loop of LOOPS) {
      for (const late of [0.035, 0.1, 0.25, 2]) {
        const scene = createScene(engine, { ...loop, gravity: 0 });
        // The hand gets to the ball just before the late frame ends.
        const ball = scene.world.add({ shape: sphere(0.05), position: [-0.28 - late, 1, 0], mass: 0.1 });
        if (pusher !== 'the palm') {
          const block = scene.hold({ shape: box(0.1), mass: 0.5 });
          const part = scene.world.add({ shape: box(0.1), position: [0, 1.2, 0] });
          if (pusher === 'a held assembly') scene.world.link(block, part, 'weld', [0, 1.1, 0]);
        }
        let fastest = 0;
        for (let frame = 0; frame < 50; frame++) {
          const seconds = frame === 18 ? late : 1 / 90;
          scene.hand.position[0] -= seconds;
          scene.tick(seconds);
          fastest = Math.max(fastest, vec3.length(ball.velocity()));
        }
        const name = JSON.stringify({ ...loop, late });
        expect(fastest, name).toBeGreaterThan(0.7);
        expect(fastest, name).toBeLessThan(2);
        expect(kinds(scene), name).toEqual([]);
        scene.world.dispose();
      }
    }
  });

  test('does not launch a grabbable that an open hand pushes through', () => {
    const scene = createScene(engine, { gravity: 0, loop: 'stepPhysics' });
    const ball = scene.addGrabbable({ shape: sphere(0.05), position: [-0.63, 1, 0] });
    for (let frame = 0; frame < 30; frame++) {
      const seconds = frame === 18 ? 0.5 : 1 / 90;
      scene.hand.position[0] -= seconds;
      scene.tick(seconds);
    }
    expect(-ball.velocity()[0]).toBeGreaterThan(0.7);
    expect(-ball.velocity()[0]).toBeLessThan(2);
  });

  test('leaves a cup on the tray, and the tray on its own side of a wall', () => {
    const scene = createScene(engine, { loop: 'stepPhysics' });
    scene.world.add({ shape: box(0.02, 2, 2), type: 'fixed', position: [0.71, 1, 0] });
    const tray = scene.hold({ shape: box(0.2, 0.02, 0.2), mass: 0.5 });
    const cup = scene.world.add({ shape: box(0.06), position: [0, 1.04, 0] });
    scene.run(0.1);
    scene.hand.position[0] = 0.5;
    scene.tick(1);
    scene.run(0.2);
    expect(vec3.distance(cup.pose().position, [0.5, 1.04, 0])).toBeLessThan(0.04);
    scene.hand.position[0] = 1;
    scene.tick(1);
    expect(tray.pose().position[0]).toBeCloseTo(0.6, 2);
  });
});

test.each(mainEngines)('a hold 20 km from the origin gives no warning, on $name', (engine) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const scene = createScene(engine, { loop: 'stepPhysics' });
  scene.frame.rig = at(20000.0007, 0, -20000.0007);
  scene.hold({ shape: box(0.1), position: [20000, 1, -20000] });
  moveBy(scene, [0.0007, 0, 0], 1);
  moveBy(scene, [0.3, 0, 0], 0.5);
  expect(warn).not.toHaveBeenCalled();
  expect(kinds(scene)).toEqual([]);
});
