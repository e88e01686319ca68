import { createThrowTracker } from 'handfeel';
import { createXRInput } from 'handfeel/webxr';
import { ball, ballVelocity, handle, renderer, tick } from './app.js';

// #region throw
const xr = createXRInput();
const trackers = [createThrowTracker({ hand: 'left' }), createThrowTracker({ hand: 'right' })];
let holder: XRHandedness | undefined;
ball.addEventListener('pointerdown', ({ pointerState }) => (holder = pointerState.inputSource.handedness));
for (const tracker of trackers) {
  tracker.on('release', ({ hand, velocity }) => {
    if (hand !== holder) return;
    handle.cancel(); // The fingers have opened, though the button is not yet up.
    ballVelocity.fromArray(velocity);
    console.log('released at', velocity);
  });
}

renderer.setAnimationLoop((time, frame) => {
  const input = frame && xr.read(time, frame, renderer.xr.getReferenceSpace() as XRReferenceSpace);
  if (input) for (const tracker of trackers) tracker.update(input);
  if (!handle.getState()) holder = undefined;
  tick(time);
});
// #endregion
