import { quat } from 'gl-matrix';
import { listControllers, registerController } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { createXRInput, findXRProblem } from 'handfeel/webxr';
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest';
import { distance } from '../support/distance.js';
import { worldPosition } from '../three/set.js';
import { createBareHand, createRuntime, createSource, enter, pose, type Source, yaw } from './runtime.js';

function readOnce(...sources: Source[]) {
  const { frameWith, floor } = createRuntime(...sources);
  return createXRInput().read(0, frameWith(), floor);
}

afterEach(() => void vi.unstubAllGlobals());

describe('controllers', () => {
  test.each([
    { profiles: ['oculus-touch-v3'], buttons: 7, thumb: [3, 4, 5, 6], index: 0 },
    { profiles: ['meta-quest-touch-plus', 'oculus-touch-v3'], buttons: 8, thumb: [3, 4, 5, 6], index: 0 },
    { profiles: ['htc-vive'], buttons: 3, thumb: [2], index: undefined },
    { profiles: ['valve-index'], buttons: 5, thumb: [2, 3, 4], index: 0 },
    { profiles: ['microsoft-mixed-reality'], buttons: 4, thumb: [2], index: undefined },
    { profiles: ['hp-mixed-reality', 'oculus-touch'], buttons: 6, thumb: [], index: undefined },
    { profiles: ['pico-4'], buttons: 6, thumb: [], index: undefined },
    { profiles: ['never-heard-of-it'], buttons: 2, thumb: [], index: undefined },
  ])(
    '$profiles.0 reports its buttons, and only the touches that it can sense',
    ({ profiles, buttons, thumb, index }) => {
      const source = createSource('right', [0, 1, 0], profiles, buttons);
      source.press(0.4);
      source.press(0.7, 1);
      const input = readOnce(source).right;
      expect(input).toMatchObject({ source: 'controller', profiles, trigger: 0.4, squeeze: 0.7, squeezePressed: true });
      expect([input?.touches?.index, input?.touches?.thumb]).toEqual([index, thumb.length ? 0 : undefined]);

      const lowers = (source.gamepad?.buttons ?? []).flatMap((button, i) => {
        button.touched = true;
        const lowered = readOnce(source).right?.touches?.thumb;
        button.touched = false;
        return lowered ? [i] : [];
      });
      expect(lowers).toEqual(thumb);
    },
  );

  test('listControllers gives copies of the registered and built-in models', () => {
    onTestFinished(registerController({ profiles: ['acme-wand'] }));
    const [own, first] = listControllers();
    expect([own, first.name]).toEqual([{ profiles: ['acme-wand'] }, 'Quest 3 Touch Plus']);
    first.thumbTouch?.pop();
    expect(listControllers()[1].thumbTouch).toEqual([3, 4, 5, 6]);
  });

  test('a controller with one button has no squeeze', () => {
    expect(readOnce(createSource('left', [0, 1, 0], ['generic-trigger'], 1)).left).toMatchObject({
      source: 'controller',
      squeeze: undefined,
    });
  });

  test('a source with no gamepad grabs by its select events', () => {
    const source = { ...createSource('right', [0, 1, 0], []), gamepad: undefined };
    const play = enter([source]);
    play.addBall([0, 1, 0]);
    play.run(0.1);
    play.send(source, 'selectstart');
    play.run(0.1);
    play.send(source, 'select', 'selectend');
    play.run(0.1);
    expect(play.releases.map(({ kind }) => kind)).toEqual(['drop']);
  });

  test('an Index keeps hold as the hand relaxes, until the fingers lift', () => {
    const index = createSource('right', [0, 1, 0], ['valve-index'], 5);
    const play = enter([index]);
    play.addBall([0, 1, 0]);
    for (const force of [0, 0.8, 0.1]) play.run(0.2, () => index.press(force, 1));
    expect([play.grabs.length, play.releases.length]).toEqual([1, 0]);
    play.run(0.1, () => index.press(0, 1));
    expect(play.releases).toHaveLength(1);
  });

  test('button 4 closes a hand that calls it grasp, and not one whose menu it opens', () => {
    const [grasping, menu] = [['generic-hand-select-grasp'], ['oculus-hand', 'generic-hand']].map((profiles) => {
      const source = createSource('left', [0, 1, 0], profiles);
      source.press(1, 4);
      return readOnce(source).left;
    });
    expect(grasping).toMatchObject({ source: 'hand', squeeze: 1 });
    expect([menu?.source, menu?.squeeze]).toEqual(['hand', undefined]);
  });

  test('sources with no grip, such as gaze and taps on a screen, are no hands', () => {
    const gaze = { ...createSource('none', [0, 1, 0]), targetRayMode: 'gaze', gripSpace: null as never };
    expect(readOnce(gaze).right).toBeUndefined();
  });
});

