import type { InputSource } from 'handfeel';
import { createReplay, type Replay } from 'handfeel/recording';
import type { Driver, View } from '../../stage/scene.js';
import type { LabsContext } from '../context.js';
import { alignSteps } from './align-steps.js';
import { startLending } from './lending.js';
import type { Loaded } from './load.js';
import { viewOf } from './placement.js';
import { startTake, type Take } from './take.js';

/** How many seconds of a recording one drawn frame may run through on the way to a scrubbed time. */
const FAST_FORWARD = 0.5;
const ROUNDING = 1e-6;

/** A recording that has taken the place of the player's hands. */
export interface Playback {
  readonly loaded: Loaded;
  readonly duration: number;
  /** Setting it plays every frame on the way there, from the start if it is behind, so the scene is as it was. */
  time: number;
  /** How far it has come, while it is still on the way to `time`. */
  readonly seekingAt: number | undefined;
  speed: number;
  /** True at the end too. Setting it to false there plays from the start. */
  paused: boolean;
  /** Whether the recording's settings, gravity and bounces apply, or the user's settings and gravity. */
  asRecorded: boolean;
  /** Whether the scene has given the hands to another source. */
  readonly displaced: boolean;
  /** Gives the hands back to the player. */
  stop(): void;
}

export function startPlayback(loaded: Loaded, context: LabsContext): Playback {
  const { stage, reset, tuning, preferences } = context;
  const { hands } = stage;
  const { foreign } = loaded;
  const live = hands.input;
  const lending = foreign ? startLending(stage) : undefined;
  let asRecorded = Object.keys(loaded.settings).length > 0;
  let paused = false;
  let target = 0;
  /** Says when frames are due, and `due` counts those. It is polled on a clock that is its own position. */
  let schedule: Replay;
  let due: number;
  let take: Take;
  let feeding = false;
  let viewBefore: View | undefined;
  const countDue = (): void => void due++;
  const source: InputSource = { poll: (_, feed) => feeding && take.feed(feed) };

  function rewind(): void {
    schedule = createReplay(loaded.frames);
    due = 0;
    schedule.poll(0, countDue);
    take = startTake(loaded, asRecorded, context);
  }

  function resetScene(): void {
    alignSteps(hands);
    reset({ foreign });
    lending?.renew();
    take.act();
    if (!foreign) return;
    const before = stage.setView(viewOf(loaded.frames, loaded.throws, -stage.world.gravity.y));
    viewBefore ??= before;
  }

  const driver: Driver = {
    get inHeadset() {
      return take.inHeadset;
    },
    drive(seconds, update) {
      if (playback.displaced) return;
      // Not sooner, since the source before this one has its last frame fed as the hands change over.
      if (take.played === 0) resetScene();
      if (!paused) target = Math.min(schedule.duration, target + seconds * playback.speed);
      schedule.poll(Math.min(target, schedule.time + FAST_FORWARD), countDue);
      // The scene's words and signs are kept up even while it stands still.
      if (take.played >= due) stage.advance(0);
      feeding = true;
      while (take.played < due && !playback.displaced) {
        update();
        take.act();
      }
      feeding = false;
    },
  };

  // The frames bring their own rig, so the library leaves the view behind as the recorded player climbs.
  const stopFollowing = hands.on('rigmove', ({ player, offset: [x, y, z] }) => {
    if (player === hands.player && !stage.renderer.xr.isPresenting) stage.rig.position.add({ x, y, z });
  });

  const playback: Playback = {
    loaded,
    get duration() {
      return schedule.duration;
    },
    speed: 1,
    get time() {
      return target;
    },
    set time(time) {
      target = Math.min(Math.max(time, 0), schedule.duration);
      if (target < schedule.time - ROUNDING) rewind();
    },
    get seekingAt() {
      return schedule.time < target - ROUNDING ? schedule.time : undefined;
    },
    get paused() {
      return paused || target === schedule.duration;
    },
    set paused(value) {
      paused = value;
      if (!paused && target === schedule.duration) playback.time = 0;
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
      preferences.impose();
      stage.driver = undefined;
      if (!playback.displaced) hands.input = live;
      lending?.stop();
      stopFollowing();
      if (viewBefore) stage.setView(viewBefore);
      reset({ replayOver: true });
    },
  };
  rewind();
  stage.driver = driver;
  hands.input = source;
  return playback;
}
