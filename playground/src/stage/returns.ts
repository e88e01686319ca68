import { MathUtils, type Object3D } from 'three';
import type { Burst } from './confetti.js';
import type { Stage } from './scene.js';
import type { PlaySound } from './sound.js';

const SHRINK = 0.35;
const GROW = 0.4;
const SMALLEST = 0.01;

/** From 0 to 1, a little past it on the way. */
const overshoot = (t: number): number => 1 + 2.7 * (t - 1) ** 3 + 1.7 * (t - 1) ** 2;

/** Shrinks a stray thing away just before it returns, and pops it up where it comes back. */
export function animateReturns(stage: Stage, burst: Burst, play: PlaySound): void {
  const { hands } = stage;
  /** Seconds until each one's return, or since it. */
  const leaving = new Map<Object3D, number>();
  const arrived = new Map<Object3D, number>();

  function restore({ object }: { object: Object3D }): void {
    leaving.delete(object);
    arrived.delete(object);
    object.scale.setScalar(1);
  }

  hands.on('stray', ({ object, delay }) => leaving.set(object, delay));
  hands.on('unstray', restore);
  hands.on('grab', restore);
  hands.on('respawn', ({ object }) => {
    leaving.delete(object);
    arrived.set(object, 0);
  });

  stage.onFrame((seconds) => {
    for (const [object, left] of leaving) {
      leaving.set(object, left - seconds);
      // One whose place is taken stays where it lies, and has to be seen again.
      object.scale.setScalar(MathUtils.clamp(Math.abs(left - seconds) / SHRINK, SMALLEST, 1));
    }
    for (const [object, age] of arrived) {
      if (age === 0 && seconds > 0) {
        burst(object.position, 0.1);
        play([{ pitch: 320, to: 760, seconds: 0.12, volume: 0.08 }], object.position);
      }
      arrived.set(object, age + seconds);
      object.scale.setScalar(Math.max(overshoot(age / GROW), SMALLEST));
      if (age >= GROW) restore({ object });
    }
  });
}
