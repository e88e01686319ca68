import type { Stage } from './scene.js';

/** Returns a function that sets something shaking: `apply` gets a value that swings about zero and dies away. */
export function createWobble(stage: Stage, apply: (value: number) => void, speed = 16, decay = 4): () => void {
  let age = 100;
  stage.onFrame((seconds) => {
    age += seconds;
    apply(Math.sin(speed * age) * Math.exp(-decay * age));
  });
  return () => {
    age = 0;
  };
}
