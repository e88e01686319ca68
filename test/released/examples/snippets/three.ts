import type { RigidBody, World } from '@dimforge/rapier3d-compat';
import { createHands, type Hands } from 'handfeel/three';
import type { Camera, Mesh, Object3D, Scene, WebGLRenderer } from 'three';

declare const renderer: WebGLRenderer;
declare const scene: Scene;
declare const camera: Camera;
declare const world: World;
declare const hands: Hands<RigidBody>;
declare const cube: Mesh;
declare const outlined: Set<Object3D>;
declare const stepsOwed: () => number;
declare const launch: (object: Object3D, velocity: number[]) => void;

// #region own-loop
renderer.setAnimationLoop((time, frame) => {
  hands.update(time, frame);
  for (let steps = stepsOwed(); steps > 0; steps--) {
    hands.beforeStep(world.timestep);
    world.step();
  }
  hands.draw();
  renderer.render(scene, camera);
});
// #endregion

export function withoutPhysics(): void {
  // #region no-physics
  const hands = createHands({ renderer, scene, camera });
  hands.add(cube);
  hands.on('release', ({ object, velocity }) => launch(object, velocity));
  // #endregion
}

// #region highlight
createHands({
  renderer,
  scene,
  camera,
  highlight: (object, lit) => (lit ? outlined.add(object) : outlined.delete(object)),
});
// #endregion
