import { quat, vec3 } from 'gl-matrix';
import type { HandInput, Side } from '../../input/frame.js';
import { behaviorOf } from '../../interaction/behavior-of.js';
import type { Grabbable, Hand } from '../../interaction/handles.js';
import { createPose, createQuat, createVec3, fromLocal, toLocal, toTracking, type Vec3 } from '../../math/pose.js';
import type { Mark } from './flick.js';
import type { Pick } from './pick.js';
import { findSight } from './sight.js';
import type { TurningDrag } from './turn.js';
import { type PointerView, unproject } from './view.js';

/** The invisible hand that a mouse or finger sends out to an object. Positions are in world space. */
export interface Reach {
  pick: Pick;
  readonly trail: Mark[];
  readonly input: HandInput;
  readonly position: Vec3;
  readonly velocity: Vec3;
  /** From the point under the pointer to the hand. */
  readonly offset: Vec3;
  /** `over`: a mouse that is not pressed. `taking`: pressed since the last frame. */
  phase: 'over' | 'taking' | 'holding' | 'gone';
  depth: number;
  /** Whether it is on its way in with a distant object. */
  pulling: boolean;
  /** Seconds until that object has come to rest. Let go sooner, it would fly on past the camera. */
  arrivingIn: number;
  /** Whether the object was taken on the move, and so may be far from the pointer. */
  caught: boolean;
  /** The interaction's hand, while that has the object. */
  holder?: Hand;
  /** A toggled object stays in the hand after its first click. */
  sticky: boolean;
  turning?: TurningDrag;
  /** How the press ended, once it has. */
  end?: { velocity?: Vec3; cancelled?: boolean; seconds: number };
}

// Pointer events do not keep time with frames, and this much lag hides it.
const FOLLOW_SECONDS = 0.025;
const GATHER_SECONDS = 0.1;
const NEAREST = 0.2;
const HANDOVER_DISTANCE = 0.15;
// With `distanceGrab`, what is taken from beyond the first depth is pulled in to the second, at this many m/s.
const DISTANT = 2;
const PULLED_TO = 1.2;
const PULL_SPEED = 5;
const SETTLE_SECONDS = 0.25;
// A hand pressed further than this into what holds its object up comes back along a line of sight this steep.
const PRESS_DEPTH = 0.02;
const LEAST_SLOPE = 0.1;
const YIELD_SHARE = 0.4;
// The hand swings up to a flick's velocity no more abruptly than an arm could, and keeps it for the estimator's window.
const SWING_STEP = 3.5;
const SWING_SECONDS = 0.11;
// A grip is tilted up when its controller points ahead.
const GRIP_PITCH = 0.8;

const pose = /* @__PURE__ */ createPose();
const goal = /* @__PURE__ */ createVec3();
const unturn = /* @__PURE__ */ createQuat();

export const createReach = (pick: Pick, mark: Mark, phase: Reach['phase']): Reach => ({
  pick,
  trail: [mark],
  input: { ...createPose(), source: 'pointer', trigger: 0 },
  position: createVec3(),
  velocity: createVec3(),
  offset: createVec3(),
  phase,
  depth: 1,
  pulling: false,
  arrivingIn: 0,
  caught: false,
  sticky: pick.object.settings.holdMode === 'toggle',
});

/** Puts the hand where its object will be in this frame. */
function touch(reach: Reach, view: PointerView, seconds: number): void {
  const { position, pick, offset } = reach;
  fromLocal(position, pick.object.getPose(pose), pick.point);
  vec3.scaleAndAdd(position, position, pick.object.getVelocity(goal), seconds);
  reach.caught = vec3.length(goal) > 0.5;
  reach.depth = -toLocal(goal, view.camera, position)[2];
  vec3.subtract(offset, position, unproject(goal, view, reach.trail[0], reach.depth));
  const pullable = pick.object.settings.distanceGrab && behaviorOf(pick.object).portable;
  const metres = reach.depth / (view.rig?.scale ?? 1);
  reach.pulling = !!pullable && metres > DISTANT;
  reach.arrivingIn = reach.pulling ? (metres - PULLED_TO) / PULL_SPEED + SETTLE_SECONDS : 0;
}

function pullIn(reach: Reach, scale: number, seconds: number): void {
  reach.depth -= PULL_SPEED * scale * seconds;
  reach.pulling = reach.depth > PULLED_TO * scale;
}

