import { clamp, smoothstep } from '../math/scalar.js';
import {
  BUTTON_TRAVEL,
  DELIBERATE,
  EARLY_COST,
  FADE,
  FLATTEST,
  GAP,
  LATE_COST,
  LEAD,
  LONGEST_TRAVEL,
  MOST_FORGIVEN,
  SCATTER,
  SLIP,
  SLIP_GAIN,
  TRAVEL_GAIN,
  WINDOW,
} from './tuning.js';

/** When the fingers began to open. `cost` says how unlikely each time is on other grounds, as a negative logarithm. */
export type Onset = (cost?: (time: number) => number) => number;

/** What a control shows of the moment of letting go. */
export interface Opening {
  /** When the fingers began to open. */
  instant: number;
  /** Whether that is only when an on/off button clicked. */
  onOff?: boolean;
  /** Where the instant was inferred from a ramp. */
  onset?: Onset;
}

/**
 * How many seconds before the instant the thrower meant to let go. People aim to do so just before peak speed.
 * `speedAgo` gives the hand's speed some seconds before the instant. The more `exact` it is, from 0 to 1, the more
 * plainly it shows the peak.
 */
export function meantAgo(
  speedAgo: (seconds: number) => number,
  { instant, onOff, onset }: Opening,
  exact: number,
): number {
  const gap = GAP * (1 - exact / 3);
  const speeds = [0, gap, 2 * gap, WINDOW].map(speedAgo);
  // Only a brisk swing that has built up has a peak to aim for. Steady motion and gentle drops are left alone.
  const swung = smoothstep(speeds[1] - 0.8) * smoothstep(10 * (1 - speeds[3] / speeds[2]));
  // Speed makes a bell, whose logarithm is a parabola with its top `late` seconds ago.
  const [now, recent, earlier] = speeds.map(Math.log);
  const rise = (3 * now - 4 * recent + earlier) / 2 / gap;
  const late = rise / Math.min((now - 2 * recent + earlier) / gap ** 2, -FLATTEST);
  // A hand that is still speeding up has not been opening for long.
  if (onOff) return swung * clamp(BUTTON_TRAVEL + TRAVEL_GAIN * late, 0, LONGEST_TRAVEL) || 0;

  // Of the starts that the ramp allows, those near the usual moment are likelier.
  const likeliest = onset?.((time) => {
    const off = time - instant + late + LEAD;
    return (1 + exact / 2) * (off < 0 ? EARLY_COST : LATE_COST) * Math.log(1 + (off / SCATTER) ** 2);
  });
  const back = instant - (likeliest ?? instant) + SLIP_GAIN * Math.max(0, late - SLIP);
  // The further from the peak, the likelier that the release was meant there.
  return swung * Math.min(back, clamp(FADE * (DELIBERATE - late), 0, MOST_FORGIVEN)) || 0;
}
