import { carry, createMount, keyhole, supply } from 'handfeel';
import { hinge, slider } from 'handfeel/behaviors';
import { expect, test, vi } from 'vitest';
import { at, expectNear, placeOf } from '../interaction/table.js';
import { box, sphere } from '../support/worlds.js';
import { createRoom } from './poke-support.js';
import { DRAWER, setBench, Z } from './workbench.js';

test("`tick` runs once a frame on the world's clock, from `wake` until it returns false", () => {
  const bench = setBench();
  const other = bench.interaction.addPlayer();
  const ticks = [];
  const attach = vi.fn();
  const object = bench.ball([0, 1, 0], { behavior: { attach, tick: (seconds) => ticks.push(seconds) % 3 > 0 } });
  const context = attach.mock.calls[0][1];
  const run = () => bench.run(0.1, () => other.update({ time: 2 * bench.frame.time }));
  run();
  expect(ticks).toEqual([]);
  context.wake();
  context.wake();
  run();
  expect(ticks).toEqual([0, 1, 2].map(() => expect.closeTo(1 / 90, 9)));
  context.wake();
  object.remove();
  run();
  expect(ticks).toHaveLength(3);
});

test('a `tick` that throws is reported once, and what it deferred waits for the end of the frame', () => {
  const bench = setBench();
  const order = [];
  const attach = vi.fn();
  function tick() {
    attach.mock.calls[0][1].defer(() => order.push('deferred'));
    order.push('ticked');
    throw new Error('slip');
  }
  bench.ball([0, 1, 0], { behavior: { attach, tick } });
  attach.mock.calls[0][1].wake();
  bench.run(0.1);
  expect(order).toEqual(['ticked', 'deferred']);
  expect(bench.heard('error')).toHaveLength(1);
});

test.each([
  ['onGrab', 'grab'],
  ['udpate', 'update'],
  ['relase', 'release'],
  ['Touch', 'touch'],
  ['reset', undefined],
  ['on', undefined],
])('a function named %s is taken for the hook %s', (name, hook) => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  warn.mockClear();
  setBench().ball([0, 1, 0], { behavior: { attach() {}, [name]() {} } });
  expect(warn.mock.calls).toEqual(hook ? [[expect.stringMatching(`"${name}".* named ${hook}`)]] : []);
});

test('a mount is refused to what can be carried off, and a parent is of no use without one', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const bench = setBench();
  const behavior = { ...carry, attach: (object) => createMount(object) };
  expect(() => bench.ball([0, 1, 0], { behavior })).toThrow(/cannot be `portable`/);
  bench.ball([0, 1, 0], { parent: bench.hands });
  expect(warn).toHaveBeenLastCalledWith(expect.stringMatching(/ignores `parent`/));
});

test("a mount's settings give way to the object's own", () => {
  const { mount } = setBench();
  expect(mount(slider({ axis: Z }), DRAWER).settings.twoHands).toBe('share');
  expect(mount(slider({ axis: Z }), DRAWER, [1, 1, 0], { settings: { twoHands: 'refuse' } }).settings.twoHands).toBe(
    'refuse',
  );
});

test('a socket in a drawer does not take the chest that the drawer is in', () => {
  const bench = setBench();
  const chest = bench.ball([0, 1, 0]);
  const drawer = bench.mount(slider({ axis: Z }), DRAWER, [0, 1, 0], { parent: chest });
  const socket = bench.interaction.addSocket({ parent: drawer, pose: at([0, 0, 0]) });
  expect(socket.insert(chest)).toBe(false);
  expect(socket.insert(bench.ball([1, 1, 0]))).toBe(true);
});

test('a mounted object neither strays nor respawns', () => {
  const bench = setBench({ settings: { respawn: true } });
  const object = bench.mount(slider({ axis: [0, -1, 0], value: 1 }), DRAWER);
  bench.run(0.1);
  object.respawn();
  bench.take(bench.right, [0, 0, 0]);
  expect([...bench.heard('stray'), ...bench.heard('respawn')]).toEqual([]);
  expect(bench.hands.right.held).toBe(object);
  expectNear(placeOf(object), [0, 0, 0]);
});

test.each([
  ['dial', 'held', 0.025],
  ['remote', 'held', 0.06],
  ['remote', 'lying', 0.025],
])('a hand takes the %s of a %s remote at %f m from the middle of its dial', (expected, state, away) => {
  const room = createRoom();
  const remote = room.add(box(0.06, 0.03, 0.3), [0, 1, 0]);
  const dial = room.add(sphere(0.015), [0, 1.02, 0], { behavior: hinge({ axis: [0, 1, 0] }), parent: remote });
  room.put(room.left, [0, 1, 0.13]);
  room.squeeze(room.left, state === 'held' ? 1 : 0);
  room.put(room.right, [0, 1.015, -away]);
  room.squeeze(room.right);
  expect(room.player.right.held).toBe({ dial, remote }[expected]);
});

test("a socket's behavior is refused to an object", () => {
  const { ball } = setBench();
  for (const behavior of [keyhole(), supply(() => undefined)]) {
    expect(() => ball([0, 1, 0], { behavior })).toThrow('pass them to addSocket()');
  }
});
