import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createQuat, createVec3, type Pose, type Vec3 } from '../math/pose.js';
import type { Clock } from './clock.js';
import type { MotionSample } from './estimator.js';
import { turnBetween } from './vectors.js';

/** One tracked frame, in tracking space. */
export interface Sample extends MotionSample {
  /** How far each control was closed. */
  levels: number[];
  /** Seconds for which the pose has been exactly the same. */
  frozen: number;
  /** The way here from the sample before is not motion. */
  broken: boolean;
  /** Tracking was lost, guessed or wrong just here. */
  doubtful: boolean;
}

/** What else is known of a frame. */
export interface Clues {
  /** The hand was missing or guessed in the frame before. */
  returned: boolean;
  /** Tracking space is known to have moved. */
  announced: boolean;
  /** The head leapt, so tracking space has probably moved. */
  suspected: boolean;
}

export interface History {
  /** Adds a frame, and says whether the pose leapt to get there. */
  add(pose: Pose, clock: Clock, clues: Clues): 'none' | 'hand' | 'world';
  /** The sample added last. */
  newest: Sample;
  clear(): void;
  /** Copies of the samples, oldest first. */
  read(): Sample[];
}

/** A pose repeated for less than this comes from a slow sensor. For longer, the hand is still or lost. */
export const STALE = 0.04;

const CAPACITY = 64;
// Twice the fastest real swing.
const TOP_SPEED = 50;

const createRates = (): { velocity: Vec3; spin: Vec3 } => ({ velocity: createVec3(), spin: createVec3() });
const createSample = (): Sample => ({
  ...createPose(),
  time: 0,
  levels: [0.5, 0.5, 0.5, 0.5],
  frozen: 0,
  broken: false,
  doubtful: false,
});

export function createHistory(): History {
  const ring = Array.from({ length: CAPACITY }, createSample);
  // The newest step, the one before it, and the last one that was believed.
  const step = createRates();
  const previous = createRates();
  const trusted = createRates();
  const surprise = createVec3();
  const heading = createQuat();
  const recent = { speed: 0, seconds: 0, allowance: 0 };
  let count = 0;

  const leaps = (from: typeof step): boolean => vec3.distance(step.velocity, from.velocity) > recent.allowance;

  // A snap turn or recentre shows as a sudden turn about the vertical alone, which no wrist makes.
  function snaps(from: typeof step): boolean {
    vec3.subtract(surprise, step.spin, from.spin);
    const yaw = Math.abs(surprise[1]);
    return yaw * recent.seconds > 0.15 && yaw > 4 * (Math.abs(surprise[0]) + Math.abs(surprise[2]));
  }

  function turnHistory(): void {
    quat.rotateY(heading, quat.identity(heading), surprise[1] * recent.seconds);
    for (const { position, orientation } of ring) {
      vec3.transformQuat(position, position, heading);
      quat.multiply(orientation, heading, orientation);
    }
    vec3.transformQuat(trusted.velocity, trusted.velocity, heading);
    vec3.transformQuat(trusted.spin, trusted.spin, heading);
  }

  const history: History = {
    newest: ring[0],
    add(pose, clock, clues) {
      const last = history.newest;
      const sample = ring[count++ % CAPACITY];
      const seconds = clock.now - last.time;
      const first = count === 1;
      const same =
        !first &&
        vec3.exactEquals(pose.position, last.position) &&
        quat.exactEquals(pose.orientation, last.orientation);
      const gap = !first && seconds > (clues.returned ? 0.03 : 0.03 + 3 * clock.period);
      let jump: 'none' | 'hand' | 'world' = 'none';

      // A stamp that comes too soon must not make a step look fast.
      recent.seconds = Math.max(seconds + (last.frozen < STALE ? last.frozen : 0), clock.period * 0.75);
      recent.speed *= Math.exp(-seconds / 0.08);
      if (first || last.frozen >= STALE) {
        vec3.zero(trusted.velocity);
        vec3.zero(trusted.spin);
      }
      if (!first && !same) {
        vec3.scale(step.velocity, vec3.subtract(step.velocity, pose.position, last.position), 1 / recent.seconds);
        vec3.scale(step.spin, turnBetween(step.spin, last.orientation, pose.orientation), 1 / recent.seconds);
        // Real tracking is rough in proportion to speed, so the allowance grows with it.
        recent.allowance = (2 * recent.speed + (gap ? 0.5 : 4 + 60 * seconds)) * (clues.suspected ? 0.5 : 1);
        // A step like the one before is motion, however abruptly that began.
        const leapt = (leaps(previous) && leaps(trusted)) || vec3.length(step.velocity) > TOP_SPEED;
        const snapped = snaps(previous) && snaps(trusted);
        const turned = snapped && (leapt || clues.suspected || Math.abs(surprise[1]) > 25 + vec3.length(trusted.spin));
        if (turned || clues.announced) jump = 'world';
        else if (leapt) jump = clues.suspected ? 'world' : 'hand';
        if (snapped && jump === 'world') turnHistory();
        vec3.copy(previous.velocity, step.velocity);
        vec3.copy(previous.spin, step.spin);
        if (jump === 'none') {
          vec3.copy(trusted.velocity, step.velocity);
          vec3.copy(trusted.spin, step.spin);
          recent.speed = Math.max(recent.speed, vec3.length(step.velocity));
        }
      }

      sample.frozen = same ? last.frozen + seconds : 0;
      sample.broken = jump !== 'none';
      // No hand stops dead, so a pose that freezes in motion has been lost.
      const stuck = sample.frozen >= STALE && sample.frozen < 0.5 && vec3.length(previous.velocity) > 0.2;
      sample.doubtful = gap || jump === 'hand' || (stuck && (last.doubtful || recent.speed > 0.1));
      sample.time = clock.now;
      history.newest = copyPose(sample, pose) as Sample;
      return jump;
    },
    clear() {
      count = recent.speed = 0;
      vec3.zero(previous.velocity);
      vec3.zero(previous.spin);
    },
    read: () =>
      Array.from({ length: Math.min(count, CAPACITY) }, (_, index) => {
        const sample = ring[(Math.max(0, count - CAPACITY) + index) % CAPACITY];
        return { ...sample, ...copyPose(createPose(), sample), levels: [...sample.levels] };
      }),
  };
  return history;
}
