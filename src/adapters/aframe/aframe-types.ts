import type { Camera, Object3D } from 'three';
import type { Renderer } from '../three/hands-api.js';

// What handfeel uses of A-Frame, which ships no types.

export interface Entity extends HTMLElement {
  object3D: Object3D;
  components: Record<string, Component | undefined>;
  sceneEl: SceneEntity;
  parentEl: Entity | null;
  hasLoaded: boolean;
  isPlaying: boolean;
  getObject3D(name: string): Object3D | undefined;
  setAttribute(name: string, value: unknown, propertyValue?: unknown): void;
  emit(name: string, detail?: unknown, bubbles?: boolean): void;
}

export interface SceneEntity extends Entity {
  renderer: Renderer;
  camera: Camera & { el?: Entity };
  frame?: XRFrame;
  systems: Record<string, unknown> & { webxr: { data: { optionalFeatures: string[] } } };
}

export type Values = Record<string, unknown>;

export interface Component {
  el: Entity;
  name: string;
  /** Of `handfeel-grip__hilt`, the whole and `hilt`. */
  attrName: string;
  id?: string;
  data: Values;
  /** In handfeel's components: those of `data` that are given and sound, in the library's own units. */
  options: Values;
}

export interface AFrame {
  THREE: { Object3D: unknown };
  components: Values;
  registerComponent(name: string, definition: object): void;
  registerSystem(name: string, definition: object): void;
}
