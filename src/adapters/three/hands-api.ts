import type { Camera, Object3D } from 'three';
import type { SceneHands, SceneHandsOptions } from '../scene/scene-hands-api.js';

/** What handfeel uses of a `WebGLRenderer` or `WebGPURenderer`. */
interface Renderer {
  domElement: HTMLElement;
  xr: { enabled: boolean; getReferenceSpace(): XRReferenceSpace | null };
}

export interface HandsOptions<Body = unknown> extends SceneHandsOptions<Object3D, Body> {
  renderer: Renderer;
  scene: Object3D;
  camera: Camera;
  /** The node that carries the player about. Default: the camera's parent, whatever it is at the time. */
  rig?: Object3D;
}

/** The hands in a three.js scene. */
export type Hands<Body = unknown> = SceneHands<Object3D, Body>;
