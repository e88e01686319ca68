import { vec3 } from 'gl-matrix';
import type { Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { box, createScene, type Engine, type SceneOptions } from '../support/worlds.js';
import { at, kinds, mainEngines } from './support.js';

const STEP = 1 / 60;

/** A held tray with a die on it, in a vehicle that goes along X and waits for a stalled world. */
function createVoyage(engine: Engine, speed: number, options: SceneOptions = {}) {
  const scene = createScene(engine, { rate: 60, settings: { palm: false }, ...options });
  const rig = { ...at(0, 0, 0), scale: 1 };
  const hooks = { beforeUpdate() {}, afterUpdate() {} };
  scene.frame.rig = rig;

  /** One frame that is as long as this many usual ones. */
  function tick(length = 1): void {
    const steps = Math.min(length, 6);
    rig.position[0] += speed * steps * STEP;
    scene.frame.time += length * STEP;
    hooks.beforeUpdate();
    scene.interaction.update(scene.frame);
    hooks.afterUpdate();
    for (let i = 0; i < steps; i++) {
      scene.interaction.beforeStep(STEP);
      scene.world.step();
    }
  }

  function travel(frames: number, look?: () => void): void {
    for (let i = 0; i < frames; i++) {
      tick();
      look?.();
    }
  }

  travel(4);
  const tray = scene.addGrabbable({ shape: box(0.4, 0.04, 0.3), position: [rig.position[0], 1, 0], mass: 0.5 });
  const die = scene.addGrabbable({ shape: box(0.04), position: [rig.position[0] + 0.1, 1.04, 0], mass: 0.05 });
  for (const body of [tray, die]) body.setVelocity([speed, 0, 0]);
  scene.hand.trigger = 1;
  travel(20);

  /** The die stays in its place on the tray for some frames, and the tray at the hand. */
  function expectCarried(frames = 12, slack = 0.02): void {
    travel(frames, () => {
      const offset = vec3.subtract([0, 0, 0], die.pose().position, tray.pose().position);
      expect(vec3.distance(offset, [0.1, 0.04, 0])).toBeLessThan(slack);
      expect(vec3.distance(tray.drawn().position, vec3.add([0, 0, 0], rig.position, [0, rig.scale, 0]))).toBeLessThan(
        0.01,
      );
    });
    expect(kinds(scene).filter((kind) => kind !== 'transfer')).toEqual([]);
  }
  return { scene, rig, hooks, tray, die, tick, travel, expectCarried };
}

describe.each(mainEngines)('on $name', (engine) => {
  test.each([1.02, 1.1, 5, 0.2])('a load stays on its tray when the rig is scaled by %d at once', (scale) => {
    const { rig, expectCarried } = createVoyage(engine, 0);
    rig.scale = scale;
    expectCarried();
  });

  test('a rig that grows gradually lifts a tray by its velocity', () => {
    const { rig, hooks, tray, expectCarried } = createVoyage(engine, 0);
    hooks.beforeUpdate = () => Object.assign(rig, { scale: rig.scale + 0.5 * STEP });
    expectCarried(30);
    expect(tray.velocity()[1]).toBeCloseTo(0.5, 1);
  });

  test.each<[number, Vec3, number]>([
    [0, [3, 0, 0], 12],
    [0, [1, 0, 0], 30],
    [30, [0, 0, 3], 12],
    [30, [2, 0, 0], 0],
    [50, [0.5, 0, 0], 1],
    [50, [0, 0, 0.3], 1],
  ])('at %d m/s, a load comes along on a teleport by %j in a frame of %d steps', (speed, by, length) => {
    const { rig, tick, expectCarried } = createVoyage(engine, speed);
    vec3.add(rig.position, rig.position, by);
    tick(length);
    expectCarried();
  });

  test('what the app frees just after a short teleport travels on with the vehicle', () => {
    const { scene, rig, tray, tick, travel } = createVoyage(engine, 30);
    const cube = scene.addGrabbable({ shape: box(0.1), position: [rig.position[0], 1, 2] });
    cube.setVelocity([30, 0, 0]);
    const socket = scene.interaction.addSocket({ pose: at(0, 1, 2), parent: scene.interaction.player });
    socket.insert(cube.object);
    travel(3);
    vec3.add(rig.position, rig.position, [0.5, 0, 0.5]);
    tick();
    scene.interaction.player.right.release('cancel');
    socket.eject();
    travel(2);
    for (const body of [tray, cube]) expect(body.velocity()[0]).toBeCloseTo(30, 0);
  });

  test.each([
    [30, 8],
    [5, 20],
    [50, 40],
  ])('at %d m/s, a stall of %d frames spills nothing', (speed, length) => {
    const { tick, expectCarried } = createVoyage(engine, speed);
    tick(length);
    expectCarried();
  });

  test('a free body in a vehicle is drawn in its place after a late frame', () => {
    const { die, tick, travel } = createVoyage(engine, 30);
    tick(3);
    travel(10, () => expect(die.drawn().position[0]).toBeCloseTo(die.pose().position[0], 2));
  });

  test('a drop just after a stall stays in the vehicle, where each step is as long as its frame', () => {
    const { scene, rig, tray } = createVoyage(engine, 30);
    const tick = (seconds: number) => {
      const step = Math.min(seconds, 0.1);
      rig.position[0] += 30 * step;
      scene.frame.time += seconds;
      scene.interaction.update(scene.frame);
      scene.world.setTimestep(step);
      scene.interaction.beforeStep(step);
      scene.world.step();
    };
    tick(0.2);
    scene.hand.trigger = 0;
    for (let i = 0; i < 4; i++) tick(STEP);
    expect(kinds(scene)).toEqual(['drop']);
    expect(tray.pose().position[0]).toBeCloseTo(rig.position[0], 1);
  });

  test.each(['beforeUpdate', 'afterUpdate'] as const)(
    "a hold travels on between a partner's frames, sent %s",
    (when) => {
      const { scene, rig, hooks, tray, travel, expectCarried } = createVoyage(engine, 30);
      const partner = scene.interaction.addPlayer();
      const left = { ...at(-0.15, 1, 0), trigger: 0 };
      let frames = 0;
      let every = 1;
      const send = () => frames++ % every || partner.update({ time: scene.frame.time + 100, left, rig });
      hooks.afterUpdate = send;
      travel(5);
      left.trigger = 1;
      travel(5);
      scene.hand.trigger = 0;
      travel(5);
      expect(partner.left.held).toBe(tray.object);
      Object.assign(hooks, { afterUpdate() {} }, { [when]: send });
      expectCarried(5);
      every = 3;
      expectCarried();
      every = 50;
      expectCarried(60);
    },
  );
});
