import type { InputFrame, Side } from 'handfeel';

/** Ends a hand's press in a frame that is about to be fed. The hand's input is its source's, so it is copied. */
export function cancelPress(frame: InputFrame, side: Side): void {
  const input = frame[side];
  if (input) frame[side] = { ...input, cancelled: true };
}
