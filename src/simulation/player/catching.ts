import { vec3 } from 'gl-matrix';
import { createPose, createVec3, toTracking, type Vec3 } from '../../math/pose.js';
import {
  type Action,
  along,
  carry,
  close,
  empty,
  finishRamp,
  gravityVector,
  isClosed,
  type Limb,
  open,
  pass,
  press,
  reachFor,
  toWorld,
} from './limb.js';
import type { CatchOptions, Watched } from './player-api.js';

const LOOK_AHEAD = 3;
// The hand means to be in place a little before the object is.
const READY_EARLY = 0.05;
// How long a closed hand waits for a catch before it counts a miss.
const PATIENCE = 0.15;
// A prediction that moves less than this does not change the hand's plan.
const NOTICEABLE = 0.003;

const isHeld = (object: Watched): boolean => (object.heldBy?.length ?? 0) > 0;

/** Where and when a free flight passes nearest to `near`. */
function predict(object: Watched, gravity: Vec3, near: Vec3): { point: Vec3; seconds: number; falling: boolean } {
  const { position } = object.getPose(createPose());
  const velocity = object.getVelocity(createVec3());
  const point = createVec3();
  const at = (t: number) =>
    vec3.scaleAndAdd(point, vec3.scaleAndAdd(point, position, velocity, t), gravity, (t * t) / 2);
  let seconds = 0;
  for (let span = LOOK_AHEAD, step = 0.03; step > 1e-4; span = step, step /= 10) {
    let nearest = Number.POSITIVE_INFINITY;
    const last = seconds + span;
    for (let t = Math.max(0, seconds - span); t <= last; t += step) {
      const distance = vec3.squaredDistance(at(t), near);
      if (distance < nearest) [nearest, seconds] = [distance, t];
    }
  }
  return { point: at(seconds) as Vec3, seconds, falling: vec3.dot(velocity, gravity) > 0 };
}

export function* catchObject(limb: Limb, object: Watched, options: CatchOptions): Action {
  const { body } = limb;
  const { timingError = 0, aimError = [0, 0, 0], timeout = 3, reach = 1 } = options;
  const near = options.near ?? toWorld(body, limb.path.position);
  const gravity = gravityVector(options.gravity ?? body.gravity);
  yield* empty(limb);

  let goal: Vec3 | undefined;
  let arrival = Number.POSITIVE_INFINITY;
  // The hand follows the flight until it is too late to correct, and presses when it believes the moment has come.
  for (let waited = 0; arrival > 1.5 * body.step; waited += body.step, arrival -= body.step) {
    if (isClosed(limb) && isHeld(object)) break;
    if (waited > timeout && !isClosed(limb)) return;
    const flight =
      isHeld(object) || vec3.length(object.getVelocity(createVec3())) === 0
        ? undefined
        : predict(object, gravity, near);
    if (flight && vec3.distance(flight.point, near) <= reach * (body.rig.scale ?? 1)) {
      arrival = flight.seconds;
      const point = toTracking(createVec3(), body.rig, along(flight.point, aimError, 1));
      if (!goal || vec3.distance(goal, point) > NOTICEABLE) {
        goal = point;
        reachFor(limb, point, Math.min(0.5, arrival - READY_EARLY));
      }
      const delay = arrival + timingError - body.fingers.closing * body.fingers.counts;
      if (!isClosed(limb) && Math.min(delay, arrival) <= 2.5 * body.step) press(limb, Math.max(0, delay), object);
    } else if (isClosed(limb)) break;
    else if (flight?.falling && flight.seconds === 0) return;
    else arrival = Number.POSITIVE_INFINITY;
    yield;
  }

  yield* finishRamp(limb);
  for (let waited = 0; waited < PATIENCE && !isHeld(object); waited += body.step) yield;
  if (isHeld(object) || !object.heldBy) carry(limb, object);
  else yield* open(limb);
}

export function* pickUp(limb: Limb, object: Watched, seconds: number | undefined): Action {
  const place = () => toTracking(createVec3(), limb.body.rig, object.getPose(createPose()).position);
  yield* empty(limb);
  yield* pass(limb, reachFor(limb, place(), seconds));
  // It may have rolled a little on the way.
  if (vec3.distance(place(), limb.path.position) > 10 * NOTICEABLE) yield* pass(limb, reachFor(limb, place(), 0.1));
  yield* close(limb, object);
  carry(limb, object);
}
