import { mountLabs } from '../labs/index.js';
import { mountBar } from './bar.js';
import { createStage } from './create-stage.js';
import type { CreateScene } from './scene.js';
import type { SceneEntry } from './scenes.js';

/** Fills the page with one scene, with Labs, and starts it. */
export async function play(entry: SceneEntry, createScene: CreateScene, params: URLSearchParams): Promise<void> {
  const { stage, start } = await createStage(params);
  const scene = await createScene(stage);
  if (!entry.withoutLabs) mountLabs(stage, scene);
  mountBar(entry, stage.renderer);
  window.playground = { stage, scene };
  start();
}
