import { MathUtils, type PerspectiveCamera, Vector3, type WebGLRenderer } from 'three';
import type { Stage, View } from './scene.js';

const { degToRad, radToDeg } = MathUtils;

/** Keeps the canvas the size of its frame and the flat camera on the view. Returns the function that sets the view. */
export function keepView(renderer: WebGLRenderer, camera: PerspectiveCamera, frame: HTMLElement): Stage['setView'] {
  let view: View = { position: [0, 1.6, 0.6], target: [0, 1.1, -2] };

  function aim(): void {
    if (renderer.xr.isPresenting) return;
    const { position, target, fov = 55, across = 50, headroom = 0.5 } = view;
    camera.aspect = Math.max(frame.clientWidth, 1) / Math.max(frame.clientHeight, 1);
    camera.fov = Math.max(fov, radToDeg(2 * Math.atan(Math.tan(degToRad(across / 2)) / camera.aspect)));
    camera.position.set(...position);
    camera.quaternion.setFromRotationMatrix(camera.matrix.lookAt(camera.position, new Vector3(...target), camera.up));
    camera.rotateX(degToRad(camera.fov - fov) * (headroom - 0.5));
    camera.updateProjectionMatrix();
    camera.updateMatrixWorld();
  }

  function resize(): void {
    if (renderer.xr.isPresenting) return;
    renderer.setPixelRatio(Math.min(devicePixelRatio, 2));
    renderer.setSize(frame.clientWidth, frame.clientHeight, false);
    aim();
  }

  addEventListener('resize', resize);
  // A session leaves the camera where the head last was.
  renderer.xr.addEventListener('sessionend', resize);
  resize();
  return (next) => {
    const before = view;
    view = next;
    aim();
    return before;
  };
}
