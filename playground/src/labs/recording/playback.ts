import type { InputFrame, InputSource, Settings } from 'handfeel';
import { createReplay } from 'handfeel/recording';
import { clampFrame } from '../../common/clamp-frame.js';
import type { LabsContext } from '../context.js';
import { startLending } from './lending.js';
import type { Loaded } from './load.js';
import { viewOf } from './placement.js';

/** How many seconds of a recording one drawn frame may run through on the way to a scrubbed time. */
const FAST_FORWARD = 0.5;

/** A recording that has taken the place of the player's hands. */
export interface Playback {
  readonly loaded: Loaded;
  readonly duration: number;
  /** Setting it plays every frame on the way there, from the start if it is behind, so the scene is as it was. */
  time: number;
  speed: number;
  /** True at the end too. Setting it to false there plays from the start. */
  paused: boolean;
  /** Whether the recording's settings and gravity apply, or the user's. */
  asRecorded: boolean;
  /** Whether the scene has given the hands to another source. */
  readonly displaced: boolean;
  /** Gives the hands back to the player. */
  stop(): void;
}

export function startPlayback(loaded: Loaded, { stage, reset, tuning, preferences }: LabsContext): Playback {
  const { hands } = stage;
  const { foreign } = loaded;
  const live = hands.input;
  const lending = foreign ? startLending(stage) : undefined;
  const gravityFrom = new Map(loaded.notes?.gravity.map(({ frame, value }) => [frame, value]));
  let replay = createReplay(loaded.frames);
  let recorded: { settings: Partial<Settings>; gravity?: number } = { settings: loaded.settings };
  let asRecorded = Object.keys(loaded.settings).length > 0;
  let source: InputSource | undefined;
  let paused = false;
  let target = 0;

  function impose(): void {
    // A recording that does not name `solidHands` was made before there was such a setting.
    tuning.impose(asRecorded ? { solidHands: false, ...recorded.settings } : undefined);
    preferences.imposeGravity(asRecorded ? recorded.gravity : undefined);
  }

  function createSource(): InputSource {
    let polledAt: number | undefined;
    let index = 0;
    let previous: InputFrame | undefined;

    function play(frame: InputFrame, feed: (frame: InputFrame) => void): void {
      const { configure } = loaded.frames[index];
      const gravity = gravityFrom.get(index++);
      if (configure || gravity) {
        recorded = { settings: { ...recorded.settings, ...configure }, gravity: gravity ?? recorded.gravity };
        impose();
      }
      feed(frame);
      stage.advance(clampFrame(frame.time - (previous ?? frame).time));
      previous = frame;
    }

    return {
      poll(now, feed) {
        const elapsed = clampFrame(now - (polledAt ?? now));
        if (!paused) target = Math.min(replay.duration, target + elapsed * playback.speed);
        // The replay is polled on a clock that is its own position, which starts at 0.
        const position = polledAt === undefined ? 0 : Math.min(target, replay.time + FAST_FORWARD);
        polledAt = now;
        replay.poll(position, (frame) => play(frame, feed));
      },
    };
  }

  function rewind(): void {
    replay = createReplay(loaded.frames);
    recorded = { settings: loaded.settings, gravity: gravityFrom.get(0) };
    impose();
    hands.input = source = createSource();
    reset({ foreign });
    lending?.renew();
  }

  const playback: Playback = {
    loaded,
    duration: replay.duration,
    speed: 1,
    get time() {
      return target;
    },
    set time(time) {
      target = Math.min(Math.max(time, 0), replay.duration);
      if (target < replay.time - 1e-6) rewind();
    },
    get paused() {
      return paused || target === replay.duration;
    },
    set paused(value) {
      paused = value;
      if (!paused && target === replay.duration) playback.time = 0;
    },
    get asRecorded() {
      return asRecorded;
    },
    set asRecorded(value) {
      asRecorded = value;
      rewind();
    },
    get displaced() {
      return hands.input !== source;
    },
    stop() {
      tuning.impose();
      preferences.imposeGravity();
      stage.driven = false;
      if (!playback.displaced) hands.input = live;
      lending?.stop();
      if (viewBefore) stage.setView(viewBefore);
      reset({ replayOver: true });
    },
  };
  stage.driven = true;
  rewind();
  const viewBefore = foreign && stage.setView(viewOf(loaded.frames, loaded.throws, -stage.world.gravity.y));
  return playback;
}
