import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import type { InputFrame, Rig, Side } from '../../input/frame.js';
import { composePoses, copyPose, createPose, IDENTITY } from '../../math/pose.js';
import { vibrate } from './haptics.js';
import { readPose } from './poses.js';
import { type SessionWatch, watchSession } from './session.js';

/** Turns XR frames into input frames, for one session after another. */
export interface XRInput {
  /**
   * Call once in each XR frame, with the animation loop's `time` in milliseconds and the reference space that the app
   * renders in now. `rig` takes that space into the world. The result is reused by the next call.
   */
  read(time: number, frame: XRFrame, referenceSpace: XRReferenceSpace, rig?: Rig): InputFrame;
  /** Vibrates one side's controller, where it can: `intensity` from 0 to 1, for `seconds`. */
  pulse(side: Side, intensity: number, seconds: number): void;
  /** Stops listening to the session. */
  dispose(): void;
}

export function createXRInput(): XRInput {
  const head = createPose();
  const offset = createPose();
  const wholeRig = { ...createPose(), scale: 1 };
  const input: InputFrame = { time: 0, rig: wholeRig };
  let watch: SessionWatch | undefined;
  let predicts = false;

  function dispose(): void {
    watch?.stop();
    watch = undefined;
  }

  return {
    read(time, frame, referenceSpace, rig = IDENTITY) {
      if (!frame?.session || !referenceSpace) {
        refuse("read() needs the animation loop's time and XRFrame, and a reference space");
      }
      if (watch?.session !== frame.session) {
        const again = watch !== undefined;
        dispose();
        watch = watchSession(frame.session, referenceSpace);
        // What was held when the last session ended is not held in this one.
        watch.wasHidden = again;
        // The two clocks are not comparable, so a session keeps to one.
        predicts = frame.predictedDisplayTime > 0;
      }
      const { base, session, wasHidden, wasReset } = watch;
      watch.wasHidden = watch.wasReset = false;
      input.time = (predicts ? frame.predictedDisplayTime : time) / 1000;
      input.paused = wasHidden || session.visibilityState !== 'visible' || undefined;
      input.jump = wasReset || undefined;
      input.head = readPose(head, frame.getViewerPose(base)) ? head : undefined;
      watch.relist();
      input.left = watch.readHand('left', frame);
      input.right = watch.readHand('right', frame);
      if (input.paused) input.left = input.right = undefined;

      // An app that moves the player by swapping reference spaces has moved the rig, and not the hands.
      // With tracking lost or the page blurred a browser may give no offset, and the last one stands.
      if (referenceSpace === base) copyPose(offset, IDENTITY);
      else readPose(offset, frame.getPose(base, referenceSpace));
      wholeRig.scale = rig.scale ?? 1;
      vec3.scale(copyPose(wholeRig, offset).position, offset.position, wholeRig.scale);
      composePoses(wholeRig, rig, wholeRig);
      return input;
    },
    pulse: (side, intensity, seconds) => void vibrate(watch?.active[side]?.source.gamepad, intensity, seconds),
    dispose,
  };
}
