import fc from 'fast-check';
import type { Vec3 } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { describe, expect, test } from 'vitest';
import { distance } from '../support/distance.js';
import { speedOf, worldPosition } from '../three/set.js';
import { createBareHand, createSource, createTransientPointer, enter, pose, showJoints } from './runtime.js';

const pinch = simulateThrow({ control: 'pinch', speed: 5, rate: 90 });

/** An open hand, or a pinching one, with its grip at `at`. */
function jointsAt(at: Vec3, pinching = false): number[] {
  const { joints = [], position = at } = pinch.frames[pinching ? 16 : 0].right ?? {};
  return joints.map((value, i) => value - position[i % 3] + at[i % 3]);
}

test('hands that come back in the other order keep their own objects', () => {
  const at: Record<string, Vec3> = { left: [-0.3, 1, 0], right: [0.3, 1, 0] };
  const sources = (['left', 'right'] as const).map((side) => createSource(side, [...at[side]]));
  const play = enter(sources);
  const balls = sources.map((source) => play.hold(source));
  play.session.inputSources = [];
  play.run(0.1);
  play.session.inputSources = (['right', 'left'] as const).map((side) => createSource(side, [...at[side]]));
  for (const source of play.session.inputSources) source.press(1);
  play.move(play.session.inputSources[0], [0, 1, 0], 0.1);
  expect(play.releases).toEqual([]);
  expect(balls.map((ball) => +ball.position.y.toFixed(3))).toEqual([1, 1.1]);
});

test('a hand that comes and goes is drawn once, and never touches anything at the origin', async () => {
  const play = enter([]);
  const hovers: unknown[] = [];
  play.addBall([0, 0, 0]);
  play.hands.on('hover', (hover) => hovers.push(hover));
  for (let i = 0; i < 100; i++) {
    const source = createSource('left', [-0.3, 1, 0]);
    const { pose } = source.gripSpace;
    source.gripSpace.pose = null;
    source.press(1);
    play.session.inputSources = [source];
    play.run(0);
    source.gripSpace.pose = pose;
    play.run(0);
    play.session.inputSources = [];
    play.run(0);
  }
  await expect.poll(() => play.hands.meshOf(play.hands.player.left), { timeout: 60_000 }).toBeDefined();
  expect(play.scene.getObjectsByProperty('isSkinnedMesh', true)).toHaveLength(1);
  expect([hovers, play.grabs]).toEqual([[], []]);
});

test('swapping a holding controller for an open hand cancels once, with no velocity', () => {
  const controller = createSource('right', [0, 1, 0]);
  const play = enter([controller]);
  play.hold(controller);
  play.session.inputSources = [createBareHand('right', jointsAt([0.08, 1, 0]))];
  play.run(0.5);
  expect(play.hands.player.right.source).toBe('hand');
  expect(play.releases.map((release) => [release.kind, speedOf(release)])).toEqual([['cancel', 0]]);
});

test('among five sources in any order, only the one that grabbed moves the object', () => {
  const orders = fc.shuffledSubarray([0, 1, 2, 3, 4], { minLength: 5 });
  const property = fc.property(orders, orders, fc.boolean(), (first, second, byHand) => {
    const sources = [
      createSource('right', [0.3, 1, 0]),
      createBareHand('right', jointsAt([0.3, 1.5, 0])),
      createSource('left', [-0.3, 1, 0]),
      createBareHand('left', jointsAt([-0.3, 1.5, 0])),
      createSource('none', [0.3, 0.5, 0]),
    ];
    const play = enter(first.map((i) => sources[i]));
    const ball = play.addBall([0.3, byHand ? 1.5 : 1, 0]);
    const close = (hand: boolean) =>
      hand ? showJoints(sources[1], jointsAt([0.3, 1.5, 0], true)) : sources[0].press(1);
    play.run(0.1);
    close(byHand);
    play.run(0.1);
    const before = worldPosition(ball);

    play.session.inputSources = second.map((i) => sources[i]);
    close(!byHand);
    sources[4].press(1);
    for (const source of sources.slice(byHand ? 0 : 2)) play.move(source, [1, 0, 0], 0.05);
    expect(distance(worldPosition(ball), before)).toBeLessThan(1e-6);
    if (byHand) showJoints(sources[1], jointsAt([0.3, 1.51, 0], true));
    else sources[0].gripSpace.pose = pose([0.3, 1.01, 0]);
    play.run(0);
    expect(ball.position.y - before[1]).toBeCloseTo(0.01, 4);
    expect([play.grabs.length, play.releases.length]).toEqual([1, 0]);
  });
  fc.assert(property, { seed: 1, numRuns: 30 });
});

