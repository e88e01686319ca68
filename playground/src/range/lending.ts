import type { Character, Pose } from 'handfeel';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { addThing, type Thing } from '../stage/things.js';
import { stripedBall } from '../stage/toys.js';

const KEPT = 6;

/** Rapier's collision groups: membership in the upper half, what it touches in the lower. */
export const TABLE_GROUPS = 0x0002_ffff;
const PASSES_TABLE = 0x0004_fffd;

/**
 * Hands recorded in another room close on things that are not here. While lending is on, each is given a ball, which
 * passes through the table that the recorded player never saw. Returns the switch.
 */
export function createLending(stage: Stage): (on: boolean) => void {
  const { hands } = stage;
  const lent: Thing[] = [];
  const pose: Pose = { position: [0, 0, 0], orientation: [0, 0, 0, 1] };
  const ordinary = hands.player.character;

  const borrower: Character = {
    close(hand) {
      // The replay is over, and the player's own hands are back.
      if (!hands.input) return void hand.grab();
      if (hand.held) return;
      const design = { ...stripedBall('Lent ball', palette.teal, 0.05), settings: { respawn: false } };
      for (const collider of design.colliders) collider.setCollisionGroups(PASSES_TABLE);
      const ball = addThing(stage, design, [...hand.getPose(pose).position]);
      hand.grab(ball.grabbable);
      const spare = lent.findIndex(({ grabbable }) => grabbable.heldBy.length === 0);
      if (lent.push(ball) > KEPT) lent.splice(spare, 1)[0].remove();
    },
  };

  return (on) => {
    for (const ball of lent.splice(0)) ball.remove();
    hands.player.character = on ? borrower : ordinary;
  };
}
