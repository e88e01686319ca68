import { refuse } from '../errors/refuse.js';
import { createEmitter } from '../events/emitter.js';
import type { HandInput, InputFrame, Rig, Side } from '../input/frame.js';
import type { Vec3 } from '../math/pose.js';
import { placed } from '../motion/vectors.js';
import { applySettings, defaultsOf } from '../settings/definition.js';
import { type ThrowSettings, throwSettingRules } from '../settings/throw-settings.js';
import { createHandReader } from './hand-reader.js';
import type { Control } from './hand-state.js';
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

const CONTROLS: Control[] = ['trigger', 'squeeze', 'fingers'];

/** Only the throw, for an app that already has its own grabbing. */
export function createThrowTracker({ hand = 'right', settings }: ThrowTrackerOptions = {}): ThrowTracker {
  if (hand !== 'left' && hand !== 'right') refuse(`hand must be "left" or "right", not "${hand}"`);
  const events = createEmitter<ThrowTrackerEvents>(['grab', 'release', 'error']);
  const state = createHandReader(hand, events.guard);
  const single: InputFrame = { time: 0 };
  const wasClosed: boolean[] = [];
  let holder: Control | undefined;

  function letGo(control: Control): void {
    const { object } = tracker;
    holder = tracker.object = undefined;
    tracker.closed = false;
    const kind = state.interrupted ? 'cancel' : undefined;
    events.emit('release', state.release({ settings: tracker.settings, control, kind, object }));
  }

  const tracker = {
    closed: false,
    object: undefined as ThrowTracker['object'],
    settings: applySettings(throwSettingRules, defaultsOf(throwSettingRules), settings),
    on: events.on,
    configure(changes: Partial<ThrowSettings>): void {
      tracker.settings = applySettings(throwSettingRules, tracker.settings, changes);
    },
    update(frame: InputFrame | number, input?: HandInput, rig?: Rig): void {
      if (typeof frame === 'number') {
        single.time = frame;
        single[hand] = input;
        single.rig = rig;
        frame = single;
      }
      if (!frame || !('time' in frame)) refuse('update needs a frame with a time in seconds');
      state.update(frame, tracker.settings);

      const { grabWith } = tracker.settings;
      let closing: Control | undefined;
      for (let i = 0; i < 3; i++) {
        const control = CONTROLS[i];
        const button = state.controls[control];
        const grabs = state.source !== 'controller' || grabWith === 'either' || grabWith === control;
        if (grabs && button.closed && !wasClosed[i]) closing ??= control;
        wasClosed[i] = button.closed;
      }
      if (holder && (state.interrupted || !state.controls[holder].closed)) letGo(holder);
      if (closing && !holder) {
        holder = closing;
        tracker.closed = true;
        events.emit('grab', { hand, time: state.clock.stamp, position: placed(state.pose.position, state.rig) });
      }
    },
  };
  return tracker;
}
