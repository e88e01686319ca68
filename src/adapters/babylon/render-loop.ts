import { Scene } from '@babylonjs/core/scene.js';
import type { WebXRSessionManager } from '@babylonjs/core/XR/webXRSessionManager.js';
import { clamp } from '../../math/scalar.js';
import type { SceneHands } from '../scene/scene-hands-api.js';

/** The milliseconds by which the scene moves on in this frame, as Babylon works them out. */
const frameTime = (scene: Scene): number =>
  scene.useConstantAnimationDeltaTime
    ? 16
    : clamp(scene.getEngine().getDeltaTime(), Scene.MinDeltaTime, Scene.MaxDeltaTime);

/** The seconds of the physics step that is about to run. Babylon does not pass them to its observers. */
function stepTime(scene: Scene): number {
  const engine = scene.getEngine();
  const physics = scene.getPhysicsEngine();
  const plugin = physics?.getPhysicsPlugin() as { _useDeltaForWorldStep?: boolean } | undefined;
  if (physics && plugin?._useDeltaForWorldStep === false) return physics.getTimeStep();
  const step =
    physics?.getSubTimeStep() || (engine.isDeterministicLockStep() ? engine.getTimeStep() : frameTime(scene));
  return Math.min(0.1, step / 1000);
}

/** Runs the hands as part of `scene.render()`. Returns a function that stops that. */
export function joinRenderLoop(
  hands: Pick<SceneHands<never>, 'update' | 'beforeStep' | 'draw'>,
  scene: Scene,
  sessions: WebXRSessionManager | undefined,
): () => void {
  let time = 0;
  const observers = [
    scene.onBeforeAnimationsObservable.add(() => {
      const frame = sessions?.inXRFrameLoop ? sessions.currentFrame : null;
      time = sessions && frame ? sessions.currentTimestamp : time + frameTime(scene);
      hands.update(time, frame);
    }),
    // Absent until the app has loaded Babylon's physics.
    scene.onBeforePhysicsObservable?.add(() => hands.beforeStep(stepTime(scene))),
    scene.onBeforeRenderObservable.add(() => hands.draw(), undefined, true),
  ];
  return () => {
    for (const observer of observers) observer?.remove();
  };
}
