import type { Vec3 } from 'handfeel';
import { type SimulatedThrowOptions, simulateThrow } from 'handfeel/testing';
import { createRandom, type Random } from '../../src/simulation/random.js';
import { realConditions } from './real.js';
import { arcThrow } from './second-arm.js';
import { BELOW_ONE, type Condition, type Trial } from './trial.js';

/** The first seed of each set. Nothing is tuned on the reporting seeds. */
const SEEDS = { tuning: 1, reporting: 1_000_001 };

const STYLES = ['overhand', 'underhand', 'sidearm', 'dart', 'push', 'flick', 'pitch'] as const;
const RATES = [72, 90, 120];

export const THROWS = 30 * STYLES.length * RATES.length;
/** These come so near their targets that a small sample would decide by luck. */
const CLOSE = ['clean', 'typical', 'rough'];
const FAR_AHEAD: Condition['target'] = [0.33, 0.4];

/** The fingers begin to open anywhere between these seconds after peak speed. */
const EARLIEST = -0.04;
const LATEST = 0.06;

/** Sized for the A-Frame recordings, whose one-frame speed zigzags by 9 %, or by 7 % on an even clock. */
export const TYPICAL = { noise: 0.0003, jitter: 0.0003, poseJitter: 0.00035 };
const ROUGH = { noise: 0.001, jitter: 0.001, dropped: 0.06, glitches: 0.02 };

type Vary = (random: Random) => SimulatedThrowOptions;

const slowTrigger: Vary = (random) => ({ ...TYPICAL, rampSeconds: random.between(0.06, 0.14) });
const onOff: Vary = () => ({ ...TYPICAL, control: 'button' });

/** The thrower means to let go just before peak speed, which is the truth, and misses. */
const mistimed: Vary = (random) => ({
  ...TYPICAL,
  releaseShift: -random.between(0, 0.012),
  late: 0.01 + random.normal(0.012),
});

const lostInWindUp: Vary = (random) => {
  const back = -random.between(0.03, 0.12);
  return { ...TYPICAL, lost: [back - 0.2, back] };
};

const bareHand: Vary = (random) => ({
  ...TYPICAL,
  noise: 0.0015,
  control: random.pick(['pinch', 'fist'] as const),
  rampSeconds: random.between(0.06, 0.14),
});

/** Each condition's throws are shared evenly among the styles and frame rates. `count` overrides how many. */
export function simulatedConditions(first: number, count?: number): Condition[] {
  const condition = (name: string, target: Condition['target'], vary: Vary, arm = simulateThrow, center?: Vec3) => ({
    name,
    target,
    trials: () =>
      Array.from({ length: count ?? THROWS * (CLOSE.includes(name) ? 4 : 1) }, (_, i): Trial => {
        const seed = first + i;
        const random = createRandom(seed + 0.25);
        const swing = {
          seed,
          style: STYLES[i % STYLES.length],
          rate: RATES[Math.floor(i / STYLES.length) % RATES.length],
          lead: 0,
          releaseShift: random.between(EARLIEST, LATEST),
        };
        return { ...arm({ ...swing, ...vary(random) }), hand: 'right', center };
      }),
  });
  return [
    condition('clean', FAR_AHEAD, () => ({})),
    condition('typical', FAR_AHEAD, () => TYPICAL),
    condition('slow trigger', FAR_AHEAD, slowTrigger),
    condition('rough', FAR_AHEAD, () => ROUGH),
    condition('pitch', BELOW_ONE, () => ({ ...TYPICAL, style: 'pitch' })),
    condition('on/off button', BELOW_ONE, onOff),
    condition('lost in wind-up', BELOW_ONE, lostInWindUp),
    condition('held 30 cm out', BELOW_ONE, () => TYPICAL, simulateThrow, [0, -0.21, -0.21]),
    condition('bare hand', BELOW_ONE, bareHand),
    condition('gentle drop', BELOW_ONE, () => ({ ...TYPICAL, style: 'drop' })),
    // These two check that handfeel is not tuned to one arm.
    condition('second arm', BELOW_ONE, () => TYPICAL, arcThrow),
    condition('second arm, on/off', BELOW_ONE, onOff, arcThrow),
    condition('mistimed', [], mistimed),
  ];
}

export interface ConditionOptions {
  recordings?: string;
  tuning?: boolean;
}

export const firstSeed = ({ tuning }: ConditionOptions): number => (tuning ? SEEDS.tuning : SEEDS.reporting);

export async function allConditions(options: ConditionOptions): Promise<Condition[]> {
  const { recordings, tuning = false } = options;
  return [...simulatedConditions(firstSeed(options)), ...(recordings ? await realConditions(recordings, tuning) : [])];
}
