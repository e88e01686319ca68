import { describe, expect, test } from 'vitest';
import { box, createScene } from '../support/worlds.js';
import { engines, floor, moveBy, wall } from './support.js';

describe.each(engines)('what stopped a held object, on $name', (engine) => {
  function hearImpacts(scene) {
    const impacts = [];
    scene.interaction.on('impact', (event) => impacts.push(event));
    return impacts;
  }

  test('is the wall that it is pushed into, and not the table that it slides on', () => {
    const scene = createScene(engine);
    const impacts = hearImpacts(scene);
    scene.world.add({ ...floor, position: [0, 0.45, 0] });
    const solid = scene.world.add(wall(-0.3));
    scene.hold({ shape: box(0.1) });
    moveBy(scene, [0, 0, -0.8], 0.8);
    expect(scene.releases).toMatchObject([{ kind: 'break', cause: 'blocked', otherObject: undefined }]);
    expect(scene.releases[0].otherBody === solid.body).toBe(true);
    expect(impacts.at(-1).otherBody === solid.body).toBe(true);
  });

  test('is named as an object where hands can take it', () => {
    const scene = createScene(engine, { gravity: 0 });
    const impacts = hearImpacts(scene);
    const { body } = scene.world.add({ shape: box(0.1), position: [0, 1, -0.3] });
    const loose = scene.interaction.add({ body });
    scene.hold({ shape: box(0.1) });
    moveBy(scene, [0, 0, -0.4], 0.3);
    expect(impacts[0].otherBody === body).toBe(true);
    expect(impacts[0].otherObject).toBe(loose);
  });

  test('is the post that a joint anchors it to', () => {
    const scene = createScene(engine);
    const post = scene.world.add({ shape: box(0.1), type: 'fixed', position: [0, 1.3, 0] });
    const sign = scene.world.add({ shape: box(0.1), position: [0, 1, 0] });
    scene.world.link(post, sign, 'hinge', [0, 1.3, 0], [1, 0, 0]);
    scene.interaction.add({ body: sign.body });
    scene.hand.trigger = 1;
    scene.run(0.05);
    moveBy(scene, [0.8, 0, 0], 0.5);
    expect(scene.releases).toMatchObject([{ kind: 'break', cause: 'anchored' }]);
    expect(scene.releases[0].otherBody === post.body).toBe(true);
  });
});
