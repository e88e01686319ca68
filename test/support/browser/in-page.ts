// Runs in the page before any of its scripts: a clock that only the test moves, and an emulated headset.
import type { InputFrame } from 'handfeel';
import { metaQuest3, XRDevice } from 'iwer';
import type {} from '../../../playground/src/stage/scene.js';
import { poseDevice } from '../iwer.js';

let now = 1000;
let stepCount = 0;
let drawing = false;
let lastHandle = 0;
let callbacks = new Map<number, FrameRequestCallback>();

// Fixed, since the game takes its seed from the date.
const epoch = Date.UTC(2026, 0, 1);
performance.now = () => now;
Date.now = () => epoch + now;
Object.defineProperty(Event.prototype, 'timeStamp', { get: () => now });
window.requestAnimationFrame = (callback) => {
  callbacks.set(++lastHandle, callback);
  return lastHandle;
};
window.cancelAnimationFrame = (handle) => void callbacks.delete(handle);

// Software rendering is slow, so frames that nobody looks at do everything but fill pixels.
const gl = WebGL2RenderingContext.prototype;
for (const name of ['clear', 'drawArrays', 'drawElements', 'drawArraysInstanced', 'drawElementsInstanced'] as const) {
  const draw = gl[name];
  gl[name] = function (this: WebGL2RenderingContext, ...values: unknown[]) {
    if (drawing) Reflect.apply(draw, this, values);
  };
}

const nextTask = () =>
  new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = resolve;
    port2.postMessage(0);
  });

async function step(seconds: number, draw = false): Promise<void> {
  now += seconds * 1000;
  drawing = draw;
  stepCount++;
  if (window.playground) window.playground.stage.drawing = draw || stepCount % harness.renderEvery === 0;
  const due = callbacks;
  callbacks = new Map();
  for (const callback of due.values()) {
    try {
      callback(now);
    } catch (error) {
      reportError(error);
    }
  }
  drawing = false;
  await nextTask();
}

const harness = {
  device: undefined as XRDevice | undefined,
  /** The playground renders one frame in this many, since even without pixels that is most of a frame's work. */
  renderEvery: 10,
  step,
  installHeadset(): void {
    harness.device = new XRDevice(metaQuest3);
    harness.device.installRuntime({ forceInstall: true });
    // IWER 2.5 reads the transform of an offset space as a bare matrix, which turns every pose into NaN.
    const { prototype } = XRReferenceSpace;
    const offsetBy = prototype.getOffsetReferenceSpace;
    prototype.getOffsetReferenceSpace = function (transform) {
      return Reflect.apply(offsetBy, this, [transform.matrix]);
    };
  },
  async play(frames: InputFrame[]): Promise<void> {
    if (!harness.device?.activeSession) throw new Error('Call enterXR before playing frames.');
    for (const [i, frame] of frames.entries()) {
      poseDevice(harness.device, frame);
      await step(i === 0 ? 1 / 90 : frame.time - frames[i - 1].time);
    }
  },
};

declare global {
  interface Window {
    harness: typeof harness;
  }
}
window.harness = harness;
