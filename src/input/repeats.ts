import type { Pose } from '../math/pose.js';
import type { HandInput, InputFrame } from './frame.js';

// A frame that comes more often than this is no repeat: it is a still player, on a clock that has stopped.
const MOST_REPEATS = 4;

/** Returns a function that says whether a frame is the one before it again. Callers may reuse their frames. */
export function createRepeatDetector(): (frame: InputFrame) => boolean {
  // The values that decide events, in the order in which `compare` is called. Whatever is not a number counts as -1.
  const previous = new Float64Array(256);
  let next = 0;
  let same = false;
  let repeats = 0;

  function compare(value: unknown): void {
    const number = typeof value === 'number' ? value : value === true ? 1 : -1;
    same &&= previous[next] === number;
    previous[next++] = number;
  }

  function compareList(list: ArrayLike<number> | undefined, length: number): void {
    if (list?.length !== length) {
      compare(undefined);
      return;
    }
    // Written out, since each fraction passed to a function would become garbage.
    for (let i = 0; i < length; i++, next++) {
      const number = typeof list[i] === 'number' ? list[i] : -1;
      same &&= previous[next] === number;
      previous[next] = number;
    }
  }

  function comparePose(pose: Pose | undefined): void {
    compareList(pose?.position, 3);
    compareList(pose?.orientation, 4);
  }

  function compareHand(hand: HandInput | undefined): void {
    comparePose(hand);
    compareList(hand?.joints, 75);
    compare(hand?.trigger);
    compare(hand?.squeeze);
    compare(hand?.squeezePressed);
    compare(hand?.pinchStrength);
    compare(hand?.poseLost);
    compare(hand?.cancelled);
  }

  previous[0] = Number.NaN;
  return (frame) => {
    const sameTime = previous[0] === frame.time;
    same = true;
    next = 0;
    compare(frame.time);
    compare(frame.paused);
    compare(frame.jump);
    comparePose(frame.rig);
    compare(frame.rig?.scale);
    comparePose(frame.head);
    compareHand(frame.left);
    compareHand(frame.right);
    repeats = sameTime ? repeats + 1 : 0;
    return same && repeats <= MOST_REPEATS;
  };
}
