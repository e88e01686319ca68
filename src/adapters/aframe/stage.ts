import type RAPIER from '@dimforge/rapier3d-compat';
import type { Hands } from '../three/hands-api.js';
import type { Entity, SceneEntity } from './aframe-types.js';

/** A scene's hands and physics, once they have loaded. */
export interface Stage {
  scene: SceneEntity;
  hands: Hands;
  physics: { rapier: typeof RAPIER; world: RAPIER.World } | undefined;
}

/** What one entity's components have made in the hands or the world. */
export interface Part {
  /** Brings it into line with the components. `reshaped` says that the entity's meshes have changed. */
  sync(reshaped: boolean): void;
  /** In each frame, before and after the steps of physics. */
  read?(): void;
  draw?(): void;
  remove(): void;
}

/** A kind of part. */
export interface PartKind {
  /** The part is made anew when this text changes. Undefined if the entity wants no such part. */
  describe(el: Entity): string | undefined;
  create(el: Entity, stage: Stage): Part;
}
