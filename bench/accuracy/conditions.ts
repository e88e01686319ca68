import type { Vec3 } from 'handfeel';
import { type SimulatedThrowOptions, simulateThrow } from 'handfeel/testing';
import { createRandom, type Random } from '../../src/simulation/random.js';
import { realConditions } from './real.js';
import { arcThrow } from './second-arm.js';
import { BELOW_ONE, type Condition, type Trial } from './trial.js';

/** The first seed of each set. Nothing is tuned on the reporting seeds. */
const SEEDS = { tuning: 1, reporting: 1_000_001 };

export const THROWS = 540;
/** These come so near their targets that a small sample would decide by luck. */
const CLOSE = ['clean', 'typical', 'mistimed'];

const STYLES = ['overhand', 'underhand', 'sidearm', 'dart', 'push', 'flick'] as const;
const RATES = [72, 90, 120];

/** Sized for the A-Frame recordings, whose one-frame speed zigzags by 9 %, or by 7 % on an even clock. */
export const TYPICAL = { noise: 0.0003, jitter: 0.0003, poseJitter: 0.00035 };
const ROUGH = { noise: 0.001, jitter: 0.001, dropped: 0.06, glitches: 0.02 };

type Vary = (random: Random) => SimulatedThrowOptions;

const slowTrigger: Vary = (random) => ({ ...TYPICAL, rampSeconds: random.between(0.06, 0.14) });
const mistimed: Vary = (random) => ({ ...TYPICAL, late: 0.01 + random.normal(0.012) });

const wideTiming: Vary = (random) => ({ ...TYPICAL, lead: random.between(-0.003, 0.022) });
const onOff: Vary = () => ({ ...TYPICAL, control: 'button' });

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
        const swing = { seed, style: STYLES[i % 6], rate: RATES[Math.floor(i / 6) % 3] };
        return { ...arm({ ...swing, ...vary(createRandom(seed + 0.25)) }), hand: 'right', center };
      }),
  });
  return [
    condition('clean', [0.36, 0.4], () => ({})),
    condition('typical', [0.36, 0.4], () => TYPICAL),
    condition('slow trigger', [0.36, 0.4], slowTrigger),
    condition('rough', [0.4, 0.55], () => ROUGH),
    condition('mistimed', [0.85, 0.95], mistimed),
    condition('on/off button', BELOW_ONE, onOff),
    condition('lost in wind-up', BELOW_ONE, lostInWindUp),
    condition('held 30 cm out', BELOW_ONE, () => TYPICAL, simulateThrow, [0, -0.21, -0.21]),
    condition('bare hand', BELOW_ONE, bareHand),
    condition('gentle drop', BELOW_ONE, () => ({ ...TYPICAL, style: 'drop' })),
    // The rest check that handfeel is not tuned to one arm, or to one habit of timing.
    condition('wide timing', BELOW_ONE, wideTiming),
    condition('wide timing, mistimed', BELOW_ONE, (random) => ({ ...wideTiming(random), ...mistimed(random) })),
    condition('meant after the peak', BELOW_ONE, (random) => ({ ...TYPICAL, lead: -random.between(0, 0.015) })),
    condition('second arm', BELOW_ONE, () => TYPICAL, arcThrow),
    condition('second arm, mistimed', BELOW_ONE, mistimed, arcThrow),
    condition('second arm, on/off', BELOW_ONE, onOff, arcThrow),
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
