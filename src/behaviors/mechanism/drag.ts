import { vec3 } from 'gl-matrix';
import { copyPose, createPose, fromLocal, type Hand, type Mount, type Pose, type Vec3 } from '../../index.js';
import type { Reader } from './joint.js';
import {
  across,
  alongLine,
  alongPath,
  difference,
  edgeOn,
  gainOnScreen,
  type Mapping,
  roundAxis,
  unit,
} from './mappings.js';
import type { Part } from './part.js';

// A circle or a line that is seen at less than 30 degrees is too foreshortened for the pointer to be followed exactly.
const WELL_SEEN = 0.5;
// A line of sight that meets a plane at a smaller sine than this meets it too far away.
const GRAZING = 0.1;
// Within this share of the object's radius from its axis, the pointer has no direction from it.
const HUB = 0.04;
// A line of sight that passes the eye at less than this sine comes from it. An orthographic camera's lines do not.
const FROM_EYE = 0.01;
const QUARTER_TURN = Math.PI / 2;

const pose = /* @__PURE__ */ createPose();
const direction: Vec3 = [0, 0, 0];
const FORWARD: Vec3 = [0, 0, -1];

/** A direction of the pointer's own frame, in that of a mount, which may be mirrored. `ray` is in world space. */
function directionIn(out: Vec3, frame: Mount, ray: Pose, own: Vec3): Vec3 {
  fromLocal(pose.position, copyPose(pose, ray), own);
  vec3.copy(out, frame.toLocal(pose, pose).position);
  return vec3.normalize(out, vec3.subtract(out, out, frame.toLocal(pose, ray).position)) as Vec3;
}

/** Gives where a point appears on the plane that faces the pointer's `sight` at `start`. */
function createProjection(start: Vec3, sight: Vec3, frame: Mount, hand: Hand): (point: Vec3) => Vec3 {
  const head = hand.player.getHead(createPose());
  const eye = head && frame.toLocal(head, head).position;
  const origin = frame.toLocal(pose, hand.getRay(pose)).position;
  if (!eye || vec3.length(across(unit(difference(origin, eye)), sight)) > FROM_EYE) return (point) => point;
  const depth = vec3.dot(difference(start, eye), sight);
  return (point) => {
    const line = difference(point, eye);
    return vec3.scaleAndAdd(line, eye, line, depth / Math.max(vec3.dot(line, sight), GRAZING * depth)) as Vec3;
  };
}

function chooseMapping(part: Part, pathAt: (change: number) => Vec3, frame: Mount, hand: Hand): Mapping {
  const ray = hand.getRay(createPose());
  const start = pathAt(0);
  const sight = directionIn([0, 0, 0], frame, ray, FORWARD);
  const down = directionIn([0, 0, 0], frame, ray, [0, -1, 0]);
  if (part.joint.kind === 'slider') {
    const course = difference(pathAt(1), start);
    if (vec3.length(across(unit(course), sight)) < WELL_SEEN) {
      return alongLine(sight, start, gainOnScreen(course, course, sight, down));
    }
    return alongLine(
      unit(across(sight, unit(course))),
      start,
      vec3.scale(course, course, 1 / vec3.sqrLen(course)) as Vec3,
    );
  }
  const center = vec3.lerp([0, 0, 0], start, pathAt(Math.PI), 0.5) as Vec3;
  const tangent = difference(pathAt(QUARTER_TURN), center);
  const axis = unit(vec3.cross([0, 0, 0], difference(start, center), tangent) as Vec3);
  if (Math.abs(vec3.dot(axis, sight)) > WELL_SEEN)
    return roundAxis(axis, center, start, HUB * (part.mount?.radius ?? 0));
  const locked = part.range[0] === part.range[1];
  const back = locked ? -QUARTER_TURN : part.limit(part.value - QUARTER_TURN) - part.value;
  const ahead = locked ? QUARTER_TURN : part.limit(part.value + QUARTER_TURN) - part.value;
  const chord = vec3.scale([0, 0, 0], difference(pathAt(ahead), pathAt(back)), 1 / (ahead - back)) as Vec3;
  const rough = edgeOn(start, chord, tangent, sight, down, Number(back === 0) - Number(ahead === 0));
  const project = createProjection(start, sight, frame, hand);
  return alongPath(rough, (change) => project(pathAt(change)), QUARTER_TURN);
}

/**
 * Reads a mouse or a finger, which has a line of sight but no depth and no wrist. `pathAt` gives the held place after a
 * change of value, in `frame`, which is a mount that this drag does not move.
 */
export function createDragReader(part: Part, pathAt: (change: number) => Vec3, frame: Mount, hand: Hand): Reader<void> {
  const ray = hand.getRay(createPose());
  const start = pathAt(0);
  const { normal, measure } = chooseMapping(part, pathAt, frame, hand);
  const side = Math.sign(vec3.dot(directionIn(direction, frame, ray, FORWARD), normal));
  const point: Vec3 = [0, 0, 0];
  let first: number | undefined;
  let latest = 0;
  return () => {
    const slope = vec3.dot(directionIn(direction, frame, hand.getRay(ray), FORWARD), normal);
    if (slope * side < GRAZING) return latest;
    const { position } = frame.toLocal(pose, ray);
    vec3.scaleAndAdd(point, position, direction, vec3.dot(vec3.subtract(point, start, position), normal) / slope);
    const measured = measure(point);
    first ??= measured;
    latest = measured - first;
    return latest;
  };
}
