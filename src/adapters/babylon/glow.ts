import '@babylonjs/core/Rendering/outlineRenderer.js';
import { Color3 } from '@babylonjs/core/Maths/math.color.js';
import type { AbstractMesh } from '@babylonjs/core/Meshes/abstractMesh.js';
import type { InstancedMesh } from '@babylonjs/core/Meshes/instancedMesh.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { isInstance } from './instances.js';
import { type IsSeparate, meshesOf, VEIL } from './meshes.js';

/** Enough to be drawn, which an overlay needs, and too little to see. */
const FAINT = 0.001;

/** The default highlight: Babylon's own overlay, so that the app's materials, which may be shared, stay as they are. */
export function createGlow(): (node: TransformNode, lit: boolean, isSeparate: IsSeparate) => void {
  const glow = { renderOverlay: true, overlayColor: new Color3(1, 0.91, 0.63), overlayAlpha: 0.4 };
  const undoings = new Map<TransformNode, (() => void)[]>();

  /** An instance can have no overlay of its own, so a copy of its source is laid over it. */
  function veil(source: Mesh, parent: TransformNode): () => void {
    const copy = new Mesh(VEIL, source.getScene(), parent);
    source.geometry?.applyToMesh(copy);
    Object.assign(copy, glow, { material: source.material, visibility: FAINT, isPickable: false });
    return () => copy.dispose();
  }

  function light(mesh: AbstractMesh): () => void {
    if (mesh.isAnInstance) return veil((mesh as InstancedMesh).sourceMesh, mesh);
    const { renderOverlay, overlayColor, overlayAlpha } = mesh;
    Object.assign(mesh, glow);
    return () => Object.assign(mesh, { renderOverlay, overlayColor, overlayAlpha });
  }

  return (node, lit, isSeparate) => {
    for (const undo of undoings.get(node) ?? []) undo();
    undoings.delete(node);
    if (!lit) return;
    const lights = meshesOf(node, isSeparate).map(light);
    if (isInstance(node)) lights.push(veil(node.mesh, node));
    undoings.set(node, lights);
  };
}
