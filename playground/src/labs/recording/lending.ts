import type { Character, Vec3 } from 'handfeel';
import type { Vector3 } from 'three';
import { createPose } from '../../common/pose.js';
import { addObject, type StageObject } from '../../stage/objects.js';
import { palette } from '../../stage/palette.js';
import type { Stage } from '../../stage/scene.js';
import { stripedBall } from '../../stage/toys.js';

const KEPT = 6;
/** Rapier's collision groups. */
const TOUCHES = { nothing: 0, everything: 0xffff_ffff };
/** A ball passes through things until it is this many metres from the hand, or about to reach the ground. */
const CLEARANCE = 0.6;

export interface Lending {
  /** Takes back every ball, and takes the hands from whatever character the scene has given them. */
  renew(): void;
  stop(): void;
}

/**
 * Hands recorded in another room close on things that are not here, so each closing is given a ball. The ball starts
 * out passing through furniture, which the recorded player never saw.
 */
export function startLending(stage: Stage): Lending {
  const { hands } = stage;
  const ordinary = hands.player.character;
  const lent: StageObject[] = [];
  /** Each ball that is not solid yet, and where it was last held. */
  const ghosts = new Map<StageObject, Vector3>();
  const pose = createPose();
  const velocity: Vec3 = [0, 0, 0];

  function takeBack(ball: StageObject): void {
    ghosts.delete(ball);
    ball.remove();
  }

  const borrower: Character = {
    close(hand) {
      if (hand.held) return;
      const design = stripedBall('Lent ball', palette.coral, 0.055);
      for (const collider of design.colliders) collider.setCollisionGroups(TOUCHES.nothing);
      const settings = { respawn: false, holdMode: 'hold' } as const;
      const ball = addObject(stage, { ...design, settings }, [...hand.getPose(pose).position]);
      hand.grab(ball.grabbable);
      ghosts.set(ball, ball.mesh.position.clone());
      const spare = lent.findIndex(({ grabbable }) => grabbable.heldBy.length === 0);
      if (lent.push(ball) > KEPT) takeBack(lent.splice(spare, 1)[0]);
    },
  };

  const stopWatching = stage.onFrame(() => {
    for (const [ball, heldAt] of ghosts) {
      const { position } = ball.mesh;
      const landing = position.y + 0.1 * ball.grabbable.getVelocity(velocity)[1] < 0.1;
      if (ball.grabbable.heldBy.length > 0) heldAt.copy(position);
      else if (landing || position.distanceTo(heldAt) > CLEARANCE) {
        ball.body.collider(0).setCollisionGroups(TOUCHES.everything);
        ghosts.delete(ball);
      }
    }
  });

  const clear = () => lent.splice(0).forEach(takeBack);
  return {
    renew() {
      clear();
      hands.player.character = borrower;
    },
    stop() {
      clear();
      stopWatching();
      hands.player.character = ordinary;
    },
  };
}
