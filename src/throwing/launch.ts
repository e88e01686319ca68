import { refuse } from '../errors/refuse.js';
import { findController } from '../input/controllers.js';
import type { Side } from '../input/frame.js';
import type { Vec3 } from '../math/pose.js';
import { isVec3 } from '../math/valid.js';
import type { MotionSample } from '../motion/estimator.js';
import { type Fit, fitThrow } from '../motion/fit.js';
import type { ScaledRig } from '../motion/history.js';
import { carried, type Step, stepsOf, stillness } from '../motion/path.js';
import { weighFrames } from '../motion/simple-estimators.js';
import { length, mix, placed, plus, rotated, times, zero } from '../motion/vectors.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import { gainOf } from './feel.js';
import type { Release } from './release.js';
import type { Swing } from './swing.js';
import { DOUBTFUL_LIMIT, TRACED } from './tuning.js';

/** Runs the app's own estimator. If that throws, reports it and gives undefined. */
export type Guard = (estimate: () => Fit) => Fit | undefined;

/** All that a release is worked out from, but the settings. */
export interface Evidence extends Swing {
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
  const [x, y, z] = own ?? findController(profiles).centerOfMass ?? zero();
  return [hand === 'left' ? -x : x, y, z];
}

function checked(answer: Fit | undefined): Fit {
  const { velocity, angularVelocity } = answer ?? {};
  if (isVec3(velocity) && isVec3(angularVelocity)) return { velocity, angularVelocity };
  refuse('an estimator must return { velocity, angularVelocity }');
}

/** Works out a throw in world space. If a custom estimator fails, the fit stands in. */
export function launch(evidence: Evidence, settings: ThrowSettings, guard: Guard): Release {
  const { hand, path, rig, travel, detectedAt, confidence } = evidence;
  const { estimator } = settings;
  const felt = feltCenter(evidence, settings);
  const { center = felt } = evidence;
  const measured = mix(felt, center, settings.leverage);
  const measure = (start: number): MotionSample[] =>
    path.map((pose) => ({
      time: start + pose.time,
      position: placed(measured, pose),
      orientation: [...pose.orientation],
    }));
  const samples = measure(0);
  const steps = [stillness(), ...stepsOf(samples)];

  let estimate: Fit = stillness();
  if (steps[1] && typeof estimator === 'string' && estimator !== 'fit') estimate = weighFrames(samples, settings);
  else if (steps[1]) {
    estimate = fitThrow(samples, evidence, settings.lateForgiveness);
    // A fit can run wild where frames are few or doubtful, but the hand was never much faster than it was seen to be.
    const seen = 1.5 * Math.max(...steps.map((step) => length(step.velocity)));
    const limit = confidence < 0.5 ? Math.min(seen, DOUBTFUL_LIMIT) : seen;
    estimate.velocity = times(estimate.velocity, Math.min(1, limit / length(estimate.velocity) || 0));
    if (typeof estimator === 'function') {
      estimate = guard(() => checked(estimator(measure(detectedAt), detectedAt + evidence.instant))) ?? estimate;
    }
  }

  const instant = evidence.instant - (estimate.unseen ?? 0);
  // The grip at that instant: between the poses on either side, or carried on a little way from the last.
  const next = path.findIndex((pose) => pose.time >= instant);
  const pose = path.at(next) as MotionSample;
  const grip = carried(pose, [stillness(), ...stepsOf(path)].at(next) as Step, Math.min(instant - pose.time, 0.05));

  const { velocity, curve = (time) => plus(placed(measured, grip), velocity, time - instant) } = estimate;
  const outward = (vector: Vec3): Vec3 => times(rotated(vector, rig.orientation), rig.scale);
  const inWorld = (time: number, point: Vec3): { time: number; position: Vec3 } => ({
    time: detectedAt + time,
    position: plus(placed(point, rig), travel, time),
  });
  const speed = length(velocity);
  return {
    hand,
    kind: evidence.kind ?? (speed < settings.dropSpeed ? 'drop' : 'throw'),
    ...inWorld(instant, placed(center, grip)),
    detectedAt,
    velocity: plus(
      times(outward(velocity), gainOf(settings, speed, evidence.mass)),
      travel,
      +settings.inheritRigVelocity,
    ),
    angularVelocity: rotated(estimate.angularVelocity, rig.orientation),
    confidence,
    trace: {
      samples: samples
        .map(({ time, position }, i) => ({ ...inWorld(time, position), velocity: outward(steps[i].velocity) }))
        .slice(-TRACED),
      fit: samples.slice(-TRACED / 2).map(({ time }) => inWorld(time, curve(time))),
    },
  };
}
