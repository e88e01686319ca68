import type { Grabbable, Player, Quat, Rig, Side, Vec3 } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import { Box3, Vector3 } from 'three';
import { fallTime } from '../../common/ballistics.js';
import { createPose } from '../../common/pose.js';
import type { Stage } from '../../stage/scene.js';
import { EYE_HEIGHT } from './robot.js';

export const HOME = new Vector3(0.1, 0, -2.7);
/** The space that it flies in to get under a throw. */
const COURT = new Box3(new Vector3(-2.2, 0, -4.8), new Vector3(2.2, 1.8, -1.6));
const TOP_SPEED = 7;
/** Where its right hand waits, from its feet. It faces +Z, so its right is -X. */
export const MITT = new Vector3(-0.4, 1.15, 0.4);
/** Its hands are this much larger than a person's. */
const SCALE = 1.4;
const RETURN_SECONDS = 0.85;

const SIDES = ['right', 'left'] as const;
const PALMS_OUT: Record<Side, Quat> = {
  right: [Math.SQRT1_2, 0, -Math.SQRT1_2, 0],
  left: [Math.SQRT1_2, 0, Math.SQRT1_2, 0],
};
const mittOf = (side: Side): Vector3 => MITT.clone().setX(side === 'right' ? MITT.x : -MITT.x);
const restOf = (side: Side): Vec3 => mittOf(side).add(HOME).toArray();

export interface Catcher {
  player: Player;
  /** Where it stands. */
  position: Vector3;
  /** Goes for a thing in flight, if it has a hand free and a chance. Says whether it does. */
  chase(object: Grabbable): boolean;
  remove(): void;
}

/** A simulated player who glides under a throw, catches it, and lobs it back to `aim()`. */
export function addCatcher(stage: Stage, aim: () => Vec3): Catcher {
  const { hands, world } = stage;
  const rig: Rig = { position: HOME.toArray(), orientation: [0, 1, 0, 0], scale: SCALE };
  const script = createSimulatedPlayer({ rig, eyeHeight: EYE_HEIGHT / SCALE, rate: 120 });
  for (const side of SIDES) script[side].turnTo(PALMS_OUT[side]).moveTo(restOf(side), 0.3);
  const [position, goal, step] = [HOME.clone(), HOME.clone(), new Vector3()];

  // It keeps the world's time and not the wall's, so that it stands still in a pause and slows in slow motion.
  const player = hands.addPlayer();
  const stop = stage.onFrame((seconds) => {
    script.gravity = -world.gravity.y;
    step.subVectors(goal, position).multiplyScalar(1 - Math.exp(-8 * seconds));
    position.add(step.clampLength(0, TOP_SPEED * seconds)).toArray(rig.position);
    script.run(seconds, player.update);
  });

  /** Where a flight comes down through the height of the hands, or else where it is highest. */
  function meetingPoint(object: Grabbable): Vector3 {
    const from = new Vector3(...object.getPose(createPose()).position);
    const velocity = new Vector3(...object.getVelocity([0, 0, 0]));
    const fall = Math.max(-world.gravity.y, 0.1);
    const descent = fallTime(velocity.y, from.y - MITT.y, fall);
    const secondsTo = (z: number) => (z + MITT.z - from.z) / velocity.z;
    const seconds = Math.min(Math.max(descent, secondsTo(COURT.max.z)), secondsTo(COURT.min.z));
    from.addScaledVector(velocity, seconds).y -= (fall * seconds ** 2) / 2;
    return from;
  }

  function chase(object: Grabbable): boolean {
    if (object.getVelocity([0, 0, 0])[2] > -0.5) return false;
    const point = meetingPoint(object);
    const sides = point.x < position.x ? SIDES : SIDES.toReversed();
    const side = sides.find((each) => !script[each].busy && !player[each].held);
    if (!side || point.y < 0.4) return false;
    const hand = script[side];
    const mitt = mittOf(side);
    COURT.clampPoint(point.clone().sub(mitt), goal);
    if (goal.clone().add(mitt).distanceTo(point) > 1.2) {
      goal.copy(HOME);
      return false;
    }
    hand.catch(object, { near: point.toArray(), reach: 0.4, timeout: 2.5 }).call(() => {
      goal.copy(HOME);
      hand.wait(0.8).moveTo(restOf(side), 0.3);
      hand.call(() => player[side].held && hand.throwAt(aim(), { flightTime: RETURN_SECONDS }));
    });
    return true;
  }

  return {
    player,
    position,
    chase,
    remove() {
      stop();
      player.remove();
    },
  };
}
