import type { MotionSample } from './estimator.js';
import { dot, indexOfLeast, length, median, minus, pairwise, sum, times } from './vectors.js';

/** The least-squares line through `stamps` against `slots`, read at each slot. */
function onLine(stamps: number[], slots: number[]): number[] {
  const [middle, mean] = [slots, stamps].map((values) => sum(values) / values.length);
  const offsets = slots.map((slot) => slot - middle);
  const slope = dot(offsets, stamps) / dot(offsets, offsets);
  return offsets.map((offset) => mean + slope * offset);
}

/** Which refresh of the display each stamp belongs to, leaving room for dropped frames. */
function displaySlots(stamps: number[]): number[] {
  const usual = median(pairwise(stamps, (from, to) => to - from));
  let slots = stamps;
  let strongest = -1;
  // At the display's true period, all the stamps have nearly the same phase.
  for (let stretch = 0.85; stretch < 1.15; stretch += 0.007) {
    const angles = times(stamps, (2 * Math.PI) / usual / stretch);
    const x = sum(angles.map(Math.cos));
    const y = sum(angles.map(Math.sin));
    if (x * x + y * y > strongest) {
      strongest = x * x + y * y;
      slots = angles.map((angle) => Math.round((angle - Math.atan2(y, x)) / (2 * Math.PI)));
    }
  }
  // Stamps that bunch up were late.
  for (let i = slots.length - 1; i--; ) slots[i] = Math.min(slots[i], slots[i + 1] - 1);
  return slots;
}

/** Whether a pose is only the one before it again. */
export const repeats = (sample: MotionSample, before?: MotionSample): boolean =>
  !!before &&
  !length(minus(sample.position, before.position)) &&
  !length(minus(sample.orientation, before.orientation));

/**
 * When each pose really applied. A headset makes poses on its display's even beat and stamps them unevenly, but a
 * mouse or an emulator is uneven and stamps truly. The motion tells which: the right clock makes it smooth.
 */
export function evenTimes(samples: MotionSample[]): number[] {
  const stamps = samples.map((sample) => sample.time);
  if (stamps.length < 6) return stamps;
  const fresh = [...stamps.keys()].filter((i) => !repeats(samples[i], samples[i - 1]));
  const clocks = [onLine(stamps, displaySlots(stamps)), stamps, onLine(stamps, [...stamps.keys()])];
  const roughness = clocks.map((clock, rank) => {
    let rates = fresh.map((i) => samples[i].position);
    // Counted in frames, so that a clock gains nothing by running slow.
    const frame = median(pairwise(clock, (from, to) => to - from));
    for (const order of [1, 2, 3]) {
      rates = pairwise(rates, (from, to, i) =>
        times(minus(to, from), frame / (clock[fresh[i + order]] - clock[fresh[i]])),
      );
    }
    // The root keeps one leap or glitch from deciding. Where the evidence is weak, the earlier clocks are likelier.
    return sum(rates.map((rate) => Math.sqrt(length(rate)))) * (1 + 0.05 * rank);
  });
  return clocks[indexOfLeast(roughness)];
}
