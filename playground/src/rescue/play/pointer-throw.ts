import type { ReleaseEvent } from 'handfeel';
import { type Object3D, Vector3 } from 'three';
import type { Place } from '../havens/haven.js';
import { NET } from '../layout.js';
import { type OnScreen, readFlick } from '../rules/flick.js';
import type { Field } from './field.js';
import type { Tot } from './tot.js';

/** A shorter hold is a click, and has dragged the tot nowhere. */
const SHORTEST_DRAG = 0.35;

function onScreen(point: Vector3, eye: Vector3): OnScreen {
  const ahead = Math.max(eye.z - point.z, 0.1);
  return { x: (point.x - eye.x) / ahead, y: (point.y - eye.y) / ahead };
}

const lobSeconds = (to: Vector3): number => 0.75 - 0.09 * to.z;

/** Where a haven will be when a lob gets there. */
const ledPosition = ({ position, velocity }: Place): Vector3 =>
  position.clone().addScaledVector(velocity, lobSeconds(position));

/** Turns a pointer's release into a lob at what it meant, or into a drop. */
export function aimPointerThrow(release: ReleaseEvent<Object3D>, tot: Tot, field: Field): void {
  const { head } = field.rescuer;
  const marks = field.places
    .filter((place) => place.open)
    .map((place) => ({
      ...onScreen(place.position, head),
      halfWidth: (1.2 * place.reach.x) / (head.z - place.position.z),
      place,
    }));
  const draggedTo = tot.age > SHORTEST_DRAG ? onScreen(tot.trail[0].position, head) : undefined;
  const meant = readFlick(draggedTo, release.velocity, marks, field.game.state.wave);

  release.kind = meant === undefined ? 'drop' : 'throw';
  release.position = tot.position.toArray();
  release.velocity = [0, 0, 0];
  if (meant === undefined) return;
  const goal =
    typeof meant === 'number' ? new Vector3(head.x + meant * (head.z - NET.z), 0, NET.z) : ledPosition(meant.place);
  const seconds = lobSeconds(goal);
  release.velocity = goal.sub(tot.position).divideScalar(seconds).toArray();
  release.velocity[1] += (field.gravity * seconds) / 2;
}
