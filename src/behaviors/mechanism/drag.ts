import { vec3 } from 'gl-matrix';
import { copyPose, createPose, fromLocal, type Hand, type Mount, type Pose, type Vec3 } from '../../index.js';
import type { Reader } from './joint.js';
import { ramp } from './numbers.js';
import type { Part } from './part.js';

// A circle or a line that is seen at less than 30 degrees is too foreshortened for the pointer to be followed exactly.
const WELL_SEEN = 0.5;
// A line of sight that meets a plane at a smaller sine than this meets it too far away.
const GRAZING = 0.1;
// A movement that shows less than this share of its length on the screen counts as showing that much.
const LEAST_SHOWN = 0.3;
// Within this share of the object's radius from its axis, the pointer has no direction from it.
const HUB = 0.04;
const QUARTER_TURN = Math.PI / 2;

const pose = /* @__PURE__ */ createPose();
const direction: Vec3 = [0, 0, 0];
const FORWARD: Vec3 = [0, 0, -1];

const difference = (a: Vec3, b: Vec3): Vec3 => vec3.subtract([0, 0, 0], a, b) as Vec3;
const unit = (vector: Vec3): Vec3 => vec3.normalize([0, 0, 0], vector) as Vec3;
const across = (vector: Vec3, normal: Vec3): Vec3 =>
  vec3.scaleAndAdd([0, 0, 0], vector, normal, -vec3.dot(vector, normal)) as Vec3;

/** A direction of the pointer's own frame, in that of a mount, which may be mirrored. `ray` is in world space. */
function directionIn(out: Vec3, frame: Mount, ray: Pose, own: Vec3): Vec3 {
  fromLocal(pose.position, copyPose(pose, ray), own);
  vec3.copy(out, frame.toLocal(pose, pose).position);
  return vec3.normalize(out, vec3.subtract(out, out, frame.toLocal(pose, ray).position)) as Vec3;
}

/** How the pointer's place on a plane becomes a value. */
interface Mapping {
  normal: Vec3;
  measure(point: Vec3): number;
}

/** The pointer goes round the axis, and the held place stays in line with it. */
function roundAxis(normal: Vec3, center: Vec3, start: Vec3, hub: number): Mapping {
  const last = difference(start, center);
  const arm: Vec3 = [0, 0, 0];
  let angle = 0;
  return {
    normal,
    measure(point) {
      vec3.subtract(arm, point, center);
      const turn = Math.atan2(vec3.dot(vec3.cross(direction, last, arm), normal), vec3.dot(last, arm));
      if (Math.min(vec3.length(last), vec3.length(arm)) > hub) angle += turn;
      vec3.copy(last, arm);
      return angle;
    },
  };
}

const alongLine = (normal: Vec3, start: Vec3, gain: Vec3): Mapping => ({
  normal,
  measure: (point) => vec3.dot(vec3.subtract(direction, point, start), gain),
});

/**
 * For a path that is seen end on or edge on. `chord` is its mean course for each unit of value. Dragging that way on the
 * screen moves it, and where it sets out along the line of sight, dragging down brings it nearer.
 */
function gainOnScreen(chord: Vec3, tangent: Vec3, sight: Vec3, down: Vec3): Vec3 {
  const length = vec3.length(chord);
  const course = unit(chord);
  const nearing = -vec3.dot(course, sight);
  const shown = across(course, sight);
  const against = Math.max(0, -vec3.dot(shown, down) * Math.sign(nearing));
  // What plainly rises on the screen as it comes nearer is dragged as it looks.
  const byDepth = against > LEAST_SHOWN / 2 ? 0 : 1 - ramp(vec3.length(across(unit(tangent), sight)), 0.2, 0.8);
  if (byDepth > 0) vec3.scaleAndAdd(shown, shown, down, against * Math.sign(nearing));
  vec3.scale(shown, shown, 1 / Math.max(vec3.squaredLength(shown), LEAST_SHOWN ** 2));
  return vec3.scale(shown, vec3.scaleAndAdd(shown, shown, down, byDepth * nearing), length && 1 / length) as Vec3;
}

function chooseMapping(part: Part, pathAt: (change: number) => Vec3, frame: Mount, ray: Pose): Mapping {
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
  return alongLine(sight, start, gainOnScreen(chord, tangent, sight, down));
}

/**
 * Reads a mouse or a finger, which has a line of sight but no depth and no wrist. `pathAt` gives the held place after a
 * change of value, in `frame`, which is a mount that this drag does not move.
 */
export function createDragReader(part: Part, pathAt: (change: number) => Vec3, frame: Mount, hand: Hand): Reader<void> {
  const ray = hand.getRay(createPose());
  const start = pathAt(0);
  const { normal, measure } = chooseMapping(part, pathAt, frame, ray);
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
