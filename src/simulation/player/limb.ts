import { quat, vec3 } from 'gl-matrix';
import type { Rig } from '../../input/frame.js';
import { createQuat, createVec3, fromLocal, type Quat, toTracking, type Vec3 } from '../../math/pose.js';
import { clamp, smoothstep } from '../../math/scalar.js';
import type { Random } from '../random.js';
import { createPath, type Path } from './path.js';
import type { Gravity, Watched } from './player-api.js';

/** A running command. It yields once for each frame that it takes. */
export type Action = Generator<void, void>;

/** How quickly a hand closes and opens, in seconds, and the share of its closing after which that counts. */
interface Fingers {
  closing: number;
  counts: number;
  opening: [quickest: number, slowest: number];
}

// The trigger opens as recorded throwers' do. The fist's times are a guess.
export const BUTTON: Fingers = { closing: 0.04, counts: 0.35, opening: [0.025, 0.05] };
export const FIST: Fingers = { closing: 0.08, counts: 0.7, opening: [0.06, 0.1] };

type Button = 'trigger' | 'squeeze';

/** What both of a player's hands share. */
export interface Body {
  /** Seconds between frames. */
  readonly step: number;
  readonly random: Random;
  readonly noise: number;
  readonly fingers: Fingers;
  /** The one that it prefers. */
  readonly button: Button;
  readonly rig: Rig;
  readonly gravity: Gravity;
}

/** One hand's true state, in tracking space. */
export interface Limb {
  readonly body: Body;
  readonly path: Path;
  readonly orientation: Quat;
  /** The button runs straight from `from` to `to`. A negative `elapsed` is a delay. */
  ramp: { from: number; to: number; elapsed: number; seconds: number };
  button: Button;
  carried: Watched | undefined;
  /** This hand, as `carried` lists it in `heldBy`. */
  holder: unknown;
}

/** How far a relaxed grip is pitched up from where the hand points. */
export const GRIP_PITCH = Math.PI / 4;
// A fast reach peaks near 6 m/s, and a least-jerk one at 1.875 times its mean.
const FASTEST_MEAN_SPEED = 6 / 1.875;
const QUICKEST_MOVE = 0.05;

export const createLimb = (body: Body, start: Vec3): Limb => ({
  body,
  path: createPath(start),
  orientation: quat.setAxisAngle(createQuat(), [1, 0, 0], GRIP_PITCH) as Quat,
  ramp: { from: 0, to: 0, elapsed: 0, seconds: 1 },
  button: body.button,
  carried: undefined,
  holder: undefined,
});

export const toWorld = ({ rig }: Body, point: Vec3): Vec3 =>
  fromLocal(createVec3(), rig, vec3.scale(createVec3(), point, rig.scale ?? 1) as Vec3);

export const vectorToTracking = (body: Body, vector: Vec3): Vec3 =>
  toTracking(createVec3(), body.rig, vec3.add(createVec3(), body.rig.position, vector) as Vec3);

export const along = (point: Vec3, direction: Vec3, amount: number): Vec3 =>
  vec3.scaleAndAdd(createVec3(), point, direction, amount) as Vec3;

export const gravityVector = (gravity: Gravity): Vec3 => (typeof gravity === 'number' ? [0, -gravity, 0] : gravity);

export const pressureOf = ({ ramp }: Limb): number =>
  ramp.from + (ramp.to - ramp.from) * clamp(ramp.elapsed / ramp.seconds, 0, 1);

export const isClosed = (limb: Limb): boolean => limb.ramp.to > 0;

export function carry(limb: Limb, object: Watched): void {
  limb.carried = object;
  limb.holder = object.heldBy?.at(-1);
}

/** Whether the hand has an object that only another press lets go of. */
export const holdsToggled = ({ carried, holder }: Limb): boolean =>
  carried?.settings?.holdMode === 'toggle' && !!carried.heldBy?.includes(holder);

/** Starts to press after `delay`, with a button that `object` answers to. Nobody bottoms it out every time. */
export function press(limb: Limb, delay = 0, object = holdsToggled(limb) ? limb.carried : undefined): void {
  const wanted = object?.settings?.grabWith ?? 'either';
  limb.button = wanted === 'either' ? limb.body.button : wanted;
  limb.ramp = {
    from: pressureOf(limb),
    to: limb.body.random.between(0.9, 1),
    elapsed: -delay,
    seconds: limb.body.fingers.closing,
  };
}

/** Starts to open after `delay`. */
export function letGo(limb: Limb, delay = 0): void {
  limb.ramp = {
    from: pressureOf(limb),
    to: 0,
    elapsed: -delay,
    seconds: limb.body.random.between(...limb.body.fingers.opening),
  };
  if (!holdsToggled(limb)) limb.carried = undefined;
}

/** Sets off for a point in tracking space. Returns the seconds it will take, which may be more than were asked for. */
export function reachFor(limb: Limb, point: Vec3, seconds?: number): number {
  const distance = vec3.distance(limb.path.position, point);
  const taken = Math.max(seconds ?? 0.15 + 0.45 * Math.sqrt(distance), distance / FASTEST_MEAN_SPEED, QUICKEST_MOVE);
  limb.path.plan(point, taken);
  return taken;
}

/** Rounds up to whole frames. */
const inFrames = ({ step }: Body, seconds: number): number => Math.ceil(seconds / step - 1e-6);

export function* pass(limb: Limb, seconds: number): Action {
  for (let frames = inFrames(limb.body, seconds); frames > 0; frames--) yield;
}

/** Turns the grip to an orientation in tracking space. */
export function* turn(limb: Limb, to: Quat, seconds: number): Action {
  const from = quat.copy(createQuat(), limb.orientation);
  const frames = Math.max(1, inFrames(limb.body, seconds));
  for (let frame = 1; frame <= frames; frame++) {
    quat.slerp(limb.orientation, from, to, smoothstep(frame / frames));
    yield;
  }
}

export function* finishRamp(limb: Limb): Action {
  yield* pass(limb, limb.ramp.seconds - limb.ramp.elapsed);
}

export function* open(limb: Limb): Action {
  if (isClosed(limb)) letGo(limb);
  if (pressureOf(limb) > 0) yield* finishRamp(limb);
}

export function* close(limb: Limb, object?: Watched): Action {
  if (isClosed(limb)) return;
  press(limb, 0, object);
  yield* finishRamp(limb);
}

/** Leaves the hand open and with nothing in it. */
export function* empty(limb: Limb): Action {
  yield* open(limb);
  if (!holdsToggled(limb)) return;
  yield* close(limb);
  yield* open(limb);
}
