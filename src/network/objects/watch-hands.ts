import type { Grabbable } from '../../index.js';
import type { RoomHands } from '../room-api.js';
import type { SharedObject, Surroundings } from './shared-object.js';
import type { SharedObjects } from './shared-objects.js';

/** Notes what the hands do to shared objects, for the next frame to send. Returns the functions that stop that. */
export function watchHands<SceneObject>(
  hands: RoomHands<SceneObject>,
  objects: SharedObjects,
  room: Surroundings,
): (() => void)[] {
  function wake(object: SceneObject | undefined): SharedObject | undefined {
    if (!object) return undefined;
    const shared = objects.of(hands.grabbableOf ? hands.grabbableOf(object) : (object as unknown as Grabbable));
    if (shared) objects.wake(shared);
    return shared;
  }

  function strike(object: SceneObject | undefined): void {
    const shared = wake(object);
    if (shared) shared.struck = true;
  }

  return [
    hands.on('grab', ({ player, hand, object, kind }) => {
      if (player !== room.player) return;
      room.grabKinds[hand] = kind;
      const shared = wake(object);
      if (kind === 'catch') shared?.drawing.catch();
    }),
    hands.on('release', ({ player, object, kind }) => {
      const shared = player === room.player && kind !== 'transfer' ? wake(object) : undefined;
      if (shared) shared.release = kind === 'throw' ? kind : kind === 'cancel' || kind === 'break' ? 'cancel' : 'drop';
    }),
    // The app hears of another player's release as it really was, and not as estimated from their smoothed hand.
    hands.on('beforerelease', (event) => {
      const state = event.player.character.passive ? wake(event.object)?.state : undefined;
      if (!state?.release) return;
      event.kind = state.release;
      event.velocity = [...state.velocity];
      event.angularVelocity = [...state.angularVelocity];
    }),
    hands.on('impact', ({ player, otherObject }) => {
      if (player === room.player) strike(otherObject);
    }),
    hands.on('respawn', ({ object }) => strike(object)),
  ];
}
