import type { Warn } from '../errors/warn.js';
import type { Pose } from '../math/pose.js';
import { isVectorObject } from '../math/valid.js';
import type { HandInput, InputFrame } from './frame.js';

// Time is judged over this many frames, so that one pause or one bad stamp gives no warning.
const JUDGED_FRAMES = 30;
// In seconds, no app draws this slowly. In milliseconds, these are frames at 400 to 5 Hz.
const SHORTEST_MILLISECONDS = 2.5;
const LONGEST_MILLISECONDS = 200;

/** Returns a function that looks at each frame for the slips of an app that makes its own frames. */
export function createSlipDetector(warn: Warn): (frame: InputFrame) => void {
  const times = { last: Number.NaN, frames: 0, forward: 0, backward: 0, inMilliseconds: 0 };

  function checkTime({ time }: InputFrame): void {
    const step = time - times.last;
    times.last = time;
    if (step > 0) times.forward++;
    if (step < 0) times.backward++;
    if (step > SHORTEST_MILLISECONDS && step < LONGEST_MILLISECONDS) times.inMilliseconds++;
    if (++times.frames < JUDGED_FRAMES) return;

    const wanders = times.forward === 0 || (times.backward > 2 && times.backward * 2 >= times.forward);
    if (wanders && time < LONGEST_MILLISECONDS) {
      warn("a frame's time does not advance. Pass the running time in seconds, not the length of the frame");
    } else if (times.inMilliseconds > JUDGED_FRAMES * 0.7) {
      warn("a frame's time seems to be in milliseconds. Pass seconds: time / 1000");
    }
    times.frames = times.forward = times.backward = times.inMilliseconds = 0;
  }

  function checkPose(pose: Pose | undefined): void {
    if (!isVectorObject(pose?.position) && !isVectorObject(pose?.orientation)) return;
    warn('a pose made of Vector3 or Quaternion objects is ignored. Pass arrays, as in position.toArray()');
  }

  function checkHand(hand: HandInput | undefined): void {
    checkPose(hand);
    if (typeof hand?.trigger !== 'boolean' && typeof hand?.squeeze !== 'boolean') return;
    warn('a trigger or squeeze of true or false is ignored. Pass a number from 0 to 1, such as button.value');
  }

  return (frame) => {
    checkTime(frame);
    checkHand(frame.left);
    checkHand(frame.right);
    checkPose(frame.head);
    checkPose(frame.rig);
  };
}
