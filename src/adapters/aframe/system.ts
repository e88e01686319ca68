import type { Entity, SceneEntity } from './aframe-types.js';
import { failedModels } from './entities.js';
import { Parts } from './parts.js';
import type { Stage } from './stage.js';

/** A system with the name of the scene's component would take that one's attribute. */
export const SYSTEM = 'handfeel-entities';

interface System {
  el: SceneEntity;
  parts: Parts;
  stage: Stage | undefined;
  begin(stage: Stage): void;
  end(): void;
}

export const systemOf = (scene: SceneEntity): System => scene.systems[SYSTEM] as System;

const MESH_EVENTS = ['object3dset', 'object3dremove', 'model-error', 'child-detached'];

/** Unlike the scene's component, a system is there before any entity, and ticks after every component has moved its own. */
export const system: ThisType<System> = {
  init() {
    const { el: scene } = this;
    const parts = new Parts();
    this.parts = parts;
    const listen = (name: string, listener: (el: Entity, detail: { name?: string; type?: string }) => void): void =>
      // Some of these do not bubble.
      scene.addEventListener(name, (event) => listener(event.target as Entity, (event as CustomEvent).detail), true);
    listen('model-error', (el) => failedModels.add(el));
    for (const name of MESH_EVENTS) listen(name, (el) => parts.noteMeshes(el));
    listen('componentchanged', (el, { name }) => {
      if (name === 'geometry') parts.noteMeshes(el);
      if (name === 'gltf-model') failedModels.delete(el);
    });
    scene.addEventListener('renderstart', () => {
      if (parts.isEmpty || scene.components.handfeel) return;
      console.warn(
        "handfeel: entities have handfeel's components, but the scene has no hands. Write <a-scene handfeel>.",
      );
    });
  },
  begin(stage: Stage) {
    this.stage = stage;
  },
  end() {
    const { stage } = this;
    this.stage = undefined;
    // A listener may have asked for this in the middle of a frame.
    queueMicrotask(() => {
      this.parts.clear();
      stage?.hands.dispose();
      stage?.physics?.world.free();
    });
  },
  tick() {
    const { stage, parts } = this;
    if (!stage) return;
    parts.sync(stage);
    // A-Frame's own time starts with the scene, so it cannot be compared with that of a pointer's events.
    stage.hands.update(performance.now(), this.el.frame);
    // After the update, whose listeners may have moved entities too.
    parts.read();
    if (stage.physics) stage.hands.stepPhysics();
    parts.draw();
  },
};