/** A pointer says nothing of depth, so the world may: things slide along tables, and drawers come toward the camera. */
function yieldToWorld(reach: Reach, holder: Hand, view: PointerView): void {
  const spot = reach.trail[reach.trail.length - 1];
  const slope = unproject(goal, view, spot, 0)[1] - unproject(goal, view, spot, 1)[1];
  vec3.subtract(goal, holder.getPose(pose).position, reach.position);
  const scale = view.rig?.scale ?? 1;
  const sunk = goal[1] - PRESS_DEPTH * scale;
  const behind = -vec3.transformQuat(goal, goal, quat.conjugate(unturn, view.camera.orientation))[2];
  reach.depth += sunk > 0 && slope > LEAST_SLOPE ? (-YIELD_SHARE * sunk) / slope : YIELD_SHARE * behind;
  reach.depth = Math.max(NEAREST * scale, reach.depth);
}

function follow(reach: Reach, view: PointerView, seconds: number): void {
  const { position, velocity, offset, trail } = reach;
  if (reach.holder) yieldToWorld(reach, reach.holder, view);
  if (reach.holder && reach.pulling) pullIn(reach, view.rig?.scale ?? 1, seconds);
  if (reach.caught) vec3.scale(offset, offset, Math.exp(-seconds / GATHER_SECONDS));
  vec3.add(goal, unproject(goal, view, trail[trail.length - 1], reach.depth), offset);
  vec3.scale(velocity, vec3.subtract(velocity, goal, position), (1 - Math.exp(-seconds / FOLLOW_SECONDS)) / seconds);
  vec3.scaleAndAdd(position, position, velocity, seconds);
}

/** Says whether the swing is over. */
function swing({ position, velocity }: Reach, end: NonNullable<Reach['end']>, scale: number, seconds: number): boolean {
  if (!end.velocity) return true;
  const share = Math.min(1, (SWING_STEP * scale) / vec3.distance(velocity, end.velocity));
  vec3.lerp(velocity, velocity, end.velocity, share);
  vec3.scaleAndAdd(position, position, velocity, seconds);
  if (share === 1) end.seconds += seconds;
  return end.seconds > SWING_SECONDS;
}

const holderOf = (object: Grabbable, side: Side): Hand | undefined =>
  object.heldBy.find((hand) => hand.side === side && hand.source === 'pointer');

/** A hand that was sent for one object may come to hold another, as when a key goes into a lock or comes out. */
export function followHandover(reach: Reach, side: Side, objects: Iterable<Grabbable>, view: PointerView): void {
  if (reach.phase !== 'holding' || holderOf(reach.pick.object, side)) return;
  for (const object of objects) {
    const at = holderOf(object, side)?.getPose(pose).position;
    // Another player may have a pointer too.
    if (!at || vec3.distance(at, reach.position) > HANDOVER_DISTANCE * (view.rig?.scale ?? 1)) continue;
    reach.pick = { object, point: toLocal(createVec3(), object.getPose(pose), reach.position) };
  }
}

/** Moves the hand on by `seconds`, and gives its input for the frame. */
export function advanceReach(reach: Reach, side: Side, view: PointerView, seconds: number): HandInput {
  const { input, phase, turning } = reach;
  reach.holder = holderOf(reach.pick.object, side);
  reach.arrivingIn -= seconds;
  const waits = reach.holder && reach.arrivingIn > 0 && !reach.end?.cancelled && !reach.end?.velocity;
  const end = waits ? undefined : reach.end;
  if (!reach.holder) input.squeeze = undefined;
  // The hand travels with the rig. Left behind, it would pull a climber to and fro.
  if (view.rig && !end?.velocity) {
    fromLocal(reach.position, view.rig, vec3.scale(goal, input.position, view.rig.scale ?? 1) as Vec3);
  }
  if (phase !== 'holding') touch(reach, view, seconds);
  else if (turning && !end) turning.follow(reach.trail[reach.trail.length - 1], view, seconds);
  else if (!end) follow(reach, view, seconds);
  else if (swing(reach, end, view.rig?.scale ?? 1, seconds)) reach.phase = 'gone';
  if (phase === 'taking') reach.phase = 'holding';

  input.trigger = +(reach.phase === 'holding');
  input.cancelled = (reach.phase === 'gone' && end?.cancelled) || undefined;
  toTracking(input.position, view.rig, reach.position);
  // What cannot be carried off has a path of its own, and can tell from the line of sight where along it the pointer is.
  if (phase !== 'over' && !behaviorOf(reach.pick.object).portable) {
    input.ray = findSight(
      input.ray ?? createPose(),
      view,
      reach.trail[phase === 'taking' ? 0 : reach.trail.length - 1],
    );
  }
  if (phase !== 'holding' || !end) {
    quat.copy(input.orientation, view.camera.orientation);
    if (turning) quat.multiply(input.orientation, input.orientation, turning.turn);
    quat.rotateX(input.orientation, input.orientation, GRIP_PITCH);
    if (view.rig) quat.multiply(input.orientation, quat.conjugate(unturn, view.rig.orientation), input.orientation);
  }
  return input;
}
