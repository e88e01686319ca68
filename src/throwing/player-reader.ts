import type { Warn } from '../errors/warn.js';
import type { InputFrame } from '../input/frame.js';
import { createRepeatDetector } from '../input/repeats.js';
import { createSlipDetector } from '../input/slips.js';
import { isPose } from '../math/valid.js';
import { type Clock, createClock, tick } from '../motion/clock.js';
import { createRig, keepPose, type ScaledRig } from '../motion/history.js';

/** Reads the part of each frame that both hands share. */
export interface PlayerReader {
  readonly clock: Clock;
  /** The latest usable rig; identity until there is one. */
  readonly rig: ScaledRig;
  /** Whether the latest frame began a new clock, as a rewound replay does. */
  readonly restarted: boolean;
  /** Returns false for a frame that has been read already, which the caller then ignores too. */
  read(frame: InputFrame): boolean;
}

export function createPlayerReader(warn: Warn): PlayerReader {
  const isRepeat = createRepeatDetector();
  const warnOfSlips = createSlipDetector(warn);
  const reader = {
    clock: createClock(),
    rig: createRig(),
    restarted: false,
    read(frame: InputFrame): boolean {
      if (isRepeat(frame)) return false;
      warnOfSlips(frame);
      reader.restarted = tick(reader.clock, frame);
      if (isPose(frame.rig)) keepPose(reader.rig, frame.rig);
      return true;
    },
  };
  return reader;
}
