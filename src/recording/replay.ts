import type { InputFrame, InputSource } from '../input/frame.js';
import { clamp } from '../math/scalar.js';
import { defaultsOf } from '../settings/definition.js';
import { type Settings, settingRules } from '../settings/settings.js';
import type { RecordedFrame } from './reading.js';

export interface ReplayOptions {
  /** The recording's own `settings`. */
  settings?: Partial<Settings>;
  /** Gets the recorded settings before the first frame, whenever they changed, and after a seek. */
  configure?(settings: Partial<Settings>): void;
}

/** Recorded frames as an input source. They keep their own times at any speed, so events match the live ones. */
export interface Replay extends InputSource {
  /** Seconds from the first frame. */
  readonly time: number;
  readonly duration: number;
  /** 1 is real time, 0.25 slow motion. */
  speed: number;
  paused: boolean;
  /** Whether the last frame has been fed. */
  readonly ended: boolean;
  /** Moves to `time` seconds from the first frame. Holds are cancelled, and the frame there is fed even if paused. */
  seek(time: number): void;
}

// One wild timestamp must not stall a replay for years.
const LONGEST_WAIT = 60;
// Keeps a frame from slipping to the next poll through rounding.
const SLACK = 1e-9;

/** When each frame is due. It never runs backward, whatever the recorded clock did. */
function scheduleOf(frames: readonly InputFrame[]): Float64Array {
  const due = new Float64Array(frames.length);
  let previous = Number.NaN;
  frames.forEach(({ time }, i) => {
    if (i > 0) due[i] = due[i - 1] + clamp(time - previous || 0, 0, Number.isFinite(time) ? LONGEST_WAIT : 0);
    if (Number.isFinite(time)) previous = time;
  });
  return due;
}

/** The settings in force at frame `index`. One that only a later frame names is back at its default. */
function settingsAt(frames: readonly RecordedFrame[], index: number, initial: Partial<Settings>): Partial<Settings> {
  const changes = frames.flatMap(({ configure }, at) => (configure ? [{ configure, at }] : []));
  const named = new Set(changes.flatMap(({ configure }) => Object.keys(configure)));
  const defaults = Object.entries(defaultsOf(settingRules)).filter(([name]) => named.has(name));
  // A recording that lists the palm's settings without `solidHands` was made before there was one.
  const earlier = 'palm' in initial && 'palmDelay' in initial ? { solidHands: false } : {};
  const settings = { ...Object.fromEntries(defaults), ...earlier, ...initial };
  for (const { configure, at } of changes) if (at <= index) Object.assign(settings, configure);
  return settings;
}

/** Plays `frames`, starting at the first poll. */
export function createReplay(
  frames: readonly RecordedFrame[],
  { settings = {}, configure }: ReplayOptions = {},
): Replay {
  if (!Array.isArray(frames)) {
    throw new TypeError('handfeel: createReplay needs a list of frames, such as (await readRecording(file)).frames.');
  }
  const due = scheduleOf(frames);
  const duration = due.at(-1) ?? 0;
  const clock = { time: 0, polledAt: Number.NaN, speed: 1 };
  let next = 0;
  let lastFed: InputFrame | undefined;
  let sought = false;

  function feedNext(feed: (frame: InputFrame) => void): void {
    const frame: RecordedFrame = frames[next];
    if (sought || next === 0) configure?.(settingsAt(frames, next, settings));
    else if (frame.configure) configure?.(frame.configure);
    next++;
    const left = sought ? lastFed : undefined;
    sought = false;
    lastFed = frame;
    // The leap to another moment is not motion, and a hold from the old one cannot go on.
    if (left) feed({ time: left.time, rig: left.rig, paused: true });
    feed(left ? { ...frame, jump: true } : frame);
  }

  const replay: Replay = {
    duration,
    paused: false,
    get time() {
      return clock.time;
    },
    get ended() {
      return next >= due.length;
    },
    get speed() {
      return clock.speed;
    },
    set speed(speed) {
      if (!(Number.isFinite(speed) && speed >= 0)) {
        throw new RangeError(`handfeel: a replay's speed must be 0 or more, not ${speed}. Use seek to go back.`);
      }
      clock.speed = speed;
    },
    seek(time) {
      if (typeof time !== 'number' || Number.isNaN(time)) {
        throw new RangeError(`handfeel: seek needs seconds from the start of the replay, not ${time}.`);
      }
      clock.time = clamp(time, 0, duration);
      clock.polledAt = Number.NaN;
      const shown = due[due.findLastIndex((at) => at <= clock.time + SLACK)];
      next = Math.max(0, due.indexOf(shown));
      sought = true;
    },
    poll(time, feed) {
      const elapsed = time - clock.polledAt;
      if (Number.isFinite(time)) clock.polledAt = time;
      if (!replay.paused && elapsed > 0 && Number.isFinite(elapsed)) {
        clock.time = Math.min(duration, clock.time + elapsed * clock.speed);
      }
      while (next < due.length && due[next] <= clock.time + SLACK && (sought || !replay.paused)) feedNext(feed);
    },
  };
  return replay;
}
