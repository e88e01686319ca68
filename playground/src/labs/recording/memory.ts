import type { InputFrame } from 'handfeel';
import type { FrameNotes } from './notes.js';

/** A recording is kept in memory, and a headset's browser has little. */
export const MOST_BYTES = 200e6;

/** Roughly what a frame takes in a file. */
export const bytesOf = ({ left, right }: InputFrame, notes?: FrameNotes): number =>
  600 + (left?.joints ? 4200 : 0) + (right?.joints ? 4200 : 0) + 120 * (notes?.bodies?.length ?? 0);
