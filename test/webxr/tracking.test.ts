import type { Pose, Vec3 } from 'handfeel';
import { describe, expect, test } from 'vitest';
import { distance } from '../support/distance.js';
import { speedOf, weightlessWorld, worldPosition } from '../three/set.js';
import { createRuntime, createSource, enter, pose, type Source, Space, yaw } from './runtime.js';

const AT: Vec3 = [0.2, 1.2, -0.5];

function holding(options?: Parameters<typeof enter>[1]) {
  const source = createSource('right', [...AT]);
  const play = enter([source], options);
  return { source, play, ball: play.hold(source) };
}
type Play = ReturnType<typeof enter>;

/** Speeds up as an arm does, and keeps the velocity for a while. */
function swing(play: Play, source: Source, velocity: Vec3) {
  for (let i = 1; i <= 10; i++) play.move(source, velocity.map((part) => (part * i) / 10) as Vec3, 0);
  play.move(source, velocity, 0.15);
}

function letGo(play: Play, source: Source, velocity: Vec3 = [0, 0, 0]) {
  source.press(0);
  play.move(source, velocity, 0);
  expect(play.releases).toHaveLength(1);
  return play.releases[0];
}

describe.each([
  {
    way: 'a parent node',
    moveTo(play: Play, { position, orientation }: Pose) {
      play.rig.position.fromArray(position);
      play.rig.quaternion.fromArray(orientation);
    },
  },
  {
    way: 'an offset reference space',
    moveTo(play: Play, { position, orientation }: Pose) {
      const node = play.rig.clone(false);
      node.quaternion.fromArray(orientation).invert();
      node.position.fromArray(position).negate().applyQuaternion(node.quaternion);
      play.renderer.xr.space = new Space(pose(node.position.toArray(), node.quaternion.toArray())) as never;
    },
  },
])('moving the player by $way', ({ moveTo }) => {
  test.each([
    { name: 'snap turn', to: pose([0, 0, 0], yaw(45)), ball: [-0.15 * Math.SQRT2, 1.2, -0.35 * Math.SQRT2] },
    { name: 'teleport', to: pose([10, 0, 0], yaw(90)), ball: [9.5, 1.2, -0.2] },
  ])('a $name takes the object along, and does not launch it', ({ to, ball: expected }) => {
    for (let wait = 0; wait <= 10; wait++) {
      const { source, play, ball } = holding({ world: weightlessWorld() });
      moveTo(play, to);
      for (let frame = 0; frame < wait; frame++) play.run(0);
      expect(speedOf(letGo(play, source))).toBeLessThan(0.05);
      play.run(0.2);
      expect(distance(worldPosition(ball), expected)).toBeLessThan(0.01);
    }
  });

  test('a snap in mid-swing keeps the speed and follows the new heading', () => {
    const { source, play } = holding();
    swing(play, source, [0, 0, -5]);
    moveTo(play, pose([0, 0, 0], yaw(90)));
    play.move(source, [0, 0, -5], 0);
    expect(distance(letGo(play, source, [0, 0, -5]).velocity, [-5, 0, 0])).toBeLessThan(0.1);
  });

  test('smooth travel is added to a throw', () => {
    const { source, play } = holding();
    const { position } = source.gripSpace.pose as Pose;
    for (let frame = 1; frame <= 60; frame++) {
      moveTo(play, pose([0, 0, (-3 * frame) / 90]));
      position[2] -= Math.min(5, frame / 4) / 90;
      if (frame === 60) source.press(0);
      play.run(0);
    }
    expect(distance(play.releases[0].velocity, [0, 0, -8])).toBeLessThan(0.16);
  });
});

test('an offset reference space under a scaled parent moves the player by the scaled distance', () => {
  const { play, ball } = holding();
  play.rig.scale.setScalar(2);
  play.renderer.xr.space = new Space(pose([-3, 0, 0])) as never;
  play.run(0.1);
  expect(distance(worldPosition(ball), [6.4, 2.4, -1])).toBeLessThan(1e-4);
});

test('a teleported player stays where they are while the browser gives no poses', () => {
  const { play } = holding();
  const places: unknown[] = [];
  play.renderer.xr.space = new Space(pose([-3, 0, 0])) as never;
  play.hands.on('frame', ({ rig }) => places.push(rig?.position[0]));
  play.run(0);
  play.setVisibility('visible-blurred');
  play.run(0);
  expect(places).toEqual([3, 3]);
});

test.each([{ x: 0, y: 0, z: -5 }, null, undefined, { x: 0, y: 0, z: 0 }])(
  "a throw does not depend on the device's own velocity: %o",
  (linearVelocity) => {
    const { source, play } = holding();
    source.gripSpace.extra = { linearVelocity };
    swing(play, source, [0, 0, -5]);
    expect(distance(letGo(play, source, [0, 0, -5]).velocity, [0, 0, -5])).toBeLessThan(0.1);
  },
);

