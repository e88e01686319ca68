import { vec3 } from 'gl-matrix';
import { differences, indexOfLeast, mean, median } from '../math/statistics.js';
import type { MotionSample } from './estimator.js';

/** Fewer poses than this cannot show which clock is right. */
const FEWEST_POSES = 6;
/** How many of the newest poses are asked which clock is right. */
const JUDGED_POSES = 18;
/** The share of a stamp's error by which the beat moves toward it. */
const PHASE_GAIN = 0.25;
/** Where the evidence is weak, each clock must be smoother than the one before it by this share. */
const CLOCK_PENALTY = 0.05;

/** The least-squares line through `stamps` against `slots`, read at each slot. */
function onLine(stamps: number[], slots: number[]): number[] {
  const meanSlot = mean(slots);
  const meanStamp = mean(stamps);
  let covariance = 0;
  let variance = 0;
  for (let i = 0; i < slots.length; i++) {
    covariance += (slots[i] - meanSlot) * stamps[i];
    variance += (slots[i] - meanSlot) ** 2;
  }
  return slots.map((slot) => meanStamp + (covariance / variance) * (slot - meanSlot));
}

/** Which refresh of the display each stamp belongs to, leaving room for dropped frames. A phase-locked loop. */
function displaySlots(stamps: number[]): number[] {
  const gaps = differences(stamps);
  const usual = median(gaps);
  const period = mean(gaps.filter((gap) => Math.abs(gap - usual) <= usual / 2));
  const slots = [0];
  let beat = stamps[0];
  for (let i = 1; i < stamps.length; i++) {
    const refreshes = Math.round((stamps[i] - beat) / period);
    slots.push(slots[i - 1] + refreshes);
    beat += refreshes * period;
    beat += (stamps[i] - beat) * Math.max(PHASE_GAIN, 1 / (i + 1));
  }
  // Stamps that bunch up were late.
  for (let i = slots.length - 2; i >= 0; i--) slots[i] = Math.min(slots[i], slots[i + 1] - 1);
  return slots;
}

/** How jerky the motion through `samples` is if they came at `times`: the size of its third differences. */
function roughness(samples: MotionSample[], times: number[]): number {
  // Counted in frames, so that a clock gains nothing by running slow.
  const frame = median(differences(times));
  const count = times.length;
  // Each sample's x, y and z, which each pass turns into the next order of divided differences.
  const rates = new Float64Array(3 * count);
  for (let i = 0; i < count; i++) rates.set(samples[i].position, 3 * i);
  let total = 0;
  for (let order = 1; order <= 3; order++) {
    for (let i = 0; i + order < count; i++) {
      const scale = frame / (times[i + order] - times[i]);
      let square = 0;
      for (let slot = 3 * i; slot < 3 * i + 3; slot++) {
        rates[slot] = (rates[slot + 3] - rates[slot]) * scale;
        square += rates[slot] * rates[slot];
      }
      // The root of each size keeps one leap or glitch from deciding.
      if (order === 3) total += Math.sqrt(Math.sqrt(square));
    }
  }
  return total;
}

/** Whether a pose is only the one before it again. */
export const repeats = (sample: MotionSample, before?: MotionSample): boolean =>
  !!before &&
  vec3.exactEquals(sample.position, before.position) &&
  sample.orientation.every((value, i) => value === before.orientation[i]);

/**
 * When each pose really applied. A headset makes poses on its display's even beat and stamps them unevenly, but a
 * mouse or an emulator is uneven and stamps truly. The motion tells which: the right clock makes it smooth.
 */
export function evenTimes(samples: MotionSample[]): number[] {
  const stamps = samples.map((sample) => sample.time);
  if (stamps.length < FEWEST_POSES) return stamps;
  const indices = stamps.map((_, i) => i);
  const fresh = indices.filter((i) => !i || !repeats(samples[i], samples[i - 1])).slice(-JUDGED_POSES);
  const judged = fresh.map((i) => samples[i]);
  const clocks = [onLine(stamps, displaySlots(stamps)), stamps, onLine(stamps, indices)];
  const costs = clocks.map((clock, rank) => {
    const times = fresh.map((i) => clock[i]);
    return roughness(judged, times) * (1 + CLOCK_PENALTY * rank);
  });
  return clocks[indexOfLeast(costs)];
}
