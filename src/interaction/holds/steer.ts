import { quat, vec3 } from 'gl-matrix';
import { copyPose, createVec3, fromLocal, type Vec3 } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { Grasp } from '../behavior.js';
import type { World } from '../world.js';
import type { HoldRecord } from './registry.js';
import { cancelHold } from './release.js';

const pivot = createVec3();

const isUsable = ({ offset, drawnGrip }: Grasp): boolean => isPose(offset) && (!drawnGrip || isPose(drawnGrip));

/** Calls a hook that may write the hold's poses, and keeps its target. Says whether the hold goes on. */
export function runHook(world: World, hold: HoldRecord, hook: () => void): boolean {
  try {
    hook();
    const { target, grasps } = hold.handle;
    if (!isPose(target) || !grasps.every(isUsable)) {
      throw new TypeError('handfeel: a behavior must leave poses as { position, orientation }, all finite.');
    }
    copyPose(hold.target, target);
    quat.normalize(hold.target.orientation, target.orientation);
  } catch (error) {
    world.events.emitter.report(error);
    if (!hold.ended) cancelHold(world, hold.grabbable, 'behavior-error');
  }
  return !hold.ended;
}

/** The middle of the places where the hands are on the object, in world space. */
function findPivot(out: Vec3, { grasps, target }: HoldRecord): Vec3 {
  vec3.zero(out);
  for (const { handle } of grasps) {
    if (handle.drawnGrip) vec3.scaleAndAdd(out, out, handle.drawnGrip.position, 1 / grasps.length);
  }
  return fromLocal(out, target, out);
}

/** The middle of the real grips. */
export function findGripCenter(out: Vec3, { grasps }: HoldRecord): Vec3 {
  vec3.zero(out);
  for (const { hand } of grasps) vec3.scaleAndAdd(out, out, hand.tracking.grip.position, 1 / grasps.length);
  return out;
}

/** Tells the mover where the behavior wants the object. `jumped`: the way there was no real motion. */
export function steerHold(world: World, hold: HoldRecord, jumped: boolean): void {
  const { grabbable } = hold;
  findGripCenter(hold.gripCenter, hold);
  if (grabbable.mount) {
    copyPose(hold.handle.target, grabbable.mount.getPose(hold.target));
    return;
  }
  const { rigMotion } = hold.grasps[0].hand.player.tracking;
  grabbable.mover.steer(hold.target, findPivot(pivot, hold), grabbable.settings.breakForce, jumped, rigMotion);
  grabbable.mover.getDrawnPose(grabbable.pose);
  world.grabbables.moved(grabbable);
}
