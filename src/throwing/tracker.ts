import { refuse } from '../errors/refuse.js';
import { warnOfUnknownOptions } from '../errors/unknown-options.js';
import { createWarn } from '../errors/warn.js';
import { createEmitter } from '../events/emitter.js';
import { type Control, type ControlSet, closedControls, grabbingControl } from '../grip/controls.js';
import type { HandInput, InputFrame, Rig, Side } from '../input/frame.js';
import { createVec3, fromTracking, type Vec3 } from '../math/pose.js';
import { applySettings, defaultsOf } from '../settings/definition.js';
import { type ThrowSettings, throwSettingRules } from '../settings/throw-settings.js';
import { createHandReader } from './hand-reader.js';
import { createPlayerReader } from './player-reader.js';
import type { Release } from './release.js';

export interface ThrowTrackerOptions {
  /** Default `right`. */
  hand?: Side;
  settings?: Partial<ThrowSettings>;
}

export interface ThrowTrackerEvents {
  /** The hand closed. `position` is its grip's, in world space. */
  grab: { hand: Side; time: number; position: Vec3 };
  /** Exactly one follows each grab. */
  release: Release;
  /** A listener or a custom estimator threw. With no listener for this, the error goes to the console. */
  error: { error: unknown };
}

/** Says when one hand closes, when it lets go, and with what velocity. */
export interface ThrowTracker {
  /** Call once a frame. The frame is copied, so it may be reused. */
  update(frame: InputFrame): void;
  /** The same for one hand's input, which is undefined while the hand is not tracked. `time` is in seconds. */
  update(time: number, input: HandInput | undefined, rig?: Rig): void;
  /** Returns a function that unsubscribes. */
  on<Name extends keyof ThrowTrackerEvents>(
    name: Name,
    listener: (event: ThrowTrackerEvents[Name]) => void,
  ): () => void;
  /** Whether the hand is between a grab and its release. */
  readonly closed: boolean;
  /**
   * What is held, for `leverage`, `weight` and the release's `position`: its centre of mass in the grip's frame, in world
   * metres, and its mass. Each release clears it.
   */
  object: { center?: Vec3; mass?: number } | undefined;
  readonly settings: Readonly<ThrowSettings>;
  /** Changes settings from the next frame on. A refused change throws and changes nothing. */
  configure(changes: Partial<ThrowSettings>): void;
}

const OPTIONS = { owner: 'createThrowTracker()', names: ['hand', 'settings'], settings: throwSettingRules };

/** Only the throw, for an app that already has its own grabbing. */
export function createThrowTracker(options: ThrowTrackerOptions = {}): ThrowTracker {
  const { hand = 'right', settings } = options;
  if (hand !== 'left' && hand !== 'right') refuse(`hand must be "left" or "right", not "${hand}"`);
  const warn = createWarn();
  warnOfUnknownOptions(warn, options, OPTIONS);
  const events = createEmitter<ThrowTrackerEvents>(['grab', 'release', 'error']);
  const player = createPlayerReader(warn);
  const reader = createHandReader(hand, player, events.guard);
  const oneHandFrame: InputFrame = { time: 0 };
  let wereClosed: ControlSet = 0;
  let holding: Control | undefined;

  function grab(control: Control): void {
    holding = control;
    tracker.closed = true;
    const position = fromTracking(createVec3(), player.rig, reader.pose.position);
    events.emit('grab', { hand, time: player.clock.stamp, position });
  }

  function letGo(control: Control): void {
    const { object } = tracker;
    holding = tracker.object = undefined;
    tracker.closed = false;
    const cause = reader.interrupted;
    const release = reader.release({ settings: tracker.settings, control, kind: cause ? 'cancel' : undefined, object });
    if (cause) release.cause = cause;
    events.emit('release', release);
  }

  function playFrame(frame: InputFrame): void {
    if (!frame || !('time' in frame)) refuse('update needs a frame with a time in seconds');
    if (!player.read(frame)) return;
    reader.update(frame, tracker.settings);
    const closed = closedControls(reader.controls);
    const grabbing = grabbingControl(closed & ~wereClosed, reader.source, tracker.settings.grabWith);
    wereClosed = closed;
    if (holding && (reader.interrupted || !reader.controls[holding].closed)) letGo(holding);
    if (grabbing && !holding) grab(grabbing);
  }

  const tracker = {
    closed: false,
    object: undefined as ThrowTracker['object'],
    settings: applySettings(throwSettingRules, defaultsOf(throwSettingRules), settings),
    on: events.on,
    configure(changes: Partial<ThrowSettings>): void {
      tracker.settings = applySettings(throwSettingRules, tracker.settings, changes);
    },
    update(frameOrTime: InputFrame | number, input?: HandInput, rig?: Rig): void {
      if (typeof frameOrTime !== 'number') {
        playFrame(frameOrTime);
        return;
      }
      oneHandFrame.time = frameOrTime;
      oneHandFrame[hand] = input;
      oneHandFrame.rig = rig;
      playFrame(oneHandFrame);
    },
  };
  return tracker;
}
