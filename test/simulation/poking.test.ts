import { vec3 } from 'gl-matrix';
import { createInteraction } from 'handfeel';
import { button } from 'handfeel/behaviors';
import { createSimulatedPlayer } from 'handfeel/testing';
import { describe, expect, test } from 'vitest';
import { at, turn } from '../interaction/table.js';
import { box } from '../support/worlds.js';

describe.each([
  ['controller', 'right', 1],
  ['controller', 'left', 2],
  ['hand', 'right', 2],
  ['hand', 'left', 1],
])('with a %s on the %s, at a scale of %d', (source, side, scale) => {
  test.each([
    ['on a wall', [0, 0, 0, 1]],
    ['on a desk', turn([1, 0, 0], -90)],
    ['at the side', turn([0, 1, 0], 90)],
  ])('`poke` presses each key of a keypad %s once, and no other', (_, orientation) => {
    const rig = { ...at([3, 0, 1], turn([0, 1, 0], 30)), scale };
    const player = createSimulatedPlayer({ source, rig, noise: 0.0003 });
    const interaction = createInteraction();
    const onPad = (x, y, z) =>
      vec3.scaleAndAdd(
        [],
        [3 - 0.8 * scale, 0.7 * scale, 1 - scale],
        vec3.transformQuat([], [x, y, z], orientation),
        scale,
      );
    const pressed = [];
    const places = [-0.025, 0, 0.025].flatMap((x) => [-0.025, 0, 0.025].map((y) => [x, y]));
    for (const [key, [x, y]] of places.entries()) {
      const behavior = button({ axis: [0, 0, -1], travel: 0.008 * scale });
      behavior.on('press', () => pressed.push(key));
      const shape = box(0.024 * scale, 0.024 * scale, 0.01 * scale);
      interaction.add({ shape, pose: at(onPad(x, y, 0), orientation), behavior });
      player[side].poke(onPad(x, y, 0.005), vec3.transformQuat([], [0, 0, -3], orientation));
    }
    player.run(8, (frame) => interaction.update(frame));
    expect(pressed).toEqual([...places.keys()]);
  });
});

test('`poke` refuses a direction of no length', () => {
  expect(() => createSimulatedPlayer().right.poke([0, 1, 0], [0, 0, 0])).toThrow('a `direction` that is not zero');
});