test('sources with no handedness take free sides, and keep them', () => {
  const [first, second] = [createSource('none', [0, 1, 0]), createSource('none', [1, 1, 0])];
  const play = enter([first, second]);
  const ball = play.hold(second);
  play.session.inputSources = [second];
  play.run(0.1);
  expect(play.hands.player.left.held).toBe(ball.grabbable);
  expect(play.hands.player.right.tracked).toBe(false);
});

describe('Vision Pro', () => {
  test.each(['none', 'right'] as const)('a pinch seen as joints and as a %s-handed pointer is one throw', (side) => {
    const hand = createBareHand('right', jointsAt(pinch.start));
    const play = enter([hand]);
    const pointer = createTransientPointer(side, pinch.start);
    play.addBall(pinch.start);
    for (const { time, right } of pinch.frames) {
      showJoints(hand, right?.joints);
      pointer.gripSpace.pose = right ?? null;
      play.session.inputSources = time > 0.1 && time < pinch.truth.time ? [hand, pointer] : [hand];
      play.run(0);
      expect(play.hands.player.left.tracked).toBe(false);
    }
    expect(play.grabs).toHaveLength(1);
    expect(play.releases.map(({ kind }) => kind)).toEqual(['throw']);
    expect(distance(play.releases[0].velocity, pinch.truth.velocity)).toBeLessThan(1);
  });

  test.each([
    { ending: ['select', 'selectend'], kind: 'throw', speed: 3 },
    { ending: ['selectend'], kind: 'cancel', speed: 0 },
  ])('with no joints, a pointer that leaves after $ending makes a $kind, each time', ({ ending, kind, speed }) => {
    const play = enter([]);
    for (let round = 0; round < 2; round++) {
      const pointer = createTransientPointer('none', [round, 1, 0]);
      play.addBall([round, 1, 0]);
      play.run(0.1);
      play.session.inputSources = [pointer];
      play.send(pointer, 'selectstart');
      play.run(0);
      play.move(pointer, [0, 0, -3], 0.2);
      play.send(pointer, ...ending);
      play.session.inputSources = [];
      play.run(0);
      expect(play.releases).toHaveLength(round + 1);
      expect(play.releases[round].kind).toBe(kind);
      expect(speedOf(play.releases[round])).toBeCloseTo(speed, 1);
    }
  });

  test('with distance grabbing on, a pinch pulls what the eyes are on', () => {
    const pointer = createTransientPointer('none', [0.2, 1, -0.3]);
    pointer.targetRaySpace.pose = pose([0, 1.6, 0]);
    const play = enter([], { settings: { distanceGrab: true } });
    const ball = play.addBall([0, 1.6, -3]);
    play.run(0.1);
    play.session.inputSources = [pointer];
    play.run(1);
    expect(distance(worldPosition(ball), [0.2, 1, -0.3])).toBeLessThan(0.1);
  });

  test('joints that are lost for a moment keep the hold', () => {
    const hand = createBareHand('right', jointsAt([0, 1, 0]));
    const play = enter([hand]);
    const ball = play.addBall([0, 1, 0]);
    for (const joints of [jointsAt([0, 1, 0]), jointsAt([0, 1, 0], true), undefined, jointsAt([0, 1.1, 0], true)]) {
      play.run(0.2, () => showJoints(hand, joints));
    }
    expect(play.hands.player.right.held).toBe(ball.grabbable);
    expect(ball.position.y).toBeCloseTo(1.1, 4);
  });
});
