import {
  BufferAttribute,
  BufferGeometry,
  Color,
  DoubleSide,
  DynamicDrawUsage,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  SRGBColorSpace,
} from 'three';
import type { Overlay, OverlayGeometry } from '../scene/engine.js';

const FLAT = { vertexColors: true, toneMapped: false, fog: false, side: DoubleSide, forceSinglePass: true };

export function createOverlay(
  scene: Object3D,
  { positions, colors, indices, hiddenOpacity }: OverlayGeometry,
): Overlay {
  const position = new BufferAttribute(positions, 3).setUsage(DynamicDrawUsage);
  const color = new BufferAttribute(new Float32Array(colors.length), 3).setUsage(DynamicDrawUsage);
  const geometry = new BufferGeometry().setAttribute('position', position).setAttribute('color', color);
  geometry.setIndex(new BufferAttribute(indices, 1));
  const seen = new Mesh(geometry, new MeshBasicMaterial(FLAT));
  const faint = { transparent: true, opacity: hiddenOpacity, depthTest: false, depthWrite: false };
  const hidden = new Mesh(geometry, new MeshBasicMaterial({ ...FLAT, ...faint }));
  for (const mesh of [seen, hidden]) Object.assign(mesh, { frustumCulled: false, raycast() {} });
  Object.assign(seen, { name: 'handfeel debug', visible: false });
  scene.add(seen.add(hidden));
  const linear = new Color();

  return {
    draw(vertexCount, indexCount) {
      seen.visible = indexCount > 0;
      if (!seen.visible) return;
      // The points are in world space, wherever the scene's root may be.
      scene.updateWorldMatrix(true, false);
      seen.matrixAutoUpdate = false;
      seen.matrix.copy(scene.matrixWorld).invert();
      for (let at = 0; at < 3 * vertexCount; at += 3) {
        linear.setRGB(colors[at], colors[at + 1], colors[at + 2], SRGBColorSpace).toArray(color.array, at);
      }
      for (const attribute of [position, color]) {
        attribute.clearUpdateRanges();
        attribute.addUpdateRange(0, 3 * vertexCount);
        attribute.needsUpdate = true;
      }
      geometry.setDrawRange(0, indexCount);
    },
    dispose() {
      seen.removeFromParent();
      for (const each of [geometry, seen.material, hidden.material]) each.dispose();
    },
  };
}
