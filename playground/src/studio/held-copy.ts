import type { Hand } from 'handfeel';
import type { Object3D } from 'three';
import type { Stage } from '../stage/scene.js';

/**
 * Gives another rig a copy of what a hand holds. Returns the function that puts it where the real one is, in the space
 * of `parent`, and returns it.
 */
export function copyHeld({ hands }: Stage, hand: Hand, parent: Object3D): () => Object3D | undefined {
  let shown: { object: Object3D; copy: Object3D } | undefined;
  return () => {
    const object = hand.held && hands.objectOf(hand.held);
    if (object !== shown?.object) {
      shown?.copy.removeFromParent();
      shown = object && { object, copy: Object.assign(object.clone(), { name: `Copy of ${object.name}` }) };
      if (shown) parent.add(shown.copy);
    }
    if (!shown) return undefined;
    const { copy } = shown;
    shown.object.updateWorldMatrix(true, false);
    shown.object.matrixWorld.decompose(copy.position, copy.quaternion, copy.scale);
    return copy;
  };
}
