import type { Stage } from './scene.js';

/** Lower eyes are raised to this many metres, which brings everything within a seated player's sight and reach. */
const LOWEST_EYES = 1.5;

/** How far to raise the rig of a player whose eyes are this high above the real floor. */
export const liftFor = (eyeHeight: number): number => Math.max(LOWEST_EYES - eyeHeight, 0);

/** Raises a player who enters VR seated, until they leave it. */
export function raiseWhenSeated({ camera, rig, renderer, onDraw }: Stage): void {
  let frames = 0;
  onDraw(() => {
    // The camera has the head's pose only once a session has drawn a frame.
    if (renderer.xr.isPresenting && ++frames === 2) rig.position.y = liftFor(camera.position.y);
  });
  renderer.xr.addEventListener('sessionend', () => {
    frames = 0;
    rig.position.y = 0;
  });
}
