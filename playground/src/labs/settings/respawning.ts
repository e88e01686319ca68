import type { Grabbable } from 'handfeel';
import type { Stage } from '../../stage/scene.js';

/** The things that the scene brings back when they stray. Each says so itself, whatever the scene's settings say. */
export function listRespawning({ scene, hands }: Stage): Grabbable[] {
  const found: Grabbable[] = [];
  scene.traverse((object) => {
    const grabbable = hands.grabbableOf(object);
    if (grabbable?.settings.respawn) found.push(grabbable);
  });
  return found;
}
