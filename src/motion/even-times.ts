import { vec3 } from 'gl-matrix';
import type { Sample } from './history.js';
import { median, plus, sum, times } from './vectors.js';

/** The least-squares line through `stamps` against `slots`, read at each slot. */
function onLine(stamps: number[], slots: number[]): number[] {
  const middle = sum(slots, (slot) => slot) / slots.length;
  const mean = sum(stamps, (stamp) => stamp) / slots.length;
  const slope =
    sum(slots, (slot, i) => (slot - middle) * (stamps[i] - mean)) / sum(slots, (slot) => (slot - middle) ** 2);
  return slots.map((slot) => mean + slope * (slot - middle));
}

/** Which refresh of the display each stamp belongs to, leaving room for dropped frames. */
function displaySlots(stamps: number[]): number[] {
  const usual = median(stamps.slice(1).map((stamp, i) => stamp - stamps[i]));
  let slots = stamps;
  let strongest = -1;
  // At the display's true period, all the stamps have nearly the same phase.
  for (let period = usual * 0.85; period < usual * 1.15; period *= 1.004) {
    const angles = stamps.map((stamp) => (2 * Math.PI * (stamp - stamps[0])) / period);
    const x = sum(angles, Math.cos);
    const y = sum(angles, Math.sin);
    if (x * x + y * y > strongest) {
      strongest = x * x + y * y;
      slots = angles.map((angle) => Math.round((angle - Math.atan2(y, x)) / (2 * Math.PI)));
    }
  }
  // Stamps that bunch up were late.
  for (let i = slots.length - 1; i--; ) slots[i] = Math.min(slots[i], slots[i + 1] - 1);
  return slots;
}

/** How much the path's acceleration jumps about if its samples were taken at `clock`. */
function roughness(samples: Sample[], clock: number[]): number {
  const fresh = samples.map((_, i) => i).filter((i) => !samples[i].frozen);
  let rates = fresh.map((i) => samples[i].position);
  for (let order = 1; order < 4; order++) {
    rates = rates
      .slice(1)
      .map((rate, i) => times(plus(rate, rates[i], -1), 1 / (clock[fresh[i + order]] - clock[fresh[i]])));
  }
  // The root keeps one leap or glitch from deciding.
  return sum(rates, (rate) => Math.sqrt(vec3.length(rate)));
}

/**
 * When each pose really applied. A headset makes poses on its display's even beat and stamps them unevenly, but a
 * mouse or an emulator is uneven and stamps truly. The motion tells which: the right clock makes it smooth.
 */
export function evenTimes(samples: Sample[]): number[] {
  const stamps = samples.map((sample) => sample.time);
  if (stamps.length < 6) return stamps;
  const clocks = [onLine(stamps, displaySlots(stamps)), stamps, onLine(stamps, [...stamps.keys()])];
  // Where the evidence is weak, the earlier ones are likelier.
  const costs = clocks.map((clock, i) => roughness(samples, clock) * (1 + 0.05 * i * i));
  return clocks[costs.indexOf(Math.min(...costs))];
}
