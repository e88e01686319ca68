import type { Hands } from 'handfeel/three';

export function makeSolid(hands: Hands, playerBody: unknown): void {
  // #region on
  hands.configure({ solidHands: true });
  hands.exclude(playerBody); // or the player's own capsule would stop the hands
  // #endregion
}
