import type RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { describe, expect, test } from 'vitest';
import { oldRapier, rapier } from '../support/rapier.js';
import { box, createScene, sphere } from '../support/worlds.js';
import { kinds, smooth, throwWith, turn } from './support.js';

describe.each([rapier, oldRapier])('in $name', (engine) => {
  /** Holds a cube after `lock` has been applied to it. */
  function holdLocked(lock: (body: RAPIER.RigidBody) => void) {
    const scene = createScene(engine, { gravity: 0 });
    const cube = scene.addGrabbable({ shape: box(0.08), position: [0, 1, 0] });
    lock(cube.body as RAPIER.RigidBody);
    scene.run(0.05);
    scene.hand.trigger = 1;
    scene.run(0.05);
    return { scene, cube };
  }

  test('a puck that is locked to its table slides along it when thrown upward', () => {
    const { scene, cube } = holdLocked((body) => body.setEnabledTranslations(true, false, true, true));
    throwWith(scene, [0, 0.5, -2]);
    scene.run(0.5);
    expect(kinds(scene)).toEqual(['throw']);
    expect(cube.pose().position[1]).toBeCloseTo(1, 4);
    expect(vec3.distance(cube.velocity(), [0, 0, -2])).toBeLessThan(0.05);
  });

  test('a body whose rotation is locked follows the hand upright, and leaves with no spin', () => {
    const { scene, cube } = holdLocked((body) => body.lockRotations(true, true));
    scene.run(0.6, (time) => {
      scene.hand.position[1] = 1 + 0.3 * smooth(time / 0.4);
      scene.hand.orientation = turn([1, 0, 0], 2 * time);
      if (time > 0.55) scene.hand.trigger = 0;
    });
    expect(kinds(scene)).toEqual(['drop']);
    expect(cube.pose().position[1]).toBeCloseTo(1.3, 2);
    expect(cube.pose().orientation[3]).toBeCloseTo(1, 5);
    expect(vec3.length(cube.spin())).toBe(0);
  });

  test('a body that the app unlocks in the hand is thrown freely', () => {
    const { scene, cube } = holdLocked((body) => body.lockTranslations(true, true));
    (cube.body as RAPIER.RigidBody).lockTranslations(false, true);
    throwWith(scene, [0, 3, -3]);
    expect(vec3.distance(cube.velocity(), [0, 3, -3])).toBeLessThan(0.05);
  });

  test('a disabled body is passed over, and disabling a held one cancels its hold', () => {
    const scene = createScene(engine, { gravity: 0 });
    const pooled = scene.addGrabbable({ shape: sphere(0.03), position: [0, 1, 0] });
    (pooled.body as RAPIER.RigidBody).setEnabled(false);
    const live = scene.hold({ shape: sphere(0.03), position: [0.08, 1, 0] });
    expect(scene.interaction.player.right.grab(pooled.object)).toBe(false);

    (live.body as RAPIER.RigidBody).setEnabled(false);
    scene.tick();
    expect(kinds(scene)).toEqual(['cancel']);
    (pooled.body as RAPIER.RigidBody).setEnabled(true);
    scene.tick();
    expect(scene.interaction.player.right.hovered).toBe(pooled.object);
  });
});
