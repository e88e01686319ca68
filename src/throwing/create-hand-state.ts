import { quat, vec3 } from 'gl-matrix';
import { createGrip } from '../grip/grip.js';
import type { HandInput, InputFrame, Side } from '../input/frame.js';
import { clonePose, createPose, createVec3 } from '../math/pose.js';
import { isPose, isVec3 } from '../math/valid.js';
import { createClock, tick } from '../motion/clock.js';
import { createHistory } from '../motion/history.js';
import { createRigMotion, toWorld } from '../motion/rig.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import type { HandState, ReleaseRequest } from './hand-state.js';
import { launch, type Swing } from './launch.js';
import { origins } from './reestimate.js';
import type { Release } from './release.js';
import { readSwing } from './swing.js';

const NO_INPUT = {};

/** `report` hears of a custom estimator's failure. */
export function createHandState(side: Side, report: (error: unknown) => void = console.error): HandState {
  const clock = createClock();
  const history = createHistory();
  const rigMotion = createRigMotion();
  const buttons = createGrip();
  const { rig } = rigMotion;
  const pose = createPose();
  const head = createPose();
  const clues = { returned: false, announced: false, suspected: false };
  const seen = { at: -Infinity, head: false, real: false, guessed: false };
  let profiles: string[] = [];

  function headLeaps(next: InputFrame['head']): boolean {
    const known = seen.head;
    seen.head = isPose(next);
    if (!next || !seen.head) return false;
    const leapt =
      vec3.distance(head.position, next.position) > 0.1 + 5 * clock.step ||
      Math.abs(quat.dot(head.orientation, next.orientation)) < Math.cos(0.05 + 5 * Math.min(clock.step, 0.1));
    vec3.copy(head.position, next.position);
    quat.normalize(head.orientation, next.orientation);
    return known && leapt;
  }

  function track(input: HandInput, settings: ThrowSettings, wasTracked: boolean): void {
    // An emulator flags every pose, so the flag means a loss only on a source that has been without it.
    seen.real ||= !input.emulated;
    const guessed = seen.real && !!input.emulated;
    clues.returned = !wasTracked;
    vec3.copy(pose.position, input.position);
    quat.normalize(pose.orientation, input.orientation);
    if (pose.orientation[3] < 0) quat.scale(pose.orientation, pose.orientation, -1);
    const jump = history.add(pose, clock, clues);
    if (state.jump === 'none') state.jump = jump;
    clues.announced = false;

    const sample = history.newest;
    sample.broken ||= seen.guessed && !guessed;
    sample.doubtful ||= seen.guessed || guessed;
    seen.guessed = guessed;
    if (!guessed) seen.at = clock.now;
    if (input.profiles?.[0] !== profiles[0]) profiles = Array.isArray(input.profiles) ? [...input.profiles] : [];
    buttons.read(input, state.source === 'hand', settings, clock);
    for (let level = 0; level < 4; level++) sample.levels[level] = buttons.levels[level];
  }

  function update(frame: InputFrame, settings: ThrowSettings): void {
    const restarted = tick(clock, frame);
    const input = frame[side];
    const wasTracked = state.tracked;
    const usable = !frame.paused && isPose(input);
    const source = !usable
      ? state.source
      : input.source === 'hand' || input.source === 'pointer'
        ? input.source
        : 'controller';
    const rigLeapt = rigMotion.follow(frame.rig, pose.position, clock);
    // The frame that ends a loss still belongs to it, unless no frames came at all.
    const lost =
      state.present && (!usable || !wasTracked || seen.guessed) && clock.now - seen.at > settings.trackingGrace;
    const afresh = restarted || lost || !!frame.paused || source !== state.source;

    state.time = clock.stamp;
    state.elapsed = Math.min(clock.step, 0.1);
    state.tracked = usable;
    state.present = usable || (state.present && !lost);
    state.source = source;
    state.jump = rigLeapt || frame.jump ? 'world' : 'none';
    state.interrupted = restarted || lost || !!frame.paused || !!input?.cancelled || (afresh && seen.at > -Infinity);
    clues.announced ||= !!frame.jump && !rigLeapt;
    clues.suspected = headLeaps(frame.head) || !!frame.jump;

    if (state.interrupted) buttons.interrupt();
    // A pointer exists only while it is used: it ends its press by leaving, and each one starts with no past.
    if (source === 'pointer' && !input && !frame.paused) buttons.read(NO_INPUT, false, settings, clock);
    if (afresh || (usable && !wasTracked && source === 'pointer')) {
      history.clear();
      seen.real = seen.guessed = false;
    }
    if (usable) track(input, settings, wasTracked);
    if (input?.cancelled) buttons.interrupt();

    toWorld(state.grip.position, rig, pose.position);
    quat.multiply(state.grip.orientation, rig.orientation, pose.orientation);
  }

  function release({ settings, control, time, kind, object }: ReleaseRequest): Release {
    const samples = history.read();
    if (!samples.length) samples.push({ ...history.newest, ...clonePose(pose), time: clock.now });
    for (const sample of samples) sample.time -= clock.offset;
    const still = kind === 'cancel' || kind === 'break' || kind === 'place';
    const swing: Swing = {
      ...readSwing(
        still ? samples.slice(-1) : samples,
        state.time,
        control && buttons.controls[control],
        Number.isFinite(time) ? time : undefined,
      ),
      side,
      profiles,
      detectedAt: state.time,
      rig: { ...clonePose(rig), scale: rig.scale },
      travel: still ? createVec3() : rigMotion.travel(),
      object: { mass: object?.mass, center: isVec3(object?.center) ? [...object.center] : undefined },
    };
    const { speed, ...flight } = launch(swing, settings, report);
    origins.set(flight.trace, [swing, settings]);
    return {
      hand: side,
      kind: kind ?? (speed < settings.dropSpeed ? 'drop' : 'throw'),
      detectedAt: state.time,
      confidence: swing.confidence,
      ...flight,
    };
  }

  const state: { -readonly [Name in keyof HandState]: HandState[Name] } = {
    side,
    time: 0,
    elapsed: 0,
    tracked: false,
    present: false,
    source: 'controller',
    rig,
    grip: createPose(),
    jump: 'none',
    interrupted: false,
    controls: buttons.controls,
    update,
    release,
  };
  return state;
}
