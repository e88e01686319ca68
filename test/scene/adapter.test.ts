import { createInteraction } from 'handfeel';
import { createSceneHands, loadSkinnedHand } from 'handfeel/scene';
import { expect, it } from 'vitest';
import { createHands } from '../../examples/snippets/adapter.js';
import { at, expectNear } from '../interaction/table.js';

it("lets the manual's adapter for another renderer highlight, carry and throw", () => {
  const renderer = {
    canvas: new EventTarget(),
    view: { camera: at([0, 1.6, 0]), projection: [] },
    referenceSpace: null,
  };
  const hands = createHands(renderer, { pointer: false });
  const ball = { ...at([0, 1, 0]), radius: 0.05 };
  const right = { ...at([0, 1, 0]), trigger: 0 };
  const releases = [];
  hands.add(ball);
  hands.on('release', (release) => releases.push(release));
  hands.input = { poll: (time, feed) => feed({ time, right }) };
  hands.update(0);
  expect(ball.glows).toBe(true);
  for (let frame = 1; frame <= 30; frame++) {
    right.trigger = +(frame < 30);
    if (frame > 1) right.position[2] -= 0.04;
    hands.update(frame * 10);
  }
  expectNear(ball.position, right.position);
  expect(releases).toMatchObject([{ kind: 'throw', object: ball }]);
  expectNear(releases[0].velocity, [0, 0, -4], 0.05);
});

it.each(['left', 'right'])('gives an adapter the %s hand as a mesh whose bones follow the player', async (side) => {
  const { player } = createInteraction();
  const hand = await loadSkinnedHand(player[side]);
  expect(hand.update()).toBe(0);
  player.update({ time: 0, [side]: at([3, 1, 0]) });
  expect(hand.update()).toBe(1);
  expect(hand.bones).toHaveLength(25);
  expect(Math.max(...hand.skin.joints)).toBeLessThan(25);
  for (const { position } of hand.bones) expectNear(position, [3, 1, 0], 0.15);
});

it('names what an engine lacks', () => {
  expect(() => createSceneHands({ getReferenceSpace() {} })).toThrow('needs an engine with the function getView');
});
