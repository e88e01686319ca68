import type { Hand } from 'handfeel';
import type { Hands } from 'handfeel/three';
import type { Object3D } from 'three';
import type { Field } from './field.js';
import { floatAgain } from './motion.js';
import { aimPointerThrow } from './pointer-throw.js';
import { enter, type Tot } from './tot.js';

/** A wide reach for the catch and a helping hand for the throw. An open palm would only bat babies away. */
const SETTINGS = { reach: 0.2, catchAssist: 1.5, aimAssist: 0.9, boost: 1.2, weight: 0.4, palm: false };

/** Connects handfeel's catches and throws to the tots. `step` is for every input frame. */
export function handleTots(hands: Hands, field: Field): { step(): void } {
  hands.configure(SETTINGS);
  const totOf = (object: Object3D): Tot | undefined =>
    field.tots.find(({ grabbable }) => grabbable === hands.grabbableOf(object));

  hands.on('beforegrab', ({ object, player, veto }) => {
    if (totOf(object) && player !== field.player) veto();
  });

  hands.on('grab', ({ object, player, hand }) => {
    const tot = totOf(object);
    if (!tot) return;
    tot.hand = player[hand];
    tot.trail = [{ age: 0, position: tot.position.clone() }];
    enter(tot, 'held');
    field.game.catch(tot.faller);
  });

  hands.on('beforerelease', (release) => {
    const tot = totOf(release.object);
    if (tot && field.rescuer.pointer) aimPointerThrow(release, tot, field);
  });

  hands.on('release', ({ object, kind, position, velocity }) => {
    const tot = totOf(object);
    if (tot?.phase !== 'held' || kind === 'transfer') return;
    if (kind !== 'throw') return floatAgain(tot, field);
    tot.position.fromArray(position);
    tot.velocity.fromArray(velocity);
    tot.thrown = true;
    enter(tot, 'falling');
    field.cue('throw', tot);
  });

  const targets = field.places.map((place) =>
    hands.addTarget({ position: place.position.toArray(), accepts: () => place.open && !field.rescuer.pointer }),
  );

  /** Beginners close their hand far too early and wait. A tot that drifts into it holds on. */
  function cling(hand: Hand): void {
    const waiting = hand.pressure.closed && !hand.held;
    if (waiting && field.tots.some((tot) => tot.grabbable === hand.hovered && tot.phase === 'gliding')) hand.grab();
  }

  return {
    step() {
      for (const [i, { position, velocity }] of field.places.entries()) {
        targets[i].move(position.toArray(), velocity.toArray());
      }
      cling(field.player.left);
      cling(field.player.right);
    },
  };
}
