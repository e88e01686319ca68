import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, ZERO } from '../../math/pose.js';
import type { ContactPlane, ContactPlanes } from '../sweep/contact-planes.js';
import type { PhysicsContext } from '../world/context.js';
import { pushToSpeed } from '../world/impulse.js';
import { createMotion, type Motion, readMotion, velocityAt } from '../world/motion.js';
import { movesWith } from '../world/reference-frame.js';
import type { DriveState } from './drive-state.js';

// Per second: how fast an obstacle is asked to make room for the hand.
const YIELD_RATE = 15;

const vector = createVec3();
const wanted = createVec3();
const contactPoint = createVec3();
const obstacle = createMotion();
const direction = createVec3();

/** How fast a motion and the surfaces that stopped a sweep run into each other. */
export function closingSpeed(motion: Motion, planes: ContactPlanes): number {
  let speed = 0;
  for (let i = 0; i < planes.count; i++) {
    const { reaction, local, normal, speed: surfaceSpeed } = planes.list[i];
    if (!reaction) continue;
    velocityAt(vector, motion, fromLocal(vector, motion.pose, local));
    speed = Math.max(speed, surfaceSpeed - vec3.dot(vector, normal));
  }
  return speed;
}

/** The body behind the surface that did most to stop a sweep. */
export function mainObstacle({ list, count }: ContactPlanes): unknown {
  let main: ContactPlane | undefined;
  for (let i = 0; i < count; i++) if (list[i].reaction > (main?.reaction ?? 0)) main = list[i];
  return main?.other;
}

const canBePushed = (context: PhysicsContext, { reaction, other }: ContactPlane): boolean =>
  reaction > 0 && !context.isScenery(other) && !context.isDriven(other);

/** Pushes the dynamic bodies that stopped a sweep, with the breaking force shared among them. Says whether there are any. */
export function pushObstacles(state: DriveState, planes: ContactPlanes): boolean {
  const { context } = state.swept;
  const { physics, clock } = context;
  let totalReaction = 0;
  for (let i = 0; i < planes.count; i++) {
    if (canBePushed(context, planes.list[i])) totalReaction += planes.list[i].reaction;
  }
  for (let i = 0; i < planes.count; i++) {
    if (!canBePushed(context, planes.list[i])) continue;
    const { other, point, local, normal, reaction } = planes.list[i];
    vec3.negate(direction, normal);
    fromLocal(wanted, state.stepEnd, local);
    const advance = vec3.dot(vec3.subtract(vector, wanted, fromLocal(vector, state.stepStart, local)), direction);
    const depth = vec3.dot(vec3.subtract(vector, wanted, point), direction);
    const maxImpulse = (state.maxForce * clock.step * reaction) / totalReaction;
    // The plane's point is where the step will end, and the obstacle has yet to travel there.
    vec3.scaleAndAdd(
      contactPoint,
      point,
      movesWith(readMotion(obstacle, physics, other).linear, state.rigVelocity) ? state.rigVelocity : ZERO,
      -clock.step,
    );
    pushToSpeed(physics, other, contactPoint, direction, advance / clock.step + YIELD_RATE * depth, maxImpulse);
  }
  return totalReaction > 0;
}
