import type { InputFrame } from '../input/frame.js';
import { mirrorPose, type Vec3 } from '../math/pose.js';
import { clamp, smoothstep } from '../math/scalar.js';
import { createArm, ratesOf, type Trajectory } from './arm.js';
import { STYLES, type ThrowStyle } from './arm-styles.js';
import { createRandom } from './random.js';
import { MEANT, type ThrowTracking, trackTrajectory } from './throw-tracking.js';

/** How far the fingers have opened against the share of their time. */
const RAMPS = {
  straight: (share: number): number => share,
  accelerating: (share: number): number => share * share,
  's-shaped': smoothstep,
};

/** Whatever is left out of the swing is drawn from the seed. */
export interface SimulatedThrowOptions extends ThrowTracking {
  /** The same seed and options give the same frames. Default 1. */
  seed?: number;
  /** Another value repeats the same swing with fresh noise, frame phase and ramp. Default: `seed`. */
  take?: number;
  /** Default `overhand`. */
  style?: ThrowStyle;
  /** In m/s. */
  speed?: number;
  /** In radians above the horizontal. The throw heads toward -Z. */
  elevation?: number;
  /** Seconds before peak speed at which the thrower means to let go. Drawn from 0 to 0.012. */
  lead?: number;
  /**
   * Seconds by which the thrower means to let go later on the same swing, or earlier if negative. The truth moves
   * with it, so it no longer has the `speed` and `elevation` given. Default 0.
   */
  releaseShift?: number;
  ramp?: 'straight' | 'accelerating' | 's-shaped';
  /** Seconds that the fingers take to open. Drawn from 0.02 to 0.06. */
  rampSeconds?: number;
  /** Where the trigger tops out. Drawn from 0.8 to 1. */
  pressure?: number;
  /** Seconds by which the fingers open after the instant meant. Default 0. */
  late?: number;
}

export interface SimulatedThrow {
  /** 1.85 s of them. The hand closes at rest between 0.05 and 0.15 s, winds up, throws and follows through. */
  frames: InputFrame[];
  /** Where the hand closes: the place for the object. */
  start: Vec3;
  /** The grip at the instant meant, which is when the fingers begin to open unless they are `late`. */
  truth: { time: number; position: Vec3; velocity: Vec3; angularVelocity: Vec3 };
}

// biome-ignore format: a table
const RANGES = {
  speed: [0.05, 30], elevation: [-1.5, 1.5], rampSeconds: [0.001, 0.3], pressure: [0, 1], late: [-0.2, 0.2],
  lead: [-0.05, 0.05], releaseShift: [-0.2, 0.2],
  rate: [5, 1000], noise: [0, 0.1], jitter: [0, 0.1], poseJitter: [0, 0.1], dropped: [0, 1], glitches: [0, 1],
};
const CHOICES = {
  style: Object.keys(STYLES),
  ramp: Object.keys(RAMPS),
  control: ['trigger', 'squeeze', 'button', 'pinch', 'fist'],
  hand: ['left', 'right'],
};

function checkOptions(options: Record<string, unknown>): void {
  const refuse = (name: string, wanted: string): never => {
    throw new RangeError(`handfeel: simulateThrow needs \`${name}\` to be ${wanted}, not ${options[name]}.`);
  };
  for (const [name, [min, max]] of Object.entries(RANGES)) {
    const value = options[name] ?? min;
    if (!(typeof value === 'number' && value >= min && value <= max)) refuse(name, `from ${min} to ${max}`);
  }
  for (const [name, choices] of Object.entries(CHOICES)) {
    if (!choices.includes((options[name] ?? choices[0]) as string)) refuse(name, `one of ${choices.join(', ')}`);
  }
}

/** The frames and the truth of any `trajectory`, let go along a ramp of any shape. */
export function throwAlong(
  trajectory: Trajectory,
  options: SimulatedThrowOptions,
  shape?: (share: number) => number,
): SimulatedThrow {
  const random = createRandom((options.take ?? options.seed ?? 1) + 0.5);
  const drawn = { ramp: random.pick(Object.values(RAMPS)), seconds: random.between(0.02, 0.06), top: random.next() };
  const ramp = shape ?? (options.ramp ? RAMPS[options.ramp] : drawn.ramp);
  const bare = options.control === 'pinch' || options.control === 'fist';
  const { rampSeconds = drawn.seconds, pressure = bare ? 1 : 0.8 + 0.2 * drawn.top, late = 0 } = options;
  const closureAt = (time: number): number =>
    pressure * smoothstep((time + MEANT - 0.05) / 0.1) * (1 - ramp(clamp((time - late) / rampSeconds, 0, 1)));
  const sided: Trajectory = (time) =>
    options.hand === 'left' ? mirrorPose(trajectory(0), trajectory(time)) : trajectory(time);
  return {
    frames: trackTrajectory(trajectory, closureAt, options, random),
    start: sided(0.1 - MEANT).position,
    truth: { time: MEANT, position: sided(0).position, ...ratesOf(sided, 0) },
  };
}

/** One throw by a simulated arm, as the frames that a headset would report, with its true release. */
export function simulateThrow(options: SimulatedThrowOptions = {}): SimulatedThrow {
  checkOptions({ ...options });
  const random = createRandom(options.seed ?? 1);
  const { style = 'overhand' } = options;
  const drawn = {
    speed: random.between(...STYLES[style].speeds),
    elevation: random.between(...STYLES[style].elevations),
    // Recorded throwers begin to open a median 6 ms before peak speed.
    lead: random.between(0, 0.012),
  };
  const { speed = drawn.speed, elevation = drawn.elevation, lead = drawn.lead, releaseShift = 0 } = options;
  const arm = createArm(style, speed, elevation, lead, random);
  return throwAlong((time) => arm(time + releaseShift), options);
}
