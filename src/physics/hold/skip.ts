import { composePoses, copyPose, createPose, type Pose, relativePose } from '../../math/pose.js';
import { findContents } from '../assembly/contents.js';
import { relocate } from '../assembly/relocate.js';
import { ContactList, TOUCH_DISTANCE } from '../sweep/contact-list.js';
import { type ObstacleFilter, Sweep } from '../sweep/sweep.js';
import { type Body, createMotion, readMotion } from '../world/motion.js';
import { RESTING_DEPTH, radiusOf } from '../world/neighbours.js';
import type { DriveState } from './drive-state.js';

const motion = createMotion();
const reachable = createPose();
const clear = createPose();
const followerPose = createPose();
const nearby = new ContactList();

/**
 * Moves a carried body toward `pose` at once, with its jointed parts and its contents. It jumps over loose bodies, but
 * does not pass an obstacle or land in anything. `pose` is moved back by as much as loose bodies kept it short.
 */
export function skipTo(pose: Pose, { swept, grip }: DriveState, isObstacle: ObstacleFilter): void {
  const { body, parts, context, solid } = swept;
  const { physics } = context;
  const followers = [...parts, ...findContents(swept, parts)];
  const isSolid: ObstacleFilter = (other) =>
    other !== body && !followers.includes(other) && !context.palms.has(other) && !swept.passesThrough(other);

  function overlaps(asked: Body, at: Pose, radius: number, depth: number): boolean {
    nearby.count = 0;
    physics.findContacts(asked, at, radius, 0, nearby.add);
    return nearby.contacts.slice(0, nearby.count).some(({ other, distance }) => distance < -depth && isSolid(other));
  }

  function partOverlaps(part: Body): boolean {
    physics.getPose(followerPose, part);
    composePoses(followerPose, clear, relativePose(followerPose, motion.pose, followerPose));
    return overlaps(part, followerPose, radiusOf(physics, part), RESTING_DEPTH);
  }

  readMotion(motion, physics, body);
  new Sweep(swept, (other) => isSolid(other) && isObstacle(other)).run(copyPose(reachable, pose), motion.pose, grip);
  copyPose(clear, reachable);
  if (overlaps(body, clear, solid.radius, TOUCH_DISTANCE)) new Sweep(swept, isSolid).run(clear, motion.pose, grip);
  if (parts.some(partOverlaps)) copyPose(clear, motion.pose);
  else relocate(swept, clear, motion.linear, followers);
  composePoses(pose, pose, relativePose(clear, reachable, clear));
}
