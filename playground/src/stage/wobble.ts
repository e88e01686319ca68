import type { Stage } from './scene.js';

/** A value that starts at zero, swings about it and dies away, `age` seconds after a knock. */
export const wobble = (age: number, speed = 16, decay = 4): number => Math.sin(speed * age) * Math.exp(-decay * age);

/** Returns a function that sets something shaking: `apply` gets the wobble in every frame. */
export function createWobble(stage: Stage, apply: (value: number) => void, speed?: number, decay?: number): () => void {
  let age = 100;
  stage.onFrame((seconds) => {
    age += seconds;
    apply(wobble(age, speed, decay));
  });
  return () => {
    age = 0;
  };
}
