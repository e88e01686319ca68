import { quat, vec3 } from 'gl-matrix';
import { findController } from '../input/controllers.js';
import type { Side } from '../input/frame.js';
import { createQuat, createVec3, fromLocal, type Quat, type Vec3 } from '../math/pose.js';
import { clamp } from '../math/scalar.js';
import { isVec3 } from '../math/valid.js';
import type { Curve } from '../motion/curve.js';
import type { Estimator, MotionSample } from '../motion/estimator.js';
import { fitThrow } from '../motion/fit.js';
import { stepsOf, stillness } from '../motion/path.js';
import { type ScaledRig, toWorld } from '../motion/rig.js';
import { weighFrames } from '../motion/simple-estimators.js';
import { mix, plus, rotated, times } from '../motion/vectors.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import { gainOf } from './feel.js';
import type { ReleaseRequest } from './hand-state.js';
import type { Release, ReleaseTrace } from './release.js';

/** All that a throw is worked out from, whatever the settings. Times are on the frames' clock. */
export interface Swing {
  side: Side;
  profiles: string[];
  /** The grip in tracking space, oldest first; never empty. */
  path: MotionSample[];
  /** When the fingers began to open. */
  time: number;
  detectedAt: number;
  confidence: number;
  rig: ScaledRig;
  /** The velocity at which the rig carried the hand. */
  travel: Vec3;
  object: ReleaseRequest['object'];
}

type Launch = Pick<Release, 'time' | 'position' | 'velocity' | 'angularVelocity' | 'trace'> & {
  /** The hand's own speed, whatever the player's size or travel. */
  speed: number;
};

// In m/s: a hard throw, and the most that doubtful tracking is believed for.
const DOUBTFUL_LIMIT = 12;
const TRACE_SECONDS = 0.15;

function feltCenter({ profiles, side }: Swing, { centersOfMass }: ThrowSettings): Vec3 {
  const own = profiles.map((profile) => centersOfMass[profile]).find(isVec3);
  const [x, y, z] = own ?? findController(profiles).centerOfMass ?? createVec3();
  return [side === 'left' ? -x : x, y, z];
}

function askCustom(estimator: Estimator, samples: MotionSample[], time: number): ReturnType<Estimator> {
  const answer = estimator(samples, time);
  if (isVec3(answer?.velocity) && isVec3(answer.angularVelocity)) return answer;
  throw new TypeError('handfeel: an estimator must return { velocity, angularVelocity }, each three finite numbers.');
}

/** Works out a swing's throw in world space. If a custom estimator fails, `report` hears of it and the fit stands in. */
export function launch(swing: Swing, settings: ThrowSettings, report: (error: unknown) => void): Launch {
  const { path, rig, travel, time, detectedAt } = swing;
  const { estimator } = settings;
  const felt = feltCenter(swing, settings);
  const center = swing.object?.center ? times(swing.object.center, 1 / rig.scale) : felt;
  const measured = mix(felt, center, settings.leverage);
  const measure = (): MotionSample[] =>
    path.map((pose) => ({
      time: pose.time,
      position: fromLocal(createVec3(), pose, measured),
      orientation: [...pose.orientation],
    }));
  const samples = measure();
  const steps = stepsOf(samples);

  let estimate: ReturnType<Estimator> & { curve?: Curve } = stillness();
  if (steps.length) {
    if (typeof estimator === 'string' && estimator !== 'fit') estimate = weighFrames(estimator, samples, settings);
    else {
      estimate = fitThrow(samples, time);
      // A fit can run wild where frames are few or doubtful, but the hand was never much faster than it was seen to be.
      const seen = Math.max(...steps.map((step) => vec3.length(step.velocity)));
      const limit = swing.confidence < 0.5 ? Math.min(1.2 * seen, DOUBTFUL_LIMIT) : 1.5 * seen;
      estimate.velocity = times(estimate.velocity, Math.min(1, limit / vec3.length(estimate.velocity) || 0));
      try {
        if (estimator !== 'fit') estimate = askCustom(estimator, measure(), time);
      } catch (error) {
        report(error);
      }
    }
  }

  // The grip at that instant: between the poses on either side, or carried on a little way from the last.
  const next = path.findIndex((pose) => pose.time >= time);
  const to = path.at(next) as MotionSample;
  const from = path[next - 1] ?? to;
  const share = from === to ? 0 : (time - from.time) / (to.time - from.time);
  const orientation = quat.slerp(createQuat(), from.orientation, to.orientation, share) as Quat;
  const place = plus(mix(from.position, to.position, share), estimate.velocity, clamp(time - to.time, 0, 0.05));

  const world = (point: Vec3, at: number): Vec3 => plus(toWorld(createVec3(), rig, point), travel, at - detectedAt);
  const outward = (velocity: Vec3): Vec3 => rotated(times(velocity, rig.scale), rig.orientation);
  const speed = vec3.length(estimate.velocity);
  const gain = gainOf(settings, speed, swing.object?.mass);
  const trace: ReleaseTrace = { samples: [], fit: [] };
  samples.forEach((sample, i) => {
    if (sample.time < time - TRACE_SECONDS && i < steps.length - 1) return;
    const at = sample.time;
    const velocity = outward((steps[i - 1] ?? stillness()).velocity);
    trace.samples.push({ time: at, position: world(sample.position, at), velocity });
    const believed =
      estimate.curve?.(at) ?? plus(plus(place, rotated(measured, orientation)), estimate.velocity, at - time);
    if (Math.abs(at - time) < 0.06) trace.fit.push({ time: at, position: world(believed, at) });
  });

  return {
    time,
    position: world(plus(place, rotated(center, orientation)), time),
    velocity: plus(outward(times(estimate.velocity, gain)), travel, +settings.inheritRigVelocity),
    angularVelocity: rotated(estimate.angularVelocity, rig.orientation),
    trace,
    speed,
  };
}
