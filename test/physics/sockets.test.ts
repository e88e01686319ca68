import { vec3 } from 'gl-matrix';
import { createInteraction, type Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { box, createScene, type Engine, type SceneOptions } from '../support/worlds.js';
import { at, basket, floor, kinds, loops, mainEngines, moveBy, take, throwWith } from './support.js';

type Link = 'parent' | 'setPose';

/** A tray at the hand, with a cup in a socket that is `height` above its middle. */
function createTray(engine: Engine, link: Link, height: number, options: SceneOptions = {}) {
  const scene = createScene(engine, options);
  const impacts: number[] = [];
  scene.interaction.on('impact', ({ speed }) => impacts.push(speed));
  scene.world.add({ ...floor, position: [0, 0.49, 0] });
  const tray = scene.addGrabbable({ shape: box(0.4, 0.02, 0.2), position: [-0.2, 1, 0], mass: 0.5 });
  const cup = scene.addGrabbable({ shape: box(0.06, 0.08, 0.06), position: [2, 2, 2], mass: 0.1 });
  const first = [tray.settings(), cup.settings()];
  const place = () => vec3.add([0, 0, 0], tray.drawn().position, [0, height, 0]) as Vec3;
  const socket = scene.interaction.addSocket(
    link === 'parent' ? { pose: at(0, height, 0), parent: tray.object } : { pose: at(...place()) },
  );
  const follow = () => link === 'setPose' && socket.setPose(at(...place()));
  socket.insert(cup.object);
  scene.run(0.05, undefined, follow);
  return { scene, tray, cup, socket, first, impacts, place, follow };
}

describe.each(mainEngines)('a socket on a tray, on $name', (engine) => {
  describe.each(['parent', 'setPose'] as const)('that rides by %s', (link) => {
    test.each([0.03, 0.05, 0.09])('at a height of %f m neither blocks nor shoves the tray', (height) => {
      const { scene, tray, cup, impacts, place, follow } = createTray(
        engine,
        link,
        height,
        loops[height > 0.04 ? 0 : 1],
      );
      take(scene, tray.object);
      const look = () => {
        follow();
        expect(vec3.distance(tray.drawn().position, [-0.2, scene.hand.position[1], 0])).toBeLessThan(0.002);
        expect(vec3.distance(cup.drawn().position, place())).toBeLessThan(0.002);
      };
      moveBy(scene, [0, 0.6, 0], 0.2, look);
      moveBy(scene, [0, -0.4, 0], 0.2, look);
      scene.run(0.05, undefined, look);
      expect(vec3.distance(cup.pose().position, place())).toBeLessThan(0.002);
      expect([kinds(scene), impacts]).toEqual([[], []]);
    });

    test('does not shove the tray as a cup slides into it from a hand', () => {
      const { scene, tray, cup, socket, follow } = createTray(engine, link, 0.02);
      scene.hand.position = [-0.2, 1.14, 0];
      scene.run(0.05);
      scene.interaction.player.right.grab(cup.object);
      scene.run(0.1, undefined, follow);
      scene.interaction.player.right.release();
      scene.run(0.2, undefined, () => {
        follow();
        expect(vec3.distance(tray.pose().position, [-0.2, 1, 0])).toBeLessThan(0.002);
      });
      expect(socket.held).toBe(cup.object);
    });

    test('leaves a thrown tray on its arc, and its cup on the tray once it lets go', () => {
      const { scene, tray, cup, socket, first, place, follow } = createTray(engine, link, 0.05);
      take(scene, tray.object);
      throwWith(scene, [0, 2, -3], 0.02, follow);
      scene.run(0.3, undefined, follow);
      expect(vec3.distance(tray.velocity(), [0, 2 - 9.81 * 0.32, -3])).toBeLessThan(0.2);
      expect(vec3.length(tray.spin())).toBeLessThan(0.05);
      scene.run(1.3, undefined, follow);
      expect(tray.pose().position[1]).toBeCloseTo(1, 2);
      socket.eject();
      expect([tray.settings(), cup.settings()]).toEqual(first);
      scene.run(0.2);
      expect(vec3.distance(cup.pose().position, place())).toBeLessThan(0.005);
    });
  });

  test('a magazine in a pistol shoves neither the pistol nor its slide', () => {
    const scene = createScene(engine, { gravity: 0 });
    const pistol = scene.addGrabbable({ shape: box(0.03, 0.1, 0.05), position: [2, 1, 0] });
    const slide = scene.world.add({ shape: box(0.03, 0.03, 0.2), position: [2, 1.065, 0] });
    scene.world.link(pistol, slide, 'slider', [2, 1.065, 0], [0, 0, 1]);
    const magazine = scene.addGrabbable({ shape: box(0.02, 0.12, 0.03), position: [3, 1, 0] });
    scene.interaction.addSocket({ pose: at(0, 0.01, 0), parent: pistol.object }).insert(magazine.object);
    scene.run(0.2);
    expect(vec3.distance(pistol.pose().position, [2, 1, 0])).toBeLessThan(1e-4);
  });

  test("a holster does not shove the player's own body", () => {
    const scene = createScene(engine, { gravity: 0 });
    const torso = scene.world.add({ shape: box(0.4, 1, 0.3), position: [0, 1, 0.5], mass: 70 });
    scene.interaction.exclude(torso.body);
    scene.interaction.addSocket({ pose: at(0.2, 1, 0.5), parent: scene.interaction.player });
    const pistol = scene.hold({ shape: box(0.1) });
    moveBy(scene, [0.3, 0, 0.5], 0.3);
    scene.run(0.1);
    scene.hand.trigger = 0;
    scene.run(0.4);
    expect(pistol.object.socket).toBeDefined();
    expect(vec3.distance(torso.pose().position, [0, 1, 0.5])).toBeLessThan(0.005);
  });

  test('a socket that stands still goes on blocking what is held', () => {
    const scene = createScene(engine, { gravity: 0 });
    const helmet = scene.addGrabbable({ shape: box(0.2), position: [0, 1, -0.2] });
    scene.interaction.addSocket({ pose: at(0, 1, -0.25) }).insert(helmet.object);
    const cube = scene.hold({ shape: box(0.1) });
    moveBy(scene, [0, 0, -0.2], 0.4);
    expect(cube.pose().position[2]).toBeCloseTo(-0.1, 2);
  });

  test('a basket in a moving socket keeps its loose contents, also on a jump', () => {
    const scene = createScene(engine);
    const held = scene.addGrabbable({ shape: basket, position: [2, 1, 0] });
    const socket = scene.interaction.addSocket({ pose: at(2, 1, 0) });
    socket.insert(held.object);
    const cubes = [1.03, 1.07].map((y) => scene.world.add({ shape: box(0.04), position: [2.07, y, 0] }));
    scene.run(0.1);
    scene.run(0.6, (time) => socket.setPose(at(2 + 2 * time * time, 1 + time * time, 0)));
    scene.run(0.2, (time) => socket.setPose(at(9.72 + 2.4 * time, 1.36 + 1.2 * time, 0)));
    for (const cube of cubes) expect(vec3.distance(cube.pose().position, held.pose().position)).toBeLessThan(0.2);
  });

  test.each([0, 1])(
    'a body that two interactions hold gets its own settings back, when number %d ends first',
    (order) => {
      const scene = createScene(engine);
      const torso = scene.world.add({ shape: box(0.3), position: [0, 1, 2], type: 'kinematic' });
      const twin = scene.world.add({ shape: box(0.1), position: [5, 5, 5], damping: 0.3, gravityScale: 0.5 });
      const first = [torso.settings(), twin.settings()];
      const other = createInteraction({ physics: scene.world.createPhysics() });
      for (const interaction of [scene.interaction, other]) interaction.exclude(torso.body);
      const cube = scene.hold({ shape: box(0.1), damping: 0.3, gravityScale: 0.5 });
      const again = other.add({ body: cube.body });
      other.update({ time: 0, right: at(0, 1, 0) });
      expect(other.player.right.grab(again)).toBe(true);
      other.addSocket({ pose: at(0, 1, 0) }).insert(again);
      const ends = [scene.interaction, other];
      ends[order].dispose();
      expect(cube.settings()).not.toEqual(first[1]);
      ends[1 - order].dispose();
      expect([torso.settings(), cube.settings()]).toEqual(first);
    },
  );
});
