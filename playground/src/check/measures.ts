import type { InputFrame, Side, Vec3 } from 'handfeel';
import { SIDES } from '../common/sides.js';

export interface Measures {
  /** The browser's own description of itself and the device. */
  device: string;
  /** Each controller or hand that was seen, most specific name first. */
  profiles: string[];
  framesPerSecond: number | null;
  worstFrameMilliseconds: number | null;
  /** The standard deviation of a still hand's position along one axis. */
  noiseMillimetres: number | null;
}

export interface Meter {
  /** `still`: the player has been asked to keep their hands still. */
  add(frame: InputFrame, still: boolean): void;
  read(): Measures;
}

/** The median size of a second difference of normal noise, in units of its standard deviation. */
const MEDIAN_SECOND_DIFFERENCE = 0.6745 * Math.sqrt(6);

const median = (values: number[]): number | undefined => values.toSorted((a, b) => a - b)[values.length >> 1];
const rounded = (value: number, digits: number): number | null =>
  Number.isFinite(value) ? Number(value.toFixed(digits)) : null;

/** Measures a session from its frames. Second differences leave out a hand's slow drift, and the median its twitches. */
export function createMeter(): Meter {
  const profiles = new Set<string>();
  const intervals: number[] = [];
  const secondDifferences: number[] = [];
  const recent: Record<Side, Vec3[]> = { left: [], right: [] };
  let lastTime: number | undefined;

  return {
    add(frame, still) {
      if (lastTime !== undefined && !frame.paused && frame.time > lastTime) intervals.push(frame.time - lastTime);
      lastTime = frame.paused ? undefined : frame.time;
      for (const side of SIDES) {
        const input = frame[side];
        if (input?.profiles?.length) profiles.add(input.profiles.join(', '));
        recent[side] = still && input && !input.poseLost ? [...recent[side].slice(-2), [...input.position]] : [];
        const [a, b, c] = recent[side];
        if (c) secondDifferences.push(...c.map((last, axis) => Math.abs(a[axis] - 2 * b[axis] + last)));
      }
    },
    read: () => ({
      device: navigator.userAgent,
      profiles: [...profiles],
      framesPerSecond: rounded(intervals.length / intervals.reduce((sum, each) => sum + each, 0), 1),
      worstFrameMilliseconds: rounded(1000 * intervals.reduce((most, each) => Math.max(most, each), -Infinity), 1),
      noiseMillimetres: rounded((1000 * (median(secondDifferences) ?? Number.NaN)) / MEDIAN_SECOND_DIFFERENCE, 2),
    }),
  };
}
