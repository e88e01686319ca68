import { captureGesture, registerGesture } from 'handfeel';
import type { Hands } from 'handfeel/three';

// #region names
declare module 'handfeel' {
  interface NamedGestures {
    peace: true;
  }
}
// #endregion

export function recordPeace(hands: Hands): void {
  // #region record
  const peace = captureGesture('peace', hands.player.right);
  localStorage.setItem('peace', JSON.stringify(peace));
  // #endregion
}

export function listenForPeace(hands: Hands, takePhoto: () => void): void {
  // #region listen
  const saved = localStorage.getItem('peace');
  if (saved) registerGesture(saved);
  hands.on('gesture', ({ gesture }) => {
    if (gesture === 'peace') takePhoto();
  });
  // #endregion
}
