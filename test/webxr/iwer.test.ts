import type { InputFrame } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { metaQuest3, P_GAMEPAD, XRDevice, XRSession, XRWebGLLayer } from 'iwer';
import { parseHTML } from 'linkedom';
import { afterEach, expect, test, vi } from 'vitest';
import { distance } from '../support/distance.js';
import { poseDevice } from '../support/iwer.js';
import { createSet, speedOf } from '../three/set.js';

class Point {
  constructor(
    readonly x = 0,
    readonly y = 0,
    readonly z = 0,
    readonly w = 1,
  ) {}
}

afterEach(() => {
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});

/** Meta's emulator with no browser, on a clock that the test moves. */
async function enterEmulator() {
  let now = 1000;
  let onFrame: () => void;
  vi.spyOn(performance, 'now').mockImplementation(() => now);
  vi.stubGlobal('window', { innerWidth: 2, innerHeight: 1 });
  vi.stubGlobal('DOMPointReadOnly', Point);
  vi.stubGlobal('localStorage', { getItem: () => null });
  vi.stubGlobal('document', parseHTML('<html><body></body></html>').document);
  vi.stubGlobal('requestAnimationFrame', (callback: () => void) => {
    onFrame = callback;
  });
  const device = new XRDevice(metaQuest3);
  const session = new XRSession(device, 'immersive-vr', ['local-floor', 'hand-tracking']);
  const nothing = () => [];
  const canvas = document.createElement('div');
  const context = { canvas: Object.assign(canvas, { width: 2, height: 1 }), getParameter: nothing };
  Object.assign(context, { clear: nothing, clearColor: nothing, clearDepth: nothing, clearStencil: nothing });
  session.updateRenderState({ baseLayer: new XRWebGLLayer(session, context as never) });
  vi.spyOn(device, 'activeSession', 'get').mockReturnValue(session);

  const set = createSet();
  set.renderer.xr.space = (await session.requestReferenceSpace('local-floor' as never)) as never;
  function step(seconds = 1 / 90) {
    now += seconds * 1000;
    session.requestAnimationFrame((time, frame) => set.tick(time, frame as never));
    onFrame();
  }
  function play(frames: InputFrame[]) {
    for (const frame of frames) {
      poseDevice(device, frame);
      step();
    }
  }
  return { ...set, device, step, play };
}

test.each([
  { control: 'trigger', hand: 'right', within: 0.1 },
  { control: 'squeeze', hand: 'left', within: 0.1 },
  { control: 'pinch', hand: 'left', within: 0.2 },
  { control: 'fist', hand: 'right', within: 0.25 },
] as const)('a throw by $control leaves the $hand hand as it was meant', async ({ control, hand, within }) => {
  const { frames, start, truth } = simulateThrow({ control, hand, speed: 6, rate: 90 });
  const { addBall, play, releases } = await enterEmulator();
  const ball = addBall(start);
  play(frames);
  expect(releases).toMatchObject([{ hand, kind: 'throw' }]);
  expect(releases[0].object).toBe(ball);
  expect(distance(releases[0].velocity, truth.velocity) / speedOf(truth)).toBeLessThan(within);
});

test("the emulator's own controllers, whose every pose is flagged as emulated, throw and vibrate", async () => {
  const { device, addBall, step, releases } = await enterEmulator();
  const controller = device.controllers.right as NonNullable<typeof device.controllers.right>;
  addBall([controller.position.x, controller.position.y, controller.position.z]);
  for (let frame = 0; frame < 200; frame++) {
    controller.updateButtonValue('trigger', +(frame > 5 && frame < 190));
    controller.position.z -= Math.min(4, Math.max(0, frame - 150) / 4) / 90;
    step();
  }
  expect(releases).toHaveLength(1);
  expect(distance(releases[0].velocity, [0, 0, -4])).toBeLessThan(0.1);
  expect(controller.inputSource.gamepad?.hapticActuators[0][P_GAMEPAD].lastPulse?.value).toBeGreaterThan(0);
});

test.each(['left', 'right'] as const)("the emulator's own %s hand grabs by pinching", async (side) => {
  const { device, addBall, step, hands, releases } = await enterEmulator();
  const hand = device.hands[side] as NonNullable<typeof device.hands.left>;
  device.primaryInputMode = 'hand';
  const ball = addBall([hand.position.x, hand.position.y, hand.position.z]);
  const pinch = (value: number) => {
    hand.updatePinchValue(value);
    for (let frame = 0; frame < 10; frame++) step();
  };
  pinch(0);
  pinch(1);
  expect(hands.player[side].held).toBe(ball.grabbable);
  pinch(0);
  expect(releases.map(({ kind }) => kind)).toEqual(['drop']);
});

test("the emulator's menu cancels a hold", async () => {
  const { frames, start } = simulateThrow({ rate: 90 });
  const { addBall, play, releases } = await enterEmulator();
  addBall(start);
  play(frames.map((frame, i) => ({ ...frame, paused: i > 40 && i < 50 })));
  expect(releases.map(({ kind }) => kind)).toEqual(['cancel']);
});
