import fc from 'fast-check';
import { describeHand, type InputFrame, type Rig, type Vec3 } from 'handfeel';
import {
  type CatchOptions,
  createSimulatedPlayer,
  type SimulatedPlayer,
  type SimulatedPlayerOptions,
} from 'handfeel/testing';
import { describe, expect, onTestFinished, test } from 'vitest';
import { errorOf, releasesIn, twoThrows } from '../recording/session.js';
import { distance } from '../support/distance.js';
import { createCourt, positionOf } from './court.js';

const TURNED: Rig = { position: [3, 0, -2], orientation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] };

function framesOf(player: SimulatedPlayer, seconds: number): InputFrame[] {
  const frames: InputFrame[] = [];
  player.run(seconds, (frame) => frames.push(frame));
  return frames;
}

function setUp(options?: SimulatedPlayerOptions) {
  const court = createCourt();
  onTestFinished(court.dispose);
  return { court, player: createSimulatedPlayer({ noise: 0.0003, ...options }) };
}

describe('frames', () => {
  test('are the same for the same seed, and differ for another', () => {
    expect(twoThrows({ seed: 5 })).toEqual(twoThrows({ seed: 5 }));
    expect(twoThrows({ seed: 5 })).not.toEqual(twoThrows({ seed: 6 }));
  });

  test('have the noise that was asked for', () => {
    const player = createSimulatedPlayer({ noise: 0.002 });
    const errors = framesOf(player, 10).map(({ left }) => (left?.position[0] as number) - player.left.position[0]);
    expect(Math.hypot(...errors) / Math.sqrt(errors.length)).toBeCloseTo(0.002, 3.5);
  });

  test('come at their own rate on the clock that polls, and a long gap is waited out', () => {
    const player = createSimulatedPlayer({ rate: 100 });
    const times: number[] = [];
    for (const now of [50, 50.004, 50.025, 3000]) player.poll(now, ({ time }) => times.push(time));
    expect(times.slice(0, 3)).toEqual([50, 50.01, 50.02]);
    expect(times).toHaveLength(103);
  });

  test('carry the chosen button', () => {
    const player = createSimulatedPlayer({ button: 'squeeze' });
    player.left.close();
    expect(framesOf(player, 0.2).at(-1)?.left).toMatchObject({ trigger: 0, squeeze: expect.closeTo(0.95, 1) });
  });

  test.each(['left', 'right'] as const)('of a bare %s hand show it open, and then a fist', (side) => {
    const player = createSimulatedPlayer({ source: 'hand', noise: 0.0005 });
    player[side].wait(0.1).close();
    const gestures = framesOf(player, 0.4).map((frame) => describeHand(frame[side]?.joints as number[], side).gesture);
    expect([gestures[0], gestures.at(-1)]).toEqual(['open', 'fist']);
  });
});

describe('commands', () => {
  test('run in order, in world space, under any rig', () => {
    const player = createSimulatedPlayer({ rig: { ...TURNED, scale: 2 } });
    const seen: [number, Vec3, boolean][] = [];
    const look = () => seen.push([player.time, player.right.position, player.right.closed]);
    player.right.moveTo([2, 2, -2], 0.5).call(look).wait(0.5).close().call(look).turnTo(TURNED.orientation);
    expect(player.right.busy).toBe(true);
    const last = framesOf(player, 2).at(-1)?.right;
    const there = [2, 2, -2].map((x) => expect.closeTo(x));
    expect(seen).toEqual([
      [expect.closeTo(0.5, 1), there, false],
      [expect.closeTo(1.05, 1), there, true],
    ]);
    expect(last).toMatchObject({
      position: [0, 1, -0.5].map((x) => expect.closeTo(x)),
      orientation: [0, 0, 0, 1].map((x) => expect.closeTo(x)),
    });
    expect(player.right.busy).toBe(false);
  });

  test('stop ends a swing without letting go', () => {
    const player = createSimulatedPlayer();
    player.right.close().throw([0, 3, -4]);
    const frames = framesOf(player, 0.3);
    player.right.stop();
    expect(releasesIn([...frames, ...framesOf(player, 1)])).toEqual([]);
    expect(player.right).toMatchObject({ closed: true, busy: false });
  });

  test.each(['controller', 'hand'] as const)(
    'a throw by a %s leaves with the velocity that was asked for',
    (source) => {
      const part = fc.integer({ min: -6, max: 6 });
      const velocities = fc.tuple(part, part, part).filter((velocity) => Math.hypot(...velocity) > 2);
      const property = fc.property(velocities, fc.nat(), fc.constantFrom(undefined, TURNED), (velocity, seed, rig) => {
        const player = createSimulatedPlayer({ seed, rig, source });
        player.left.wait(0.1).close().throw(velocity);
        const releases = releasesIn(framesOf(player, 1.2));
        expect(releases).toHaveLength(1);
        expect(errorOf(releases[0].velocity, velocity)).toBeLessThan(0.05);
      });
      fc.assert(property, { seed: 1, numRuns: 40 });
    },
  );

  test('a wrong argument is refused when it is given, not in a later frame', () => {
    const { right } = createSimulatedPlayer();
    expect(() => right.moveTo({ x: 0, y: 1, z: 0 } as never)).toThrow('`point` as [x, y, z]');
    expect(() => right.catch({ isMesh: true } as never)).toThrow('the Grabbable that `add` returned');
    expect(() => right.wait(-1)).toThrow('`seconds` from 0');
    expect(() => createSimulatedPlayer({ noise: 1 })).toThrow('`noise` from 0 to 0.05 m');
    expect(right.busy).toBe(false);
  });
});

