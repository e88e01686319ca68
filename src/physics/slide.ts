import { vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, type Vec3 } from '../math/pose.js';
import { passesThrough } from './exclusion.js';
import {
  applyTwist,
  createMotion,
  createTwist,
  readMotion,
  scaleTwist,
  travelOf,
  twistBetween,
  velocityAt,
} from './motion.js';
import { addPlane, dropPlanes, obeyPlanes, type Plane, planes } from './planes.js';
import type { Contact } from './port.js';
import { type Body, found, type Rigid, TOUCH } from './space.js';

/** What a slide has to go round. */
export interface Obstacles {
  stops(other: Body | undefined): boolean;
  /** Whether they count as being where the coming step will leave them. */
  readonly ahead?: boolean;
}

// Near enough for engines to report a contact. Any overlap would make the direction out of a mesh unreliable.
const SKIN = 0.0003;
const SETTLED = 0.0001;
// A slide that needs more stops short, which is safe.
const MOST_STRIDES = 40;
/** How fast, in m/s, a neighbour may come on and still be seen in time. */
export const ONCOMING_SPEED = 12;

const here = createPose();
const safe = createPose();
const twist = createTwist();
const neighbour = createMotion();
const velocity = createVec3();

// Past an edge, a plane would stand in open air. Those that were touched are kept, since a face needs several.
const isUntouched = (plane: Plane): boolean => plane.distance > TOUCH;

function bringForward({ space: { physics, clock } }: Rigid, contact: Contact<Body>): void {
  if (contact.other === undefined) return;
  velocityAt(velocity, readMotion(neighbour, physics, contact.other), contact.point);
  contact.distance -= Math.max(0, vec3.dot(velocity, contact.normal)) * clock.step;
}

/**
 * Moves `pose`, the goal, to the nearest pose that the body can reach from `from` without entering an obstacle, and
 * says whether that differs. It goes in strides too short to cross anything, turning about `pivot` in its own frame.
 */
export function slide(pose: Pose, from: Pose, rigid: Rigid, pivot: Vec3, obstacles: Obstacles): boolean {
  const { stride } = rigid;
  const lever = rigid.solid.radius + vec3.length(pivot);
  // A long thing needs a stiff wrist, or it would buckle when pushed end on.
  const wrist = Math.max(0.25, lever / 2);
  const margin = TOUCH + (obstacles.ahead ? ONCOMING_SPEED * rigid.space.clock.step : 0);
  let deepest = Number.POSITIVE_INFINITY;
  planes.count = 0;
  copyPose(here, from);
  for (let strides = 0; strides < MOST_STRIDES; strides++) {
    const range = travelOf(twistBetween(twist, here, pose, pivot), lever) + margin;
    let clearance = range;
    dropPlanes(isUntouched);
    for (let i = rigid.probe(here, range); i--; ) {
      const contact = found.contacts[i];
      if (passesThrough(rigid, contact.other) || !obstacles.stops(contact.other)) continue;
      if (obstacles.ahead) bringForward(rigid, contact);
      contact.distance -= SKIN;
      clearance = Math.min(clearance, contact.distance);
      if (contact.distance < 1.5 * stride) addPlane(contact, here);
    }
    // A body that starts inside something may stay there, but go no deeper.
    if (-clearance <= deepest) {
      deepest = Math.max(TOUCH, -clearance);
      copyPose(safe, here);
    }
    if (clearance >= range - margin && !planes.count) return false;
    obeyPlanes(twist, here, pivot, wrist);
    const travel = travelOf(twist, lever);
    if (travel < SETTLED) break;
    scaleTwist(twist, twist, Math.min(1, Math.max(clearance - stride / 4, stride) / travel));
    // A part of the way there is only a part of the way out of anything that the last stride entered.
    if (clearance < 0) obeyPlanes(twist, here, pivot, wrist);
    applyTwist(here, here, twist, pivot, 1);
  }
  if (travelOf(twistBetween(twist, safe, pose, pivot), lever) < 2 * SETTLED) return false;
  copyPose(pose, safe);
  return true;
}
