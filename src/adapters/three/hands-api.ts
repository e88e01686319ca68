import type { Camera, Object3D } from 'three';
import type { Hand } from '../../interaction/handles.js';
import type { SceneHands, SceneHandsOptions } from '../scene/scene-hands-api.js';
import type { HandMesh } from './skin/hand-mesh.js';

/** What handfeel uses of a `WebGLRenderer` or `WebGPURenderer`. */
export interface Renderer {
  domElement: HTMLElement;
  xr: { enabled: boolean; isPresenting: boolean; getReferenceSpace(): XRReferenceSpace | null };
}

export interface HandsOptions<Body = unknown> extends SceneHandsOptions<Object3D, Body> {
  renderer: Renderer;
  scene: Object3D;
  camera: Camera;
  /** The node that carries the player about. Default: the camera's parent, whatever it is at the time. */
  rig?: Object3D;
}

/** The hands in a three.js scene. */
export interface Hands<Body = unknown> extends SceneHands<Object3D, Body> {
  /** A hand's skinned mesh, to tint or dress. Undefined until that hand has been seen and its mesh has loaded. */
  meshOf(hand: Hand): HandMesh['object'] | undefined;
}
