import type { Scene } from '@babylonjs/core/scene.js';
import type { WebXRSessionManager } from '@babylonjs/core/XR/webXRSessionManager.js';
import { copyPose, createPose, IDENTITY } from '../../math/pose.js';
import type { PointerView } from '../pointer/view.js';
import { getRig, getWorldPose } from './transforms.js';

/** Reads how the active camera sees the scene. Its parent, if it has one, carries the player. */
export function createViewReader(scene: Scene, sessions: WebXRSessionManager | undefined): () => PointerView {
  const rig = { ...createPose(), scale: 1 };
  const view = { camera: createPose(), projection: new Float64Array(16), rig };
  return () => {
    const camera = scene.activeCamera;
    if (!camera) return view;
    getWorldPose(view.camera, camera);
    view.projection.set(camera.getProjectionMatrix().m);
    if (!scene.useRightHandedSystem) for (let i = 8; i < 12; i++) view.projection[i] *= -1;
    copyPose(rig, IDENTITY);
    rig.scale = 1;
    if (camera.parent) getRig(rig, camera.parent);
    if (sessions?.inXRSession) rig.scale *= sessions.worldScalingFactor;
    return view;
  };
}
