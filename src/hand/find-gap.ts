import { quat, vec3 } from 'gl-matrix';
import { createQuat, createVec3, turnOnto, type Vec3 } from '../math/pose.js';
import { findHandle, type Handle } from './find-handle.js';
import { distanceTo, type Search, type Surface } from './surface.js';

/** The opening between a handle and what it is fixed to, such as a cup or a drawer's front. */
export interface Gap {
  center: Vec3;
  /** Of length 1, from the handle across the gap. */
  across: Vec3;
  /** Of length 1, along the handle. */
  axis: Vec3;
  /** How many fingers pass through it side by side. */
  fingers: number;
}

// Lengths are in metres.

/** Whatever lies within this of a handle's surface is in the way of a fist. */
const FIST_ROOM = 0.04;
const DIRECTIONS = 12;
/** The room that a finger needs around its bone, and the distance from one finger to the next. */
const FINGER_RADIUS = 0.008;
const FINGER_SPACING = 0.019;
const STEP = 0.003;
/** From one look at a curved handle to the next. */
const STRIDE = 0.02;
const MOST_STRIDES = 3;
/** Radians from the handle's own direction. */
const ROW_TURNS = [0, 0.3, -0.3, 0.6, -0.6];

const probe = /* @__PURE__ */ createVec3();

/** The direction in which the rest of the object crowds the handle, if it does. */
function* findCrowdedSide({ center, axis, radius }: Handle, surface: Surface): Search<Vec3 | undefined> {
  const [side, direction] = [createVec3(), createVec3()];
  const turn = turnOnto(createQuat(), [0, 0, 1], axis);
  for (let i = 0; i < DIRECTIONS; i++) {
    vec3.transformQuat(direction, [1, 0, 0], quat.rotateZ(turn, turn, (2 * Math.PI) / DIRECTIONS));
    const room = distanceTo(surface, vec3.scaleAndAdd(probe, center, direction, radius + FIST_ROOM) as Vec3);
    vec3.scaleAndAdd(side, side, direction, Math.max(0, FIST_ROOM / 2 - Math.max(0, room)));
    yield;
  }
  return vec3.length(side) > FINGER_RADIUS ? (vec3.normalize(side, side) as Vec3) : undefined;
}

/** Whether there is air all around the handle. The curved wall of a cup looks like a handle until this is asked. */
function standsFree({ center, axis, radius }: Handle, surface: Surface, across: Vec3): boolean {
  const [turn, ring] = [createQuat(), radius + FINGER_RADIUS / 2];
  for (let angle = 0; angle < 2 * Math.PI; ) {
    vec3.transformQuat(probe, across, quat.setAxisAngle(turn, axis, angle));
    const room = distanceTo(surface, vec3.scaleAndAdd(probe, center, probe, ring) as Vec3);
    if (room < STEP / 2) return false;
    angle += (room + STEP / 2) / ring;
  }
  return true;
}

const roomAt = (surface: Surface, from: Vec3, direction: Vec3, way: number): number =>
  distanceTo(surface, vec3.scaleAndAdd(probe, from, direction, way) as Vec3);

/** The place behind the handle where a finger has room. Fingers keep near the handle, so it is no farther than that. */
function findRoom(handle: Handle, surface: Surface, across: Vec3): Vec3 | undefined {
  const place = vec3.scaleAndAdd(createVec3(), handle.center, across, handle.radius) as Vec3;
  let room = distanceTo(surface, place);
  while (room < 1.5 * FINGER_RADIUS) {
    const next = roomAt(surface, place, across, STEP);
    if (next <= room) break;
    room = next;
    vec3.copy(place, probe);
  }
  return room > FINGER_RADIUS ? place : undefined;
}

/** The longest row of fingers through `place`. At a loop's corner, that does not lie along the handle. */
function* findRow(handle: Handle, surface: Surface, toward: Vec3, place: Vec3): Search<Gap> {
  const side = vec3.cross(createVec3(), handle.axis, toward);
  let best: Gap = { center: place, across: toward, axis: handle.axis, fingers: 1 };
  let longest = -Infinity;
  for (const angle of ROW_TURNS) {
    const turn = quat.setAxisAngle(createQuat(), side, angle);
    const [axis, across] = [handle.axis, toward].map((way) => vec3.transformQuat(createVec3(), way, turn) as Vec3);
    const [ahead, behind] = [1, -1].map((sign) => {
      let way = 0;
      while (way < 2 * FINGER_SPACING && roomAt(surface, place, axis, sign * (way + STEP)) > FINGER_RADIUS) way += STEP;
      return way;
    });
    yield;
    if (ahead + behind < longest + STEP / 2) continue;
    longest = ahead + behind;
    const center = vec3.scaleAndAdd(createVec3(), place, axis, (ahead - behind) / 2) as Vec3;
    const fingers = Math.min(4, 1 + Math.floor((longest + STEP) / FINGER_SPACING));
    if (fingers > best.fingers || angle === 0) best = { center, across, axis, fingers };
    if (fingers === 4) break;
  }
  return best;
}

/**
 * The gap behind a handle, if there is one that a finger fits through. Near the end of a loop there is little room, so
 * this follows the handle outward until two fingers fit.
 */
export function* findGap(start: Handle, surface: Surface): Search<Gap | undefined> {
  let handle: Handle | undefined = start;
  let best: Gap | undefined;
  for (let stride = 0; handle && stride <= MOST_STRIDES; stride++) {
    const across: Vec3 | undefined = yield* findCrowdedSide(handle, surface);
    if (!across) break;
    const place = findRoom(handle, surface, across);
    if (place && standsFree(handle, surface, across)) best = yield* findRow(handle, surface, across, place);
    if (best && best.fingers > 1) break;
    // Outward is toward the end that has more room beside it.
    const { center, axis, radius }: Handle = handle;
    const beside = vec3.scaleAndAdd(createVec3(), center, vec3.cross(probe, axis, across), FIST_ROOM) as Vec3;
    const way = roomAt(surface, beside, axis, FIST_ROOM) > roomAt(surface, beside, axis, -FIST_ROOM) ? 1 : -1;
    const next = vec3.scaleAndAdd(createVec3(), center, across, -radius);
    handle = yield* findHandle(surface, vec3.scaleAndAdd(next, next, axis, way * STRIDE) as Vec3);
  }
  return best;
}
