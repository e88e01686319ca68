import { vec3 } from 'gl-matrix';
import type { Vec3 } from '../../index.js';
import { ramp } from './numbers.js';

// A movement that shows less than this share of its length on the screen counts as showing that much.
const LEAST_SHOWN = 0.3;
// A part should go at least this share as far as a pointer that follows the start of its path.
const AGREEMENT = 0.4;
// The path is measured at this many places on each side of the held one.
const MARKS = 24;

const direction: Vec3 = [0, 0, 0];

export const difference = (a: Vec3, b: Vec3): Vec3 => vec3.subtract([0, 0, 0], a, b) as Vec3;
export const unit = (vector: Vec3): Vec3 => vec3.normalize([0, 0, 0], vector) as Vec3;
export const across = (vector: Vec3, normal: Vec3): Vec3 =>
  vec3.scaleAndAdd([0, 0, 0], vector, normal, -vec3.dot(vector, normal)) as Vec3;

/** How the pointer's place on a plane becomes a value. */
export interface Mapping {
  normal: Vec3;
  measure(point: Vec3): number;
}

/** The pointer goes round the axis, and the held place stays in line with it. */
export function roundAxis(normal: Vec3, center: Vec3, start: Vec3, hub: number): Mapping {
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

export const alongLine = (normal: Vec3, start: Vec3, gain: Vec3): Mapping => ({
  normal,
  measure: (point) => vec3.dot(vec3.subtract(direction, point, start), gain),
});

/**
 * For a path that is seen end on or edge on. `chord` is its mean course for each unit of value. Dragging that way on the
 * screen moves it, and where it sets out along the line of sight, dragging down brings it nearer.
 */
export function gainOnScreen(chord: Vec3, tangent: Vec3, sight: Vec3, down: Vec3): Vec3 {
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

/**
 * For a circle that is seen edge on. From the side, a door's edge may set out one way on the screen and then turn back.
 * `leaving` is 1 or -1 if the value can only rise or only fall, and then dragging either way moves it.
 */
export function edgeOn(start: Vec3, chord: Vec3, tangent: Vec3, sight: Vec3, down: Vec3, leaving: number): Mapping {
  const overall = gainOnScreen(chord, tangent, sight, down);
  const byChord = alongLine(sight, start, overall);
  const setsOutSeen = vec3.length(across(unit(tangent), sight)) > LEAST_SHOWN / 2;
  if (!setsOutSeen || vec3.dot(overall, tangent) > AGREEMENT) return byChord;
  const byTangent = alongLine(sight, start, gainOnScreen(tangent, tangent, sight, down));
  if (!leaving) return byTangent;
  return {
    normal: sight,
    measure: (point) => leaving * Math.max(leaving * byChord.measure(point), leaving * byTangent.measure(point)),
  };
}

/**
 * Regraduates a mapping, so that a pointer on the path has the held place under it for `span` either way. `seenAt` gives
 * where the path appears on the mapping's plane. Where it barely moves there or turns back, the scale goes on evenly.
 */
export function alongPath({ normal, measure }: Mapping, seenAt: (change: number) => Vec3, span: number): Mapping {
  const step = span / MARKS;
  const [back, ahead] = [-1, 1].map((way) => {
    const marks = [0];
    for (let i = 1; i <= MARKS; i++) {
      marks.push(Math.max(way * measure(seenAt(way * i * step)) || 0, marks[i - 1] + AGREEMENT * step));
    }
    return marks;
  });
  return {
    normal,
    measure(point) {
      const measured = measure(point);
      const marks = measured < 0 ? back : ahead;
      const far = Math.abs(measured);
      let next = 1;
      while (next <= MARKS && marks[next] < far) next++;
      const change =
        next > MARKS ? span + far - marks[MARKS] : (next - 1 + ramp(far, marks[next - 1], marks[next])) * step;
      return Math.sign(measured) * change;
    },
  };
}
