import { vec3 } from 'gl-matrix';
import { createPose, createVec3, toTracking, type Vec3 } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import {
  type Action,
  along,
  carry,
  gravityVector,
  holdsToggled,
  type Limb,
  letGo,
  open,
  pass,
  press,
  reachFor,
  toWorld,
  vectorToTracking,
} from './limb.js';
import type { ThrowAtOptions, ThrowOptions } from './player-api.js';

// From rest to full speed, and back to rest: 25 cm of swing for a juggler's toss, 65 cm for a hard throw.
const SWING_SECONDS = 0.13;
const FOLLOW_SECONDS = 0.11;
const RECOVER_SECONDS = 0.5;

/** The world velocity that is wanted of a hand that lets go at a world point. */
type Aim = (from: Vec3) => Vec3;

/** Where to let go, in tracking space. The wind-up never dips, so it cannot push what it holds into a table. */
function releasePoint(limb: Limb, aim: Aim): Vec3 {
  const { body, path } = limb;
  let point = path.position;
  for (let round = 0; round < 3; round++) {
    const velocity = vectorToTracking(body, aim(toWorld(body, point)));
    point = along(path.position, velocity, SWING_SECONDS / 4);
    point[1] = path.position[1] + (Math.max(0, velocity[1]) * SWING_SECONDS) / 2;
  }
  return point;
}

function* swing(limb: Limb, aim: Aim, from: Vec3 | undefined): Action {
  const { body, path } = limb;
  const toggled = holdsToggled(limb);
  if (toggled) yield* open(limb);
  const home: Vec3 = [...path.position];
  const point = from ? toTracking(createVec3(), body.rig, from) : releasePoint(limb, aim);
  const wanted = () => vectorToTracking(body, aim(toWorld(body, point)));

  const start = along(point, wanted(), -SWING_SECONDS / 2);
  yield* pass(limb, reachFor(limb, start, clamp(0.5 * Math.sqrt(vec3.distance(start, home)), 0.08, 0.4)));

  // Aimed again, since a caught object may have settled in the hand meanwhile.
  const velocity = wanted();
  // Nobody lets go in step with the display.
  const seconds = SWING_SECONDS + body.step * body.random.between(-0.5, 0.5);
  path.plan(point, seconds, velocity);
  path.follow(along(point, velocity, FOLLOW_SECONDS / 2), FOLLOW_SECONDS);
  if (toggled) press(limb, seconds - body.fingers.closing * body.fingers.counts);
  else letGo(limb, seconds);
  yield* pass(limb, seconds + FOLLOW_SECONDS);
  if (toggled) letGo(limb);
  // The next command, if there is one, takes over from this.
  reachFor(limb, home, RECOVER_SECONDS);
}

export const throwWith = (limb: Limb, velocity: Vec3, { from }: ThrowOptions): Action =>
  swing(limb, () => velocity, from);

export function* throwAt(limb: Limb, target: Vec3, options: ThrowAtOptions): Action {
  const { body, path } = limb;
  const gravity = gravityVector(options.gravity ?? body.gravity);
  if (options.object && options.object !== limb.carried) carry(limb, options.object);
  const object = options.object ?? (limb.carried?.heldBy?.length === 0 ? undefined : limb.carried);

  function aim(from: Vec3): Vec3 {
    const gap = vec3.subtract(createVec3(), target, from) as Vec3;
    if (object) vec3.subtract(gap, gap, along(object.getPose(createPose()).position, toWorld(body, path.position), -1));
    // With little or no gravity the least effort would take for ever.
    const leastEffort = Math.sqrt((2 * vec3.length(gap)) / Math.max(2, vec3.length(gravity)));
    const seconds = options.flightTime ?? Math.max(0.1, leastEffort);
    return along(vec3.scale(gap, gap, 1 / seconds) as Vec3, gravity, -seconds / 2);
  }
  yield* swing(limb, aim, options.from);
}
