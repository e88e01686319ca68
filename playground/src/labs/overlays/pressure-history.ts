import type { ControlState } from 'handfeel';

/** How many seconds the chart shows. */
export const SPAN = 3;
/** The history stands still after this long at rest, so that the last throw can be read. */
const REST = 0.7;

interface Sample extends ControlState {
  time: number;
}

/** The last few seconds of one hand's pressure. */
export interface PressureHistory {
  readonly samples: Sample[];
  readonly marks: { kind: 'grab' | 'release'; time: number }[];
  /** Says whether the sample was kept. */
  add(time: number, pressure: ControlState): boolean;
}

export function createPressureHistory(): PressureHistory {
  const samples: Sample[] = [];
  const marks: PressureHistory['marks'] = [];
  let pressedAt = -Infinity;
  return {
    samples,
    marks,
    add(time, { value, peak, releaseBelow, closed }) {
      const latest = samples.at(-1)?.time;
      if (time === latest) return false;
      if (latest !== undefined && time < latest) {
        samples.length = marks.length = 0;
        pressedAt = -Infinity;
      }
      if (value > 0.05) pressedAt = time;
      if (time - pressedAt > REST) return false;
      samples.push({ time, value, peak, releaseBelow, closed });
      while (samples[0].time < time - SPAN) samples.shift();
      while (marks.length > 0 && marks[0].time < time - SPAN) marks.shift();
      return true;
    },
  };
}
