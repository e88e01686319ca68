import { vec3 } from 'gl-matrix';
import { createPose, createVec3, fromLocal, toLocal, type Vec3 } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import type { ReleaseRequest } from '../../throwing/hand-reader.js';
import type { Release } from '../../throwing/release.js';
import { FULL_SPAN, SHORTEST_SPAN } from '../behaviors/follow-hands.js';
import type { GraspRecord } from './registry.js';

/** One hand's throw of the object that it holds. */
export function estimateRelease(
  { hand, hold }: GraspRecord,
  request: Pick<ReleaseRequest, 'control' | 'time' | 'kind'>,
): Release {
  const { mover, settings, pose } = hold.grabbable;
  const wanted = fromLocal(createVec3(), hold.target, mover.centerOfMass);
  const center = toLocal(createVec3(), hand.tracking.grip, wanted);
  const release = hand.tracking.reader.release({ ...request, settings, object: { center, mass: mover.mass } });
  // A wall, a joint or sheer weight may have kept the object from where the hand wanted it.
  const actual = fromLocal(createVec3(), mover.alive ? mover.getDrawnPose(createPose()) : pose, mover.centerOfMass);
  if (request.kind) release.position = actual;
  else vec3.add(release.position, release.position, vec3.subtract(actual, actual, wanted));
  return release;
}

const mean = (a: Vec3, b: Vec3): Vec3 => vec3.lerp(createVec3(), a, b, 0.5) as Vec3;

/** Hands that are far apart spin the object by their difference in velocity, and near ones by their wrists. */
function sharedSpin(first: Release, second: Release, line: Vec3): Vec3 {
  const ofWrists = mean(first.angularVelocity, second.angularVelocity);
  const span = vec3.length(line);
  if (span <= SHORTEST_SPAN) return ofWrists;
  const axis = vec3.normalize(createVec3(), line);
  const ofArms = vec3.cross(createVec3(), axis, vec3.subtract(createVec3(), second.velocity, first.velocity));
  vec3.scaleAndAdd(ofArms, vec3.scale(ofArms, ofArms, 1 / span), axis, vec3.dot(axis, ofWrists));
  return vec3.lerp(ofWrists, ofWrists, ofArms, smoothstep(span / FULL_SPAN)) as Vec3;
}

/** One throw out of both hands' motion at the instant when the `leaving` one began to open. */
export function estimateSharedThrow(leaving: GraspRecord, staying: GraspRecord): Release {
  const first = estimateRelease(leaving, { control: leaving.hand.press.openingBy });
  const second = estimateRelease(staying, {
    time: staying.hand.player.tracking.stamp - (first.detectedAt - first.time),
  });
  const line = vec3.subtract(createVec3(), staying.handle.grip.position, leaving.handle.grip.position) as Vec3;
  return {
    ...second,
    position: mean(first.position, second.position),
    velocity: mean(first.velocity, second.velocity),
    angularVelocity: sharedSpin(first, second, line),
    confidence: Math.min(first.confidence, second.confidence),
  };
}
