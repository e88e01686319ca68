import { Group, Mesh, SphereGeometry } from 'three';
import { afterEach, expect, it, vi } from 'vitest';
import { at, expectNear } from '../interaction/table.js';
import { createSet, weightlessWorld, worldPosition } from '../three/set.js';

afterEach(() => vi.restoreAllMocks());

function setScene(options = {}) {
  const set = createSet(options);
  const right = { ...at([0, 1, 0]), trigger: 0 };
  let frames = 0;
  set.hands.input = { poll: (seconds, feed) => feed({ time: seconds, right }) };
  const tick = () => set.tick((++frames * 1000) / 90);
  return { ...set, right, tick, hand: set.hands.player.right };
}

it("hands and sockets take and give the scene's own objects", () => {
  const { hands, hand, addBall, tick } = setScene();
  const [near, mug] = [addBall([0, 1, 0]), addBall([2, 1, 0])];
  const socket = hands.addSocket({ pose: at([1, 1, 1]) });
  tick();
  expect(hand.hoveredObject).toBe(near);
  expect(hand.grab(mug)).toBe(true);
  expect(hand.heldObject).toBe(mug);
  expect(socket.insert(mug)).toBe(true);
  expect([socket.heldObject, hand.heldObject]).toEqual([mug, undefined]);
});

it('takes nothing in place of an object that has been removed, and refuses one that was never added', () => {
  const { hands, hand, addBall, tick } = setScene();
  const [, mug] = [addBall([0, 1, 0]), addBall([2, 1, 0])];
  hands.remove(mug);
  tick();
  expect(hand.grab(mug)).toBe(false);
  expect(hand.held).toBeUndefined();
  expect(() => hand.grab(new Mesh())).toThrow('that was given to add()');
});

it('keeps what a socket holds on a node of a held object, with no frame of lag', () => {
  const { hands, addBall, tick, right } = setScene();
  const [pistol, magazine] = [addBall([0, 1, 0]), addBall([2, 1, 0])];
  const well = new Group().translateY(-0.2);
  pistol.add(well);
  hands.addSocket({ parent: well, pose: at([0, 0, 0.1]) }).insert(magazine);
  right.trigger = 1;
  for (let frame = 0; frame < 10; frame++) {
    right.position[0] = 0.02 * frame;
    tick();
    expectNear(worldPosition(magazine), [right.position[0], 0.8, 0.1]);
  }
  expect(() => hands.addSocket({ parent: 'pistol', pose: at([0, 0, 0]) })).toThrow("a socket's parent must be");
});

it('warns once of a body in place of the options, and of an unknown option', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { hands, scene, addBall } = setScene({ world: weightlessWorld(), breakForce: 50 });
  const { body } = addBall([0, 1, 0]);
  for (let i = 0; i < 2; i++) {
    const mesh = new Mesh(new SphereGeometry(0.05));
    scene.add(mesh);
    hands.add(mesh, body);
  }
  expect(warn.mock.calls.flat()).toEqual([
    expect.stringContaining('{ settings: { breakForce } }'),
    expect.stringContaining('add(object, { body })'),
  ]);
});

it('never puts an object in a socket on one of its own nodes, and drops a socket with its object', () => {
  const { hands, addBall, tick } = setScene();
  const [pistol, magazine] = [addBall([0, 1, 0]), addBall([2, 1, 0])];
  const well = new Group();
  pistol.add(well);
  expect(hands.addSocket({ parent: well, pose: at([0, 0, 0]) }).insert(pistol)).toBe(false);
  hands.addSocket({ parent: pistol, pose: at([0, 0, 0]) }).insert(magazine);
  hands.remove(pistol.grabbable);
  tick();
  expect([pistol.grabbable.removed, magazine.grabbable.socket]).toEqual([true, undefined]);
});

it.each([
  [({ hands }) => hands.addPlayer({ poll() {}, rate: 90, seed: 1 }), 'addPlayer({ input })'],
  [({ addBall }) => addBall([0, 0, 0], { behaviour: {} }), 'behavior, parent, settings, enabled, draw'],
  [({ hands }) => Array.from({ length: 90 }, (_, frame) => hands.update(frame / 90)), 'milliseconds'],
])('a slip in a renderer gets one warning (%#)', (slip, remedy) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  slip(setScene());
  expect(warn.mock.calls.flat()).toEqual([expect.stringContaining(remedy)]);
});

it('leaves the highlight out of a clone', () => {
  const { addBall, tick } = setScene();
  const ball = addBall([0, 1, 0]);
  tick();
  const meshesIn = (object) => object.getObjectsByProperty('isMesh', true).length;
  expect([ball, ball.clone()].map(meshesIn)).toEqual([2, 1]);
});