describe.each([
  { way: 'a null pose', lose: (source: Source) => Object.assign(source.gripSpace, { pose: null }) },
  {
    way: 'an emulated position',
    lose: (source: Source) => Object.assign(source.gripSpace.extra, { emulatedPosition: true }),
  },
  { way: 'a frozen pose', lose: () => {} },
  {
    way: 'removing the source',
    lose(source: Source, play: Play) {
      play.send(source, 'selectstart', 'selectend');
      play.session.inputSources = [];
    },
  },
])('tracking lost by $way', ({ way, lose }) => {
  function lostFor(seconds: number) {
    const { source, play, ball } = holding();
    play.move(source, [0, 0, 1], 0.1);
    lose(source, play);
    play.run(seconds);
    const back = way === 'removing the source' ? createSource('right', AT) : source;
    Object.assign(back.gripSpace, { pose: pose([0.2, 1.5, -0.4]), extra: {} });
    back.press(1);
    play.session.inputSources = [back];
    return { back, play, ball };
  }

  test('the hold survives, and the jump back adds no speed', () => {
    const { back, play, ball } = lostFor(0.2);
    play.run(0.05);
    expect(play.hands.player.right.held).toBe(ball.grabbable);
    expect(speedOf(letGo(play, back))).toBeLessThan(0.5);
  });

  test('a release inside the gap is bounded and doubtful', () => {
    const { back, play } = lostFor(0.2);
    const release = letGo(play, back);
    expect(speedOf(release)).toBeLessThan(3);
    expect(release.confidence).toBeLessThan(0.5);
  });

  // Only a controller that has gone stops reporting its buttons.
  const gone = way === 'removing the source';
  test(gone ? 'a long loss lets go gently' : 'a long loss keeps the hold', () => {
    const ends = lostFor(2).play.releases.map((release) => [release.kind, speedOf(release)]);
    expect(ends).toEqual(gone ? [['cancel', 0]] : []);
  });
});

test.each(['with a transform', 'with no transform', 'with no event'])('recentring %s launches nothing', (how) => {
  const { source, play } = holding();
  const jumps: unknown[] = [];
  play.hands.on('frame', ({ jump }) => jumps.push(!!jump));
  play.floor.pose = pose([1, 0, 0], yaw(90));
  const transform = how === 'with a transform' ? play.floor.pose : null;
  if (how !== 'with no event') play.floor.dispatchEvent(Object.assign(new Event('reset'), { transform }));
  play.run(0);
  expect(speedOf(letGo(play, source))).toBeLessThan(0.05);
  expect(jumps).toEqual([how !== 'with no event', false]);
});

describe('the system taking the input', () => {
  test.each(['visible-blurred', 'hidden'] as const)('%s in mid-swing throws nothing and skips no time', (state) => {
    const world = weightlessWorld();
    const { source, play, ball } = holding({ world });
    const drifting = play.addBall([5, 1, 0]);
    play.send(source, 'squeezestart');
    swing(play, source, [0, 0, -5]);
    play.setVisibility(state);
    play.send(source, 'squeezeend');
    source.press(0);
    if (state !== 'hidden') {
      play.run(0.1);
      expect(play.hands.player.right.tracked).toBe(false);
    }
    drifting.body.setLinvel({ x: 1, y: 0, z: 0 }, true);
    play.clock.time += 20_000;
    source.gripSpace.pose = pose([1, 1, 0]);
    play.setVisibility('visible');
    play.run(0.05);
    expect(play.releases.map((release) => [release.kind, speedOf(release)])).toEqual([['cancel', 0]]);
    expect(Math.abs(ball.body.linvel().z)).toBeLessThan(0.01);
    expect(drifting.position.x).toBeLessThan(5.2);
    expect(play.hands.player.right.tracked).toBe(true);
  });

  test.each([
    { events: ['select', 'selectend'], kind: 'throw' },
    { events: ['selectend'], kind: 'cancel' },
  ])('a press that ends with $events is a $kind', ({ events, kind }) => {
    const { source, play } = holding();
    play.send(source, 'selectstart');
    swing(play, source, [0, 0, -5]);
    play.send(source, ...events);
    expect(letGo(play, source, [0, 0, -5]).kind).toBe(kind);
  });

  test('the end of a session cancels the hold, and the next session grabs afresh', () => {
    const { source, play, ball } = holding();
    swing(play, source, [0, 0, -2]);
    play.session.dispatchEvent(new Event('end'));
    play.renderer.xr.space = null;
    play.tick(play.clock.time + 16);
    expect(play.releases.map(({ kind }) => kind)).toEqual(['cancel']);

    const next = createSource('right', worldPosition(ball));
    const { frameWith, floor } = createRuntime(next);
    play.renderer.xr.space = floor;
    for (let frame = 0; frame < 20; frame++) {
      next.press(+(frame > 10));
      play.tick(play.clock.time + 100 + 11 * frame, frameWith({ predictedDisplayTime: 1 + 11 * frame }));
    }
    expect(play.hands.player.right.held).toBe(ball.grabbable);
  });
});
