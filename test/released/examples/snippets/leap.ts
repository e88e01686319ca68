import { createLeapSource } from 'handfeel/leap';
import type { Hands } from 'handfeel/three';
import type { Camera } from 'three';

declare const camera: Camera;
declare const hands: Hands;
declare const button: HTMLButtonElement;

// #region connect
const leap = createLeapSource({ mount: 'desk' });
hands.input = leap;

leap.on('status', ({ status }) => {
  button.textContent = status;
});
button.onclick = () => (leap.status === 'disconnected' ? leap.connect() : leap.disconnect());
// #endregion

// #region head
const worn = createLeapSource({ mount: 'head' });

// In each frame, before hands.update:
camera.position.toArray(worn.head.position);
camera.quaternion.toArray(worn.head.orientation);
// #endregion
