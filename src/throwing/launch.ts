import { vec3 } from 'gl-matrix';
import { refuse } from '../errors/refuse.js';
import { findController } from '../input/controllers.js';
import type { Side } from '../input/frame.js';
import { createVec3, fromLocal, fromTracking, type Quat, type Vec3 } from '../math/pose.js';
import { isVec3 } from '../math/valid.js';
import { travelAllowance } from '../motion/allowances.js';
import type { MotionSample } from '../motion/estimator.js';
import { type Fit, fitThrow } from '../motion/fit.js';
import type { ScaledRig } from '../motion/history.js';
import { weighFrames } from '../motion/simple-estimators.js';
import { extrapolate, stepBetween, stepsOf, stillness } from '../motion/step.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import { gainOf } from './feel.js';
import type { Release } from './release.js';
import type { Swing } from './swing.js';

/** A fit is never believed beyond this many times the fastest frame. */
const MOST_OVERSHOOT = 1.5;
/** Below this confidence, a fit is not believed beyond this many m/s, which is a hard throw. */
const DOUBTFUL = 0.5;
const DOUBTFUL_LIMIT = 12;
/** Seconds for which the grip is taken to go on past its last pose. */
const LONGEST_EXTRAPOLATION = 0.05;
/** How many samples a trace shows, and at how many of them it shows the fit. */
const TRACED_SAMPLES = 16;
const TRACED_FIT = 8;

/** Runs the app's own estimator. If that throws, reports it and gives undefined. */
export type Guard = (estimate: () => Fit) => Fit | undefined;

/** All that a release is worked out from, but the settings. */
export interface Evidence {
  swing: Swing;
  hand: Side;
  kind?: Release['kind'];
  profiles: string[];
  /** The time, on the frames' clock, that the swing's times count from. */
  detectedAt: number;
  rig: ScaledRig;
  /** The object's centre of mass in the grip's frame, in tracking space. */
  center?: Vec3;
  mass?: number;
}

function feltCenter({ profiles, hand }: Evidence, { centersOfMass }: ThrowSettings): Vec3 {
  const own = profiles.map((profile) => centersOfMass[profile]).find(isVec3);
  const [x, y, z] = own ?? findController(profiles).centerOfMass ?? createVec3();
  return [hand === 'left' ? -x : x, y, z];
}

function checked(answer: Fit | undefined): Fit {
  const { velocity, angularVelocity } = answer ?? {};
  if (isVec3(velocity) && isVec3(angularVelocity)) return { velocity, angularVelocity };
  refuse('an estimator must return { velocity, angularVelocity }');
}

/** The path of a point that is fixed in the grip. */
const pathOf = (point: Vec3, path: MotionSample[]): MotionSample[] =>
  path.map((pose) => ({
    time: pose.time,
    position: fromLocal(createVec3(), pose, point),
    orientation: pose.orientation,
  }));

/** A fit can run wild where frames are few or doubtful, but the hand was never much faster than it was seen to be. */
function limitSpeed(velocity: Vec3, samples: MotionSample[], confidence: number): void {
  const speed = vec3.length(velocity);
  let limit = 0;
  for (let i = samples.length - 1; i > 0 && limit < speed; i--) {
    const seen = vec3.distance(samples[i].position, samples[i - 1].position) / (samples[i].time - samples[i - 1].time);
    limit = Math.max(limit, MOST_OVERSHOOT * seen);
  }
  if (confidence < DOUBTFUL) limit = Math.min(limit, DOUBTFUL_LIMIT);
  if (speed > limit) vec3.scale(velocity, velocity, limit / speed);
}

/** The throw in tracking space. If a custom estimator fails, the fit stands in. */
function estimateThrow(
  samples: MotionSample[],
  instant: number,
  { swing, detectedAt }: Evidence,
  settings: ThrowSettings,
  guard: Guard,
): Fit {
  const { estimator } = settings;
  if (samples.length < 2) return stillness();
  if (typeof estimator === 'string' && estimator !== 'fit') return weighFrames(samples, settings);
  if (typeof estimator === 'function') {
    const copies = samples.map(({ time, position, orientation }) => ({
      time: detectedAt + time,
      position: position.slice() as Vec3,
      orientation: orientation.slice() as Quat,
    }));
    const answer = guard(() => checked(estimator(copies, detectedAt + instant)));
    if (answer) return answer;
  }
  const fit = fitThrow(samples, instant, settings.lateForgiveness);
  limitSpeed(fit.velocity, samples, swing.confidence);
  return fit;
}

/** The grip at `time`: between the poses on either side, or carried on a little way from the last. */
function gripAt(path: MotionSample[], time: number): MotionSample {
  const next = path.findIndex((pose) => pose.time >= time);
  const index = next < 0 ? path.length - 1 : next;
  const step = index ? stepBetween(path[index - 1], path[index]) : stillness();
  return extrapolate(path[index], step, Math.min(time - path[index].time, LONGEST_EXTRAPOLATION));
}

/** Works out a throw in world space. */
export function launch(evidence: Evidence, settings: ThrowSettings, guard: Guard): Release {
  const { swing, hand, rig, detectedAt } = evidence;
  const { path, rigVelocity, confidence } = swing;
  const felt = feltCenter(evidence, settings);
  const { center = felt } = evidence;
  const measured = vec3.lerp(createVec3(), felt, center, settings.leverage) as Vec3;
  const samples = pathOf(measured, path);
  const travel = swing.onOff ? travelAllowance(samples, swing.instant, settings.buttonTravel) : 0;
  const instant = swing.instant - travel;
  const estimate = estimateThrow(samples, instant, evidence, settings, guard);
  const grip = gripAt(path, instant);

  function pointInWorld(time: number, point: Vec3): Vec3 {
    const position = fromTracking(createVec3(), rig, point);
    return vec3.scaleAndAdd(position, position, rigVelocity, time) as Vec3;
  }
  function rateInWorld(rate: Vec3, scale: number): Vec3 {
    const turned = vec3.transformQuat(createVec3(), rate, rig.orientation);
    return vec3.scale(turned, turned, scale) as Vec3;
  }
  // An estimator with no curve believes in a straight line.
  function believedAt(time: number): Vec3 {
    if (estimate.curve) return estimate.curve.at(time);
    const point = fromLocal(createVec3(), grip, measured);
    return vec3.scaleAndAdd(point, point, estimate.velocity, time - instant) as Vec3;
  }

  const speed = vec3.length(estimate.velocity);
  const velocity = rateInWorld(estimate.velocity, rig.scale * gainOf(settings, speed, evidence.mass));
  if (settings.inheritRigVelocity) vec3.add(velocity, velocity, rigVelocity);
  const traced = samples.slice(-TRACED_SAMPLES - 1);
  const steps = [stillness(), ...stepsOf(traced)];
  return {
    hand,
    kind: evidence.kind ?? (speed < settings.dropSpeed ? 'drop' : 'throw'),
    time: detectedAt + instant,
    detectedAt,
    position: pointInWorld(instant, fromLocal(createVec3(), grip, center)),
    velocity,
    angularVelocity: rateInWorld(estimate.angularVelocity, 1),
    confidence,
    trace: {
      samples: traced
        .map(({ time, position }, i) => ({
          time: detectedAt + time,
          position: pointInWorld(time, position),
          velocity: rateInWorld(steps[i].velocity, rig.scale),
        }))
        .slice(-TRACED_SAMPLES),
      fit: traced
        .slice(-TRACED_FIT)
        .map(({ time }) => ({ time: detectedAt + time, position: pointInWorld(time, believedAt(time)) })),
    },
  };
}