describe('grip poses', () => {
  test('turning the target ray never moves a held object', () => {
    const source = createSource('right', [0.2, 1, -0.3]);
    const play = enter([source]);
    const ball = play.hold(source);
    source.targetRaySpace.pose = pose([0.5, 1.2, 0], yaw(45));
    play.run(0.1);
    expect(play.hands.player.right.held).toBe(ball.grabbable);
    expect(distance(worldPosition(ball), [0.2, 1, -0.3])).toBeLessThan(1e-6);
    expect(ball.quaternion.w).toBeCloseTo(1, 6);
  });

  test("a profile's grip correction applies in the grip's frame, mirrored for the left hand", () => {
    onTestFinished(registerController({ profiles: ['tilted'], gripCorrection: pose([0.02, 0, 0], yaw(30)) }));
    const [left, right] = (['left', 'right'] as const).map((side) => createSource(side, [0, 1, 0], ['tilted']));
    left.gripSpace.pose = right.gripSpace.pose = pose([0, 1, 0], yaw(90));
    const frame = readOnce(left, right);
    expect(distance(frame.right?.position ?? [], [0, 1, -0.02])).toBeLessThan(1e-6);
    expect(distance(frame.left?.position ?? [], [0, 1, 0.02])).toBeLessThan(1e-6);
    expect(distance(frame.right?.orientation ?? [0], yaw(120))).toBeLessThan(1e-6);
    expect(distance(frame.left?.orientation ?? [0], yaw(60))).toBeLessThan(1e-6);
  });

  test("a bare hand's joints keep their places, rotations and radii", () => {
    const { joints } = simulateThrow({ control: 'fist' }).frames[0].right;
    const source = createBareHand('right', joints);
    const turns = [...source.hand.values()].map((space, joint) => {
      space.pose.orientation = quat.fromEuler([0, 0, 0, 1], 20, joint, -30);
      return space.pose.orientation;
    });
    const near = (values: number[]) => values.map((value) => expect.closeTo(value, 5));
    expect(readOnce(source).right).toMatchObject({
      joints: near(joints),
      jointOrientations: near(turns.flat()),
      jointRadii: near(Array(25).fill(0.01)),
    });
  });

  test('a pose that is not a number counts as lost', () => {
    expect(readOnce(createSource('right', [NaN, 1, 0])).right).toBeUndefined();
  });
});

describe('time', () => {
  test.each([
    { predicted: 5000, expected: [5, 5.011] },
    { predicted: undefined, expected: [0.1, 0.113] },
  ])('is the predicted display time, or else the callback time: $predicted', ({ predicted, expected }) => {
    const { frameWith, floor } = createRuntime();
    const xr = createXRInput();
    const first = xr.read(100, frameWith({ predictedDisplayTime: predicted }), floor).time;
    expect([first, xr.read(113, frameWith({ predictedDisplayTime: 5011 }), floor).time]).toEqual(expected);
  });
});

describe('haptics', () => {
  const rejecting = () => vi.fn(() => Promise.reject(new Error('asleep')));
  const throwing = () =>
    vi.fn(() => {
      throw new Error('unsupported');
    });

  test.each([
    { name: 'pulse only', pulse: vi.fn(), calls: [1, 0] },
    { name: 'effect only', playEffect: vi.fn(), calls: [0, 1] },
    { name: 'both', pulse: vi.fn(), playEffect: vi.fn(), calls: [1, 0] },
    { name: 'neither', calls: [0, 0] },
    { name: 'a rejecting pulse', pulse: rejecting(), playEffect: vi.fn(), calls: [1, 0] },
    { name: 'a throwing effect', playEffect: throwing(), calls: [0, 1] },
  ])('$name: at most one vibration, and no exception', async ({ pulse, playEffect, calls }) => {
    const source = createSource('left', [0, 1, 0]);
    Object.assign(source.gamepad ?? {}, { hapticActuators: pulse && [{ pulse }], vibrationActuator: { playEffect } });
    const play = enter([source], { settings: { haptics: 0.5 } });
    play.run(0);
    play.hands.pulse('left', 0.8, 0.02);
    play.hands.pulse('right', 0.8, 0.02);
    await new Promise(setImmediate);
    expect([pulse?.mock.calls.length ?? 0, playEffect?.mock.calls.length ?? 0]).toEqual(calls);
    if (calls[0]) expect(pulse).toHaveBeenCalledWith(0.4, 20);
    if (calls[1])
      expect(playEffect).toHaveBeenCalledWith('dual-rumble', {
        duration: 20,
        strongMagnitude: 0.4,
        weakMagnitude: 0.4,
      });
  });
});

describe('a page that cannot enter XR is told the remedy', () => {
  const answering = (isSessionSupported: () => Promise<boolean>) => ({ xr: { isSessionSupported } });

  test.each([
    { secure: false, navigator: {}, remedy: /https.*adb reverse/ },
    { secure: true, navigator: {}, remedy: /headset's own browser/ },
    { secure: true, navigator: answering(async () => false), remedy: /Connect a headset/ },
    { secure: true, navigator: answering(() => Promise.reject(new Error('policy'))), remedy: /xr-spatial-tracking/ },
  ])('$remedy', async ({ secure, navigator, remedy }) => {
    vi.stubGlobal('isSecureContext', secure).stubGlobal('navigator', navigator);
    expect(await findXRProblem()).toMatch(remedy);
  });

  test('and one that can is told nothing', async () => {
    vi.stubGlobal('isSecureContext', true).stubGlobal(
      'navigator',
      answering(async () => true),
    );
    expect(await findXRProblem()).toBeUndefined();
  });
});
