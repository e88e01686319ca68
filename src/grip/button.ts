import type { ThrowSettings } from '../settings/throw-settings.js';
import { CLEAR_RISE, TREMOR } from './tuning.js';

/** One control, and what its rule remembers. */
export interface Button {
  value: number;
  peak: number;
  releaseBelow: number;
  closed: boolean;
  /** The lowest value since it opened. */
  trough: number;
  /** Whether it has shown a value between off and on since it last rested. */
  analog: boolean;
  /** Which of a sample's levels it follows. */
  level: number;
}

export const createButton = (level: number): Button => ({
  value: 0,
  peak: 0,
  releaseBelow: 0,
  closed: false,
  trough: 0,
  analog: false,
  level,
});

/** `trough`: Infinity has the next value start it, so that a control which is still closed needs a new squeeze. */
export function open(button: Button, trough = button.value): void {
  button.closed = false;
  button.peak = button.releaseBelow = 0;
  button.trough = trough;
}

/** Applies the release rule to the button's new `value`. */
export function applyRule(button: Button, settings: ThrowSettings): void {
  const { value } = button;
  const rule = settings.releaseRule;
  if (!button.closed) {
    if (!value) button.analog = false;
    button.trough = Math.min(button.trough, value);
    const needed = rule === 'peak' ? settings.grabPressure : settings.hysteresisGrab;
    button.closed =
      rule === 'threshold'
        ? value >= settings.threshold && button.trough < settings.threshold
        : value >= needed && value - button.trough >= Math.min(CLEAR_RISE, needed);
  }
  if (value > 0 && value < 1) button.analog = true;
  if (!button.closed) return;

  const peak = Math.max(button.peak, value);
  button.peak = peak;
  // The hair's breadth makes a fall of exactly the fraction count, whichever way it rounds.
  if (rule === 'peak') button.releaseBelow = peak * (1 - settings.releaseFraction) + 1e-9;
  else if (rule === 'threshold') button.releaseBelow = settings.threshold;
  else button.releaseBelow = Math.min(settings.hysteresisRelease, Math.max(peak - TREMOR, peak / 2));
  if (value < button.releaseBelow) open(button);
}
