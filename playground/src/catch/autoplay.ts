import type { InputSource } from 'handfeel';
import { createAutopilot } from './autopilot.js';
import type { Court } from './court.js';
import { spareSlowDrawing } from './slow-drawing.js';

/** It catches up on this many seconds in one drawn frame. */
const LONGEST_FRAME = 2;

/** Plays this page's side. The world steps with each of its frames, so a slow renderer keeps the others' pace. */
export function createAutoplay(court: Court): InputSource {
  const { stage } = court;
  const { hands } = stage;
  const play = createAutopilot(court, hands.player);
  spareSlowDrawing(stage);
  let polledAt = Number.POSITIVE_INFINITY;
  return {
    poll(time, feed) {
      const seconds = Math.min(Math.max(time - polledAt, 0), LONGEST_FRAME);
      polledAt = time;
      // Posing fingers for frames that nobody sees would make a slow page slower still.
      hands.showHands = false;
      play(seconds, (frame) => {
        feed(frame);
        stage.advance(0);
      });
      hands.showHands = true;
    },
  };
}
