import { refuse } from '../../errors/refuse.js';
import type { Hands } from '../three/hands-api.js';
import type { AFrame, SceneEntity } from './aframe-types.js';
import { register } from './register.js';

// A server that renders the page imports this too.
if (typeof document !== 'undefined') register((globalThis as { AFRAME?: AFrame }).AFRAME);

/** The hands of an `<a-scene handfeel>`, as soon as it has them. They are those of `handfeel/three`. */
export function getHands(scene: Element | null): Promise<Hands> {
  if (scene?.localName !== 'a-scene') refuse("getHands() takes the scene: getHands(document.querySelector('a-scene'))");
  const { hands } = Object((scene as SceneEntity).components?.handfeel);
  return new Promise((resolve) => {
    if (hands) resolve(hands);
    else
      scene.addEventListener('handfeel-ready', (event) => resolve((event as CustomEvent).detail.hands), { once: true });
  });
}
