import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import { Vector3 as BabylonVector } from '@babylonjs/core/Maths/math.vector.js';
import type { Scene } from '@babylonjs/core/scene.js';
import RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { createInteraction, type Vec3 } from 'handfeel';
import { createHands } from 'handfeel/babylon';
import { button, slider } from 'handfeel/behaviors';
import { createReplay } from 'handfeel/recording';
import { loadSkinnedHand } from 'handfeel/scene';
import { loadHandMesh } from 'handfeel/three';
import { type SkinnedMesh, Vector3 } from 'three';
import { describe, expect, test, vi } from 'vitest';
import { createRandom } from '../../src/simulation/random.js';
import { havok } from '../support/havok.js';
import { rapier } from '../support/rapier.js';
import { box } from '../support/worlds.js';
import { createSolidScene, overTable, TABLE_TOP, table, watch } from './solid-support.js';
import { at, mainEngines } from './support.js';

describe('the ghost of the real hand', () => {
  test('appears as the two part, for any renderer and in three.js', async () => {
    const scene = createSolidScene(rapier);
    scene.world.add(table());
    scene.run(0.1);
    const skinned = await loadSkinnedHand(scene.handle);
    const mesh = await loadHandMesh(scene.handle);
    const findGhost = () => mesh.object.getObjectByName('right ghost hand') as SkinnedMesh | undefined;
    scene.run(0.1, undefined, mesh.update);
    expect([skinned.ghost.update(), findGhost()]).toEqual([0, undefined]);

    scene.go([0, 0.65, 0], 0.3, mesh.update);
    expect([skinned.update(), skinned.ghost.update()]).toEqual([1, 0.25]);
    expect(overTable(skinned.bones[0].position)).toBeGreaterThan(0);
    expect(skinned.ghost.bones[0].position[1]).toBeCloseTo(0.686, 2);
    const ghost = findGhost();
    expect(ghost).toMatchObject({ visible: true, material: { opacity: 0.25, depthTest: false } });
    expect(ghost.skeleton.bones[0].getWorldPosition(new Vector3()).y).toBeCloseTo(0.686, 2);

    scene.go([0, 1, 0], 0.3, mesh.update);
    expect(ghost.visible).toBe(false);
  });

  test('is drawn in Babylon.js, and disposed with the hands', async () => {
    const world = havok.createWorld([0, -9.81, 0], 1 / 90);
    const scene = world.native as Scene;
    scene.getEngine().getDeltaTime = () => 1000 / 90;
    scene.activeCamera = new FreeCamera('camera', new BabylonVector(0, 1.6, 0), scene);
    world.add(table());
    const hands = createHands({ scene, physics: world.physics as never, settings: { solidHands: true } });
    const right = at(0, 1, 0);
    hands.input = { poll: (time, feed) => feed({ time, right }) };
    scene.render();
    const drawn = await vi.waitUntil(() => hands.meshOf(hands.player.right), { timeout: 100_000 });
    const skin = [...drawn.getVerticesData('position')];
    for (; right.position[1] > 0.7; right.position[1] -= 0.01) scene.render();
    const ghost = scene.getMeshByName('right ghost hand');
    for (const mesh of [drawn, ghost]) expect([...mesh.getVerticesData('position')]).toEqual(skin);
    expect([ghost.visibility, ghost.material.depthFunction]).toEqual([0.25, Constants.ALWAYS]);
    expect(drawn.skeleton.bones[0].position.y - ghost.skeleton.bones[0].position.y).toBeGreaterThan(0.08);
    hands.dispose();
    expect(ghost.isDisposed()).toBe(true);
    world.dispose();
  });
});

describe.each(mainEngines)('a solid hand, on $name', (engine) => {
  test('presses a button that is set in a table, and stays out of the table', () => {
    const scene = createSolidScene(engine);
    scene.world.add(table());
    const behavior = button({ axis: [0, -1, 0], travel: 0.01 });
    const pressed = vi.fn();
    behavior.on('press', pressed);
    scene.interaction.add({ shape: box(0.06, 0.02, 0.06), pose: at(0.019, 0.805, -0.053), behavior });
    scene.input.orientation = [0, 0, 0, 1];
    scene.run(0.1);
    const seen = watch(scene);
    scene.go([0, 0.85, 0], 0.5, seen.look);
    scene.go([0, 1, 0], 0.5, seen.look);
    expect(pressed).toHaveBeenCalledOnce();
    expect(seen.gap).toBeGreaterThan(-0.003);
  });

  test('works a slider that lies in a slot too narrow for it', () => {
    const scene = createSolidScene(engine);
    for (const z of [-0.52, 0.52]) scene.world.add({ ...table(), shape: box(1, 0.4, 1), position: [0, 0.6, z] });
    const behavior = slider({ axis: [1, 0, 0], range: [0, 0.2] });
    scene.interaction.add({ shape: box(0.02), pose: at(0, 0.66, 0), behavior });
    scene.go([0, 0.68, 0], 0.4);
    expect(overTable(scene.drawn())).toBeGreaterThan(-0.03);
    scene.input.trigger = 1;
    scene.run(0.1);
    scene.go([0.1, 0.68, 0], 0.3);
    expect(behavior.value).toBeCloseTo(0.1, 2);
  });

  test('trembles no more on a table than its tracking does', () => {
    const scene = createSolidScene(engine);
    const random = createRandom(15);
    scene.world.add(table());
    scene.aim(0.5);
    const place: Vec3 = [0, 0.75, 0];
    scene.go(place, 0.3);
    const shake = () => vec3.add(scene.input.position, place, place.map(() => random.normal(0.0002)) as Vec3);
    scene.run(0.3, shake);
    const seen = watch(scene);
    scene.run(0.5, shake, seen.look);
    expect(seen.step).toBeLessThan(0.0005);
  });
});

test('a solid hand rests on a height field', () => {
  const scene = createSolidScene(rapier);
  const slope = RAPIER.ColliderDesc.heightfield(1, 1, new Float32Array([0.6, 0.6, 1, 1]), { x: 2, y: 1, z: 2 });
  (scene.world.native as RAPIER.World).createCollider(slope);
  scene.run(0.05);
  scene.go([0, 0.7, 0], 0.4);
  const gap = scene.gapTo(([x, y]) => (y - TABLE_TOP - 0.2 * x) / Math.hypot(1, 0.2));
  expect(Math.abs(gap)).toBeLessThan(0.002);
});

test('a recording from before the setting replays with it off', () => {
  const { configure, ...interaction } = createInteraction();
  const { solidHands: _, ...earlier } = interaction.settings;
  const given = vi.fn(configure);
  for (const settings of [earlier, { ...earlier, solidHands: true }]) {
    createReplay([{ time: 0 }], { settings, configure: given }).poll(0, () => {});
  }
  expect(given.mock.calls.map(([settings]) => settings.solidHands)).toEqual([false, true]);
});
