import type { Stage } from '../stage/scene.js';

/** In milliseconds. A picture that takes longer is followed by a rest, which is so many times as long. */
const SLOW_PICTURE = 100;
const REST = 4;
const LONGEST_REST = 8000;

/**
 * Draws fewer pictures where they are slow, as with software rendering. Two such pages on one computer would otherwise
 * starve each other, until the server took both players for gone.
 */
export function spareSlowDrawing(stage: Stage): void {
  let [drawnAt, lastAt, longestFrame] = [0, performance.now(), 0];
  stage.onDraw(() => {
    const now = performance.now();
    // The browser may make a later frame wait for a picture, and not the next.
    longestFrame = Math.max(longestFrame, now - lastAt);
    lastAt = now;
    stage.drawing = longestFrame < SLOW_PICTURE || now - drawnAt > Math.min(REST * longestFrame, LONGEST_REST);
    if (stage.drawing) [drawnAt, longestFrame] = [now, 0];
  });
}
