import { RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { createHands } from 'handfeel/three';
import { Group } from 'three';
import { afterEach, expect, test, vi } from 'vitest';
import { createSet, weightlessWorld } from './set.js';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

type Set = ReturnType<typeof createSet>;

test.each<[string, (set: Set) => unknown, RegExp]>([
  ['no camera', ({ renderer, scene }) => createHands({ renderer, scene } as never), /renderer, scene, camera/],
  [
    'a body but no physics',
    ({ hands }) => hands.add(new Group(), { body: weightlessWorld().createRigidBody(RigidBodyDesc.dynamic()) }),
    /physics: rapierPhysics\(world\)/,
  ],
  [
    'a body that does not exist yet',
    ({ hands }) => hands.add(new Group(), { body: undefined }),
    /once its body exists/,
  ],
  ['an object with no meshes', ({ hands }) => hands.add(new Group()), /`shape`/],
  ['options in place of an object', ({ hands }) => hands.add({ body: 1 } as never), /add\(mesh, \{ body \}\)/],
  ['adding twice', ({ hands, addBall }) => hands.add(addBall([0, 0, 0])), /remove\(\) it first/],
  ['no time', ({ hands }) => hands.update(undefined as never), /update\(time, frame\)/],
  ['frames in place of an input', ({ hands }) => Object.assign(hands, { input: [] }), /poll\(time, feed\)/],
  ['a misspelt event', ({ hands }) => hands.on('relase' as never, () => {}), /one of:.*release/],
  ['a flick strength out of range', () => createSet({ pointer: { strength: -1 } }), /strength must be above 0/],
])('%s is refused with the remedy', (_, mistake, remedy) => {
  expect(() => mistake(createSet())).toThrow(remedy);
});

function warningsOf(play: (time: number) => void): string[] {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  for (let frame = 0; frame < 1500; frame++) play(frame * 11);
  return warn.mock.calls.flat();
}

test('physics that is never stepped is warned of once', () => {
  expect(warningsOf(createSet({ world: weightlessWorld() }).tick)).toEqual([]);
  expect(warningsOf(createSet({ world: weightlessWorld() }).hands.update)).toEqual([
    expect.stringMatching(/stepPhysics/),
  ]);
});

test('a session whose frames are not passed on is warned of once', () => {
  const { renderer, tick } = createSet();
  renderer.xr.isPresenting = true;
  expect(warningsOf(tick)).toEqual([expect.stringMatching(/update\(time, frame\)/)]);
});

test('a page on plain http is warned of', () => {
  vi.stubGlobal('isSecureContext', false);
  expect(warningsOf((time) => time === 0 && createSet())).toEqual([expect.stringMatching(/https/)]);
});

test('a frame listener that throws is reported, and the frame goes on', () => {
  const { hands, tick } = createSet();
  const errors: unknown[] = [];
  hands.on('error', ({ error }) => errors.push(error));
  hands.on('frame', () => {
    throw 'oops';
  });
  hands.input = { poll: (time, feed) => feed({ time, left: { position: [0, 1, 0], orientation: [0, 0, 0, 1] } }) };
  tick(0);
  expect([errors, hands.player.left.tracked]).toEqual([['oops'], true]);
});
