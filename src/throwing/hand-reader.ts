import { vec3 } from 'gl-matrix';
import type { Control, Controls } from '../grip/controls.js';
import { createGrip } from '../grip/grip.js';
import type { HandInput, HandSource, InputFrame, Side } from '../input/frame.js';
import { createVec3, type Pose, type Vec3 } from '../math/pose.js';
import { isPose, isVec3 } from '../math/valid.js';
import { createRig, keepPose, type Sample } from '../motion/history.js';
import { CAPACITY } from '../motion/tuning.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import { type Evidence, type Guard, launch } from './launch.js';
import type { PlayerReader } from './player-reader.js';
import { origins } from './reestimate.js';
import { rehearse } from './rehearsal.js';
import type { Release, ReleaseCause, ReleaseKind } from './release.js';
import { readSwing } from './swing.js';

export interface ReleaseRequest {
  settings: ThrowSettings;
  /** The control that has just opened, whose ramp gives the instant. */
  control?: Control;
  /** The instant, where the caller knows it. With neither this nor `control`, it is the latest frame. */
  time?: number;
  /** Default: `throw` or `drop`, by speed. `cancel`, `break` and `place` leave with no velocity. */
  kind?: ReleaseKind;
  /** `center`: its centre of mass in the grip's frame, in world metres. */
  object?: { center?: Vec3; mass?: number };
}

/** One hand's controls and recent poses. A frame is only stored, and the estimate waits for the release. */
export interface HandReader {
  /** Call it after the player's reader. It copies what it needs, and never throws on bad data. */
  update(frame: InputFrame, settings: ThrowSettings): void;
  /** Whether the latest frame had a usable pose and was not paused. */
  readonly tracked: boolean;
  /** Whether it is tracked or reports its buttons, or did within `trackingGrace`. */
  readonly present: boolean;
  readonly source: HandSource;
  /** The latest usable grip pose, in tracking space. */
  readonly pose: Pose;
  /**
   * Why any hold must be cancelled in this frame, if it must. Every control then reads open, and needs a new squeeze
   * to close.
   */
  readonly interrupted: ReleaseCause | undefined;
  /** Each control follows the release rule by itself, whatever `grabWith` says. */
  readonly controls: Controls;
  /** While true, a bare hand's index finger is left free for a trigger. */
  atTool: boolean;
  /** A fresh release from the history as it stands, with leverage, boost and weight applied. Always finite. */
  release(request: ReleaseRequest): Release;
}

const NO_INPUT = {};

// Joints with no button beside them can only be a bare hand.
function sourceOf(input: HandInput): HandSource {
  const { source } = input;
  if (source === 'controller' || source === 'hand' || source === 'pointer') return source;
  return input.joints && input.trigger == null ? 'hand' : 'controller';
}

const hasButtons = ({ trigger, squeeze, squeezePressed }: HandInput): boolean =>
  Number.isFinite(trigger) || Number.isFinite(squeeze) || typeof squeezePressed === 'boolean';

