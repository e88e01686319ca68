import { createGrip } from '../grip/grip.js';
import type { HandInput, InputFrame, Side } from '../input/frame.js';
import type { Pose } from '../math/pose.js';
import { isPose, isVec3 } from '../math/valid.js';
import { type Clock, createClock, tick } from '../motion/clock.js';
import { createRig, keepPose, type Sample } from '../motion/history.js';
import { CAPACITY } from '../motion/tuning.js';
import { times } from '../motion/vectors.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import type { HandState, ReleaseRequest } from './hand-state.js';
import { type Evidence, type Guard, launch } from './launch.js';
import { origins } from './reestimate.js';
import type { Release } from './release.js';
import { readSwing } from './swing.js';

/** The part of a hand's state that a throw needs. A frame is only stored; the thinking waits for the release. */
export interface HandReader extends Omit<HandState, 'side' | 'time' | 'elapsed' | 'grip' | 'jump'> {
  readonly clock: Clock;
  /** The latest usable grip pose, in tracking space. */
  readonly pose: Pose;
}

const NO_INPUT = {};

// Joints with no button beside them can only be a bare hand.
function sourceOf(input: HandInput): HandState['source'] {
  const { source } = input;
  if (source === 'controller' || source === 'hand' || source === 'pointer') return source;
  return input.joints && input.trigger == null ? 'hand' : 'controller';
}

export function createHandReader(hand: Side, guard: Guard): HandReader {
  const clock = createClock();
  const grip = createGrip(clock);
  const rig = createRig();
  const pose = createRig();
  // When the hand was last really tracked; 0 for never. In an object, where V8 changes a fraction without garbage.
  const seen = { at: 0 };
  const ring: Sample[] = [];
  let count = 0;
  let profiles: string[] = [];
  let real = false;
  let guessed = false;
  let jumped = false;

  function track(input: HandInput, settings: ThrowSettings, returned: boolean): void {
    const slot = count++ % CAPACITY;
    // A spread would make V8 box each later time.
    ring[slot] ??= Object.assign(createRig(), { time: 0, rig: createRig(), levels: [] });
    const sample = ring[slot];
    keepPose(pose, input);
    keepPose(sample, input);
    keepPose(sample.rig, rig);
    sample.time = clock.now;
    sample.broken = jumped || (guessed && !input.emulated);
    jumped = false;
    // An emulator flags every pose, so the flag means a loss only on a source that has been without it.
    real ||= !input.emulated;
    guessed = real && !!input.emulated;
    sample.doubtful = guessed || (count > 1 && clock.now - seen.at > 0.03 + (returned ? 0 : 3 * clock.period));
    if (!guessed) seen.at = clock.now;
    if (input.profiles?.[0] !== profiles[0]) profiles = Array.from(input.profiles ?? []);
    grip.read(input, settings, reader.source === 'hand', profiles);
    for (let level = 0; level < 4; level++) sample.levels[level] = grip.levels[level];
  }

  function update(frame: InputFrame, settings: ThrowSettings): void {
    const input = frame[hand];
    const paused = !!frame.paused;
    const usable = !paused && isPose(input);
    const source = usable ? sourceOf(input) : reader.source;
    const restarted = tick(clock, frame);
    const returned = !reader.tracked;
    // The frame that ends a loss still belongs to it, unless no frames came at all.
    const lost = reader.present && (!usable || returned || guessed) && clock.now - seen.at > settings.trackingGrace;
    const switched = seen.at > 0 && source !== reader.source;
    const afresh = restarted || lost || paused || switched;

    if (isPose(frame.rig)) keepPose(rig, frame.rig);
    jumped ||= !!frame.jump;
    reader.tracked = usable;
    reader.present = usable || (reader.present && !lost);
    reader.source = source;
    reader.interrupted = afresh || !!input?.cancelled;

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
  }

  function release({ settings, control, time, kind, object }: ReleaseRequest): Release {
    const samples = ring
      .slice(0, count)
      .map((sample) => ({ ...sample, time: sample.time - clock.now }))
      .sort((a, b) => a.time - b.time);
    const still = !count || kind === 'cancel' || kind === 'break' || kind === 'place';
    const evidence: Evidence = {
      ...(still
        ? readSwing([{ ...pose, time: 0, rig, levels: [] }])
        : readSwing(samples, control && grip.controls[control], (time as number) - clock.stamp || 0)),
      hand,
      kind,
      profiles,
      detectedAt: clock.stamp,
      rig: createRig(),
      center: isVec3(object?.center) ? times(object.center, 1 / rig.scale) : undefined,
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
    interrupted: false,
    source: 'controller',
    clock,
    pose,
    rig,
    controls: grip.controls,
    update,
    release,
  };
  return reader;
}
