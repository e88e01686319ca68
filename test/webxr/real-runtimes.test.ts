// Ways in which browsers differ from the emulator, each as its source code has it.
import { vec3 } from 'gl-matrix';
import { createThrowTracker, type Side, type Vec3 } from 'handfeel';
import { createRecorder, readRecording } from 'handfeel/recording';
import { simulateThrow } from 'handfeel/testing';
import { describe, expect, test } from 'vitest';
import { distance } from '../support/distance.js';
import { speedOf, weightlessWorld, worldPosition } from '../three/set.js';
import { createSource, createTransientPointer, enter, pose, showJoints, yaw } from './runtime.js';

const AT: Vec3 = [0.2, 1.2, -0.4];
const TOUCH = ['oculus-touch', 'generic-trigger-squeeze-thumbstick'];
const HAND = ['generic-hand-select-grasp', 'generic-hand-select', 'generic-hand'];
const GRASP = 4;

type Shape = 'open' | 'pinch' | 'fist';
const kinds = (play) => play.releases.map(({ kind }) => kind);

describe.each(['left', 'right'] as const)('on the %s', (side: Side) => {
  const [pinch, fist] = (['pinch', 'fist'] as const).map((control) => simulateThrow({ control, hand: side, rate: 90 }));
  const shapes = { open: pinch.frames[0][side], pinch: pinch.frames[16][side], fist: fist.frames[16][side] };
  /** Joints whose own grip is at `at`. */
  const jointsAt = (shape: Shape, at = AT) =>
    shapes[shape].joints.map((value, i) => value - shapes[shape].position[i % 3] + at[i % 3]);

  /** A hand whose runtime puts its grip 5 cm and a quarter turn away from where its joints do. */
  function createHand(shape?: Shape, at = AT, profiles = HAND, buttons = 5) {
    const source = createSource(side, at, profiles, buttons);
    source.gripSpace.pose = pose([at[0] + (side === 'left' ? -0.03 : 0.03), at[1] + 0.04, at[2]], yaw(90));
    return shape ? showJoints(source, jointsAt(shape, at)) : source;
  }

  function enterWithBall(source, options?) {
    const play = enter([source], options);
    const ball = play.addBall(AT);
    play.run(0.1);
    return { play, ball };
  }

  describe('a controller that has joints too', () => {
    const createController = (shape: Shape) => createHand(shape, AT, TOUCH, 7);

    test.each([0, 1])('grabs and lets go by button %d, whatever its joints do', (button) => {
      const source = createController('open');
      const { play } = enterWithBall(source);
      for (const shape of ['fist', 'open', 'pinch'] as const) play.run(0.2, () => showJoints(source, jointsAt(shape)));
      expect(play.grabs).toEqual([]);
      source.press(1, button);
      for (const joints of [jointsAt('fist'), jointsAt('open'), undefined]) {
        play.run(1.2, () => showJoints(source, joints));
      }
      expect([play.grabs.length, kinds(play)]).toEqual([1, []]);
      source.press(0, button);
      play.run(0);
      expect(kinds(play)).toEqual(['drop']);
    });

    test("has the controller's grip, and fingers that follow the joints", () => {
      const source = createController('pinch');
      const { play } = enterWithBall(source);
      play.run(0.2);
      const hand = play.hands.player[side];
      expect([hand.source, hand.gesture]).toEqual(['controller', 'pinch']);
      expect(distance(hand.getPose(pose([0, 0, 0])).position, source.gripSpace.pose.position)).toBeLessThan(1e-6);
    });

    test('does not reach from between its fingertips', () => {
      const grabsBy = (source) => {
        const play = enter([source], { settings: { reach: 0.01 } });
        const joints = jointsAt('pinch');
        play.addBall(joints.slice(27, 30)).scale.setScalar(0.1);
        play.run(0.1);
        source.press(1);
        play.run(0.1, () => showJoints(source, joints));
        return play.grabs.length;
      };
      expect([grabsBy(createHand('open')), grabsBy(createController('open'))]).toEqual([1, 0]);
    });
  });

  test("Wolvic's hand, with a controller's profile and one button, grabs by its joints", () => {
    const source = createHand('open', AT, TOUCH, 1);
    const { play } = enterWithBall(source);
    play.run(0.2, () => showJoints(source, jointsAt('fist')));
    expect([play.hands.player[side].source, play.grabs.length]).toEqual(['hand', 1]);
  });

  describe('a controller out of view', () => {
    const ways = {
      emulated: (source) => Object.assign(source.gripSpace.extra, { emulatedPosition: true }),
      null: (source) => Object.assign(source.gripSpace, { pose: null }),
    };

    function holdThenHide(way, options?) {
      const source = createSource(side, [...AT]);
      const play = enter([source], options);
      const recorder = createRecorder();
      play.hands.on('frame', recorder.add);
      const ball = play.hold(source);
      play.move(source, [0, 0, 2], 0.2);
      ways[way](source);
      return { source, play, ball, recorder };
    }

    test.each(Object.keys(ways))(
      'with a pose that is %s holds on, then drops at rest, as does its replay',
      async (way) => {
        const { source, play, ball, recorder } = holdThenHide(way, { world: weightlessWorld() });
        play.run(3);
        expect(kinds(play)).toEqual([]);
        const where = worldPosition(ball);
        source.press(0);
        play.run(0.2);
        expect(play.releases.map((release) => [release.kind, speedOf(release)])).toEqual([['drop', 0]]);
        expect(distance(worldPosition(ball), where)).toBeLessThan(0.01);

        const replayed = [];
        const tracker = createThrowTracker({ hand: side });
        tracker.on('release', ({ kind, time }) => replayed.push({ kind, time }));
        for (const frame of (await readRecording(recorder.text())).frames) tracker.update(frame);
        expect(play.releases).toMatchObject(replayed);
      },
    );

    test.each(Object.keys(ways))('with a pose that is %s throws when it opens a moment into the loss', (way) => {
      const { source, play } = holdThenHide(way);
      play.run(0.03);
      source.press(0);
      play.run(0);
      expect(distance(play.releases[0].velocity, [0, 0, 2])).toBeLessThan(0.2);
    });

    test('with no pose keeps a toggled object, and takes nothing new', () => {
      const { source, play } = holdThenHide('null', { settings: { holdMode: 'toggle' } });
      play.run(2, () => source.press(0));
      expect([play.hands.player[side].tracked, kinds(play)]).toEqual([false, []]);
      for (const value of [1, 0, 1]) play.run(0.2, () => source.press(value));
      expect([play.grabs.length, play.releases.length]).toEqual([1, 1]);
    });

    test('keeps its hold when Chromium swaps its source meanwhile', () => {
      const { play } = holdThenHide('null');
      const next = createSource(side, AT);
      ways.null(next);
      next.press(1);
      play.session.inputSources = [next];
      play.run(2);
      expect(kinds(play)).toEqual([]);
    });

    test.each([
      ['its gamepad disconnects', (source) => Object.assign(source.gamepad, { connected: false })],
      ['its gamepad goes', (source) => Object.assign(source, { gamepad: undefined })],
      ['the system ends its press', (source, play) => [play.send(source, 'selectstart', 'selectend'), source.press(0)]],
    ])('has gone when %s, and cancels after the grace', (_, leave) => {
      const { source, play } = holdThenHide('null');
      leave(source, play);
      play.run(0.9);
      expect(kinds(play)).toEqual([]);
      play.run(0.2);
      expect(kinds(play)).toEqual(['cancel']);
    });
  });

  describe('joints that come and go', () => {
    /** Swaps in a new source, as Chromium does. */
    function swap(play, shape: Shape | undefined, button?: number, at = AT) {
      const source = createHand(shape, at);
      if (button !== undefined) source.press(1, button);
      play.session.inputSources = [source];
      return source;
    }

    test.each([
      { name: 'a pinch whose button lives on', shape: 'pinch', button: 0, first: true },
      { name: 'a fist whose grasp button lives on', shape: 'fist', button: GRASP, first: true },
      { name: 'a fist with no button', shape: 'fist', button: undefined, first: true },
      { name: 'a pinch that began with no joints', shape: 'pinch', button: 0, first: false },
    ] as const)('do not end, shift or fling the hold of $name', ({ shape, button, first }) => {
      const { play, ball } = enterWithBall(createHand(first ? 'open' : undefined));
      swap(play, first ? shape : undefined, button);
      play.run(0.5);
      const [start, turn] = [worldPosition(ball), ball.quaternion.clone()];
      let at = AT;
      for (let frame = 1; frame <= 60; frame++) {
        at = [AT[0], AT[1], AT[2] - frame / 90];
        swap(play, Math.floor(frame / 7) % 2 ? undefined : shape, button, at);
        play.run(0);
        expect(distance(worldPosition(ball), vec3.add([], start, [0, 0, -frame / 90]))).toBeLessThan(1e-4);
        expect(ball.quaternion.angleTo(turn)).toBeLessThan(1e-3);
      }
      swap(play, 'open', undefined, [at[0], at[1], at[2] - 1 / 90]);
      play.run(0);
      expect([play.grabs.length, play.releases.length]).toEqual([1, 1]);
      expect(distance(play.releases[0].velocity, [0, 0, -1])).toBeLessThan(0.1);
    });

    test.each([
      { button: GRASP, whileAway: [], after: ['drop'] },
      { button: undefined, whileAway: ['cancel'], after: ['cancel'] },
    ])('leave a long gap to the button, or with none to the grace: $button', ({ button, whileAway, after }) => {
      const { play } = enterWithBall(createHand('open'));
      swap(play, 'fist', button);
      play.run(0.2);
      swap(play, undefined, button);
      play.run(3);
      expect(kinds(play)).toEqual(whileAway);
      swap(play, undefined);
      play.run(0.1);
      expect(kinds(play)).toEqual(after);
    });

    test('keep the hold when the system ends the press along with them', () => {
      const source = createHand('open');
      const { play } = enterWithBall(source);
      source.press(1);
      play.run(0.2, () => showJoints(source, jointsAt('pinch')));
      play.send(source, 'selectstart', 'selectend');
      source.press(0);
      for (const joints of [undefined, jointsAt('pinch')]) play.run(0.2, () => showJoints(source, joints));
      expect([play.grabs.length, kinds(play)]).toEqual([1, []]);
    });

    test('do not grab again by a button that lags behind the opening fingers', () => {
      const { play } = enterWithBall(createHand('open'));
      for (const shape of ['pinch', 'open', undefined] as const) {
        swap(play, shape, 0);
        play.run(0.2);
      }
      expect([play.grabs.length, kinds(play)]).toEqual([1, ['drop']]);
    });

    test("leave an open hand's grip at its joints again", () => {
      const { play } = enterWithBall(createHand());
      swap(play, 'open');
      play.run(1);
      expect(distance(play.hands.player[side].getPose(pose([0, 0, 0])).position, AT)).toBeLessThan(0.002);
    });
  });

  describe('a source that gains joints with no event', () => {
    const createPlain = (profiles) => ({ ...createHand(undefined, AT, profiles), gamepad: undefined });

    test.each([{ profiles: HAND }, { profiles: [] }])('then grabs by them: $profiles', ({ profiles }) => {
      const source = createPlain(profiles);
      const { play } = enterWithBall(source);
      for (const shape of ['open', 'pinch', 'open'] as const) play.run(0.3, () => showJoints(source, jointsAt(shape)));
      expect(kinds(play)).toEqual(['drop']);
    });

    test.each([{ profiles: HAND }, { profiles: [] }])('keeps its hold: $profiles', ({ profiles }) => {
      const source = createPlain(profiles);
      const { play, ball } = enterWithBall(source);
      play.send(source, 'selectstart');
      play.run(0.5);
      const where = worldPosition(ball);
      play.run(0.5, () => showJoints(source, jointsAt('pinch')));
      expect([play.grabs.length, kinds(play)]).toEqual([1, []]);
      expect(distance(worldPosition(ball), where)).toBeLessThan(1e-4);
      play.send(source, 'select', 'selectend');
      play.run(0.1, () => showJoints(source, jointsAt('open')));
      expect(kinds(play)).toEqual(['drop']);
    });

    test('lets a transient pointer finish its throw', () => {
      const source = createPlain(HAND);
      const { play } = enterWithBall(source);
      const pointer = createTransientPointer(side, [...AT]);
      play.session.inputSources = [source, pointer];
      play.run(0.1);
      showJoints(source, jointsAt('pinch'));
      play.move(pointer, [0, 0, -3], 0.2);
      play.session.inputSources = [source];
      play.run(0.1);
      expect(kinds(play)).toEqual(['throw']);
    });
  });

  test.each([
    { profiles: HAND, buttons: 5 },
    { profiles: ['generic-fixed-hand'], buttons: 1 },
    { profiles: TOUCH, buttons: 1 },
  ])('a hand with no joints goes by `pressed` and not by its analog pinch: $profiles.0', ({ profiles, buttons }) => {
    const source = createHand(undefined, AT, profiles, buttons);
    const { play } = enterWithBall(source);
    const heldAt = ([value, pressed]) => {
      play.run(0.1, () => Object.assign(source.gamepad.buttons[0], { value, pressed }));
      return play.hands.player[side].held !== undefined;
    };
    // biome-ignore format: a script
    const steps = [[0.4, false], [0.9, false], [1, true], [0.6, true], [0.6, false]];
    expect(steps.map(heldAt)).toEqual(steps.map(([, pressed]) => pressed));
  });
});

test('a loop that is called with no arguments as the session ends cancels the hold, and goes on', () => {
  const source = createSource('right', [...AT]);
  const play = enter([source], { world: weightlessWorld() });
  const ball = play.hold(source);
  play.move(source, [0, 0, -2], 0.2);
  play.session.dispatchEvent(new Event('end'));
  play.tick(undefined);
  expect(play.releases.map((release) => [release.kind, speedOf(release)])).toEqual([['cancel', 0]]);
  play.tick(play.clock.time + 16);
  expect(Math.abs(ball.body.linvel().z)).toBeLessThan(0.01);
});