export function createHandReader(hand: Side, player: PlayerReader, guard: Guard): HandReader {
  const { clock, rig } = player;
  const grip = createGrip(clock);
  const pose = createRig();
  // When the hand was last really tracked; 0 for never.
  let seenAt = 0;
  // When it was last known whether the hand is closed, and whether the latest frame left that unknown.
  let heardAt = 0;
  let silent = true;
  const ring: Sample[] = [];
  let count = 0;
  let profiles: string[] = [];
  let real = false;
  let guessed = false;
  let jumped = false;

  function track(input: HandInput, settings: ThrowSettings, returned: boolean): void {
    // A frame that is sent again with another button or rig shows no new motion, so it replaces its sample.
    if (count > 0 && clock.stalls === 1 && vec3.exactEquals(input.position, pose.position)) count--;
    const slot = count++ % CAPACITY;
    ring[slot] ??= Object.assign(createRig(), { time: 0, rig: createRig(), levels: [] });
    const sample = ring[slot];
    keepPose(pose, input);
    keepPose(sample, input);
    keepPose(sample.rig, rig);
    sample.time = clock.now;
    const wasGuessed = guessed;
    // An emulator flags every pose, so the flag means a loss only on a source that has been without it.
    real ||= !input.emulated;
    guessed = !!input.poseLost || (real && !!input.emulated);
    sample.broken = jumped || (wasGuessed && !guessed);
    jumped = false;
    sample.doubtful = guessed || (count > 1 && clock.now - seenAt > 0.03 + (returned ? 0 : 3 * clock.period));
    if (!guessed) seenAt = clock.now;
    if (input.profiles?.[0] !== profiles[0]) profiles = Array.from(input.profiles ?? []);
    grip.atTool = reader.atTool;
    grip.read(input, settings, reader.source === 'hand', profiles);
    for (let level = 0; level < 4; level++) sample.levels[level] = grip.levels[level];
    rehearse();
  }

  function update(frame: InputFrame, settings: ThrowSettings): void {
    const input = frame[hand];
    const paused = !!frame.paused;
    const usable = !paused && isPose(input);
    const source = usable ? sourceOf(input) : reader.source;
    const returned = !reader.tracked;
    // The frame that ends a loss still belongs to it, unless no frames came at all.
    const lost = reader.present && (!usable || silent) && clock.now - heardAt > settings.trackingGrace;
    const switched = heardAt > 0 && source !== reader.source;
    let afresh: ReleaseCause | undefined;
    if (paused) afresh = 'paused';
    else if (player.restarted) afresh = 'time-restarted';
    else if (switched) afresh = 'input-changed';
    else if (lost) afresh = 'tracking-lost';

    jumped ||= !!frame.jump;
    reader.tracked = usable && !input.poseLost;
    reader.present = usable || (reader.present && !lost);
    reader.source = source;
    reader.interrupted = afresh ?? (input?.cancelled ? 'input-cancelled' : undefined);

    if (reader.interrupted) grip.interrupt();
    if (switched) grip.clear();
    // A pointer exists only while it is used: it ends its press by leaving, and each one starts with no past.
    if (source === 'pointer' && !input && !paused) grip.read(NO_INPUT, settings);
    if (afresh || (usable && returned && source === 'pointer')) {
      count = 0;
      real = guessed = false;
    }
    if (usable) track(input, settings, returned);
    if (input?.cancelled) grip.interrupt();
    // A controller's buttons work wherever it is, so they decide for as long as it is out of view.
    silent = !usable || grip.unconfirmed || (guessed && !(source === 'controller' && hasButtons(input)));
    if (!silent) heardAt = clock.now;
  }

  function release({ settings, control, time, kind, object }: ReleaseRequest): Release {
    const oldest = count % CAPACITY;
    const history = [...ring.slice(oldest, count), ...ring.slice(0, oldest)];
    const still = !count || kind === 'cancel' || kind === 'break' || kind === 'place';
    const evidence: Evidence = {
      swing: still
        ? readSwing([{ ...pose, time: 0, rig, levels: [] }], 0)
        : readSwing(history, clock.now, control && grip.controls[control], (time as number) - clock.stamp || 0),
      hand,
      kind,
      profiles,
      detectedAt: clock.stamp,
      rig: createRig(),
      center: isVec3(object?.center) ? (vec3.scale(createVec3(), object.center, 1 / rig.scale) as Vec3) : undefined,
      mass: object?.mass,
    };
    keepPose(evidence.rig, rig);
    const result = launch(evidence, settings, guard);
    origins.set(result.trace, [evidence, settings]);
    return result;
  }

  const reader: { -readonly [Name in keyof HandReader]: HandReader[Name] } = {
    tracked: false,
    present: false,
    interrupted: undefined,
    source: 'controller',
    pose,
    controls: grip.controls,
    atTool: false,
    update,
    release,
  };
  return reader;
}
