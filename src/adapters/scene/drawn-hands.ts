import { refuse } from '../../errors/refuse.js';
import type { Hand, Player } from '../../interaction/handles.js';
import type { DrawnHand, SceneEngine } from './engine.js';

const checkDrawnHand = (mesh: DrawnHand): DrawnHand =>
  typeof mesh?.draw === 'function' ? mesh : refuse("an engine's loadHand must resolve to { draw(shown), dispose() }");

/** One player's two meshes. Each is loaded when its hand is first seen, so a visitor with a mouse fetches none. */
export function createDrawnHands(
  player: Player,
  load: SceneEngine<unknown>['loadHand'],
  report: (error: unknown) => void,
): DrawnHand {
  const meshes = new Map<Hand, DrawnHand | undefined>();
  let disposed = false;

  function drawHand(hand: Hand, shown: boolean): void {
    const wanted = shown && hand.source !== 'pointer' && player.character.fingers !== false;
    meshes.get(hand)?.draw(wanted);
    if (!load || !wanted || !hand.tracked || meshes.has(hand)) return;
    meshes.set(hand, undefined);
    load(hand)
      .then(checkDrawnHand)
      .then((mesh) => (disposed ? mesh.dispose() : meshes.set(hand, mesh)), report);
  }

  return {
    draw(shown) {
      drawHand(player.left, shown);
      drawHand(player.right, shown);
    },
    dispose() {
      disposed = true;
      for (const mesh of meshes.values()) mesh?.dispose();
      meshes.clear();
    },
  };
}
