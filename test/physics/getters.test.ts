import type RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { describe, expect, test, vi } from 'vitest';
import { oldRapier, rapier } from '../support/rapier.js';
import { box, createScene, type Scene } from '../support/worlds.js';
import { kinds, loops, mainEngines, throwWith, wall } from './support.js';

/** Presses a cube on a wall and then throws it at the wall, calling `look` after every frame. */
function pressAndThrow(scene: Scene, look: (cube: ReturnType<Scene['hold']>) => void) {
  scene.world.add(wall(-0.6));
  const cube = scene.hold({ shape: box(0.1) });
  const move = (time: number) => vec3.set(scene.hand.position, 0, 1, -0.65 * Math.sin((Math.PI * time) / 0.4));
  scene.run(0.4, move, () => look(cube));
  throwWith(scene, [0, 0, -2], 0.02, () => look(cube));
  scene.run(0.12, undefined, () => look(cube));
  expect(kinds(scene)).toEqual(['throw']);
}

describe.each(mainEngines)('the getters of a grabbable, on $name', (engine) => {
  test.each([loops[0], loops[1], loops[3]])('never query or change the engine, with %o', (loop) => {
    const scene = createScene(engine, { ...loop, gravity: 0 });
    const members = ['findContacts', 'hitsBetween', 'setPose', 'setVelocity', 'applyImpulse', 'override'] as const;
    const spies = members.map((member) => vi.spyOn(scene.world.physics, member));
    pressAndThrow(scene, (cube) => {
      for (const spy of spies) spy.mockClear();
      cube.drawn();
      cube.object.getVelocity([0, 0, 0]);
      scene.interaction.player.right.getPose(cube.drawn());
      for (const spy of spies) expect(spy).not.toHaveBeenCalled();
    });
  });

  test('show at once where the app has just put a moving body', () => {
    const scene = createScene(engine, loops[1]);
    const cube = scene.addGrabbable({ shape: box(0.1), position: [2, 5, 0] });
    for (let i = 0; i < 3; i++) {
      scene.run(0.04);
      scene.world.physics.setPose(cube.body, { position: [3 + i, 5, 0], orientation: [0, 0, 0, 1] });
      expect(vec3.distance(cube.drawn().position, [3 + i, 5, 0])).toBeLessThan(1e-5);
    }
  });
});

test.each([rapier, oldRapier])("the getters work inside a query's callback, on $name", (engine) => {
  const scene = createScene(engine, { gravity: 0 });
  const world = scene.world.native as RAPIER.World;
  pressAndThrow(scene, (cube) => {
    const read = () => [cube.drawn(), cube.object.getVelocity([0, 0, 0])];
    let inside: unknown;
    world.intersectionsWithPoint({ x: 2, y: 1, z: -0.61 }, () => {
      inside = read();
      return false;
    });
    expect(inside).toEqual(read());
  });
});