describe('with Rapier', () => {
  test('it picks up a ball and hits a target 4 m away', () => {
    const { court, player } = setUp();
    const ball = court.addBallOnStand([0.3, 1, -0.4]);
    const target: Vec3 = [-1, 1, -4];
    player.right.pickUp(ball).moveTo([0.3, 1.3, -0.3]).throwAt(target);
    let nearest = Number.POSITIVE_INFINITY;
    player.run(3, (frame) => {
      court.play(frame);
      nearest = Math.min(nearest, distance(positionOf(ball), target));
    });
    expect(nearest).toBeLessThan(0.2);
  });

  function tryCatch(source: SimulatedPlayerOptions['source'], options: CatchOptions) {
    const { court, player } = setUp({ source });
    const ball = court.addBall([0.5, 1.2, -3.3], [0, 3.5, 4]);
    player.right.catch(ball, options);
    player.run(1.5, court.play);
    return { held: ball.heldBy.length === 1, closed: player.right.closed, busy: player.right.busy };
  }

  test.each(['controller', 'hand'] as const)('a %s moves to a lobbed ball and catches it', (source) => {
    for (const timingError of [-0.1, 0, 0.05])
      expect(tryCatch(source, { timingError })).toEqual({ held: true, closed: true, busy: false });
  });

  test.each<CatchOptions>([{ timingError: -0.5 }, { timingError: 0.3 }, { aimError: [0.3, 0, 0] }, { reach: 0.1 }])(
    'with %j it misses, and is open and ready again',
    (options) => expect(tryCatch('controller', options)).toEqual({ held: false, closed: false, busy: false }),
  );
});

describe.each([
  { source: 'controller', button: 'trigger', grabWith: 'squeeze', holdMode: 'hold' },
  { source: 'controller', button: 'squeeze', grabWith: 'trigger', holdMode: 'toggle' },
  { source: 'controller', button: 'trigger', grabWith: 'either', holdMode: 'toggle' },
  { source: 'hand', button: 'trigger', grabWith: 'squeeze', holdMode: 'toggle' },
] as const)('a $source and an object with $grabWith and $holdMode', ({ source, button, ...settings }) => {
  test('it is caught, and thrown at a target', () => {
    const { court, player } = setUp({ source, button });
    const ball = court.addBall([0.5, 1.2, -3.3], [0, 3.5, 4]);
    ball.configure(settings);
    const kinds: string[] = [];
    court.interaction.on('grab', ({ kind }) => kinds.push(kind));
    court.interaction.on('release', ({ kind }) => kinds.push(kind));
    const target: Vec3 = [-2, 1, -3];
    player.right.catch(ball).wait(0.3).throwAt(target);
    let nearest = Number.POSITIVE_INFINITY;
    player.run(3, (frame) => {
      court.play(frame);
      nearest = Math.min(nearest, distance(positionOf(ball), target));
    });
    expect(kinds).toEqual(['catch', 'throw']);
    expect(nearest).toBeLessThan(0.25);
    expect(player.right.closed).toBe(false);
  });

  test('it is picked up, passed to the other hand, and dropped there for the next object', () => {
    const { court, player } = setUp({ source, button });
    const [ball, second, third] = [0, 0.4, -0.4].map((x) => court.addBallOnStand([x, 1, -0.4]));
    ball.configure(settings);
    const holders = () => [ball, second, third].map(({ heldBy }) => heldBy[0]?.side);
    player.right.pickUp(ball).moveTo([0, 1.3, -0.2]);
    player.left.wait(1.2).pickUp(ball);
    player.run(2.2, court.play);
    player.right.pickUp(second);
    player.run(1, court.play);
    expect(holders()).toEqual(['left', 'right', undefined]);
    player.left.pickUp(third);
    player.run(1.5, court.play);
    expect(holders()).toEqual([undefined, 'right', 'left']);
  });
});
