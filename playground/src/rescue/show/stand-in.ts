import { Vector3 } from 'three';
import type { Stage } from '../../stage/scene.js';
import type { Firefighter } from '../art/firefighter.js';
import type { Field } from '../play/field.js';

/** The rescuer is somebody else if their head is this many metres from the visitor's. */
const APART = 0.8;

/** Returns the function that puts a firefighter behind the simulated player's hands, for a visitor who stands by. */
export function createStandIn({ renderer, camera }: Stage, field: Field, firefighter: Firefighter) {
  const { body } = firefighter;
  const watched = new Vector3();
  firefighter.arms.visible = false;
  body.rotation.y = Math.PI;
  return (seconds: number): void => {
    const { head } = field.rescuer;
    body.visible = renderer.xr.isPresenting && head.distanceTo(camera.position) > APART;
    body.position.set(head.x, 0, head.z + 0.17);
    const held = field.tots.find(({ phase }) => phase === 'held');
    firefighter.act(held?.faller.kissed ? 'love' : 'happy', held?.position ?? watched.set(0, 3, -7), seconds);
  };
}
