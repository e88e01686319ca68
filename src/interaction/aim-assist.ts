import { vec3 } from 'gl-matrix';
import { checkVec3 } from '../math/checks.js';
import { createVec3, type Vec3 } from '../math/pose.js';
import { smoothstep } from '../math/scalar.js';
import type { Release } from '../throwing/release.js';
import type { AimTarget, AimTargetOptions } from './handles.js';
import type { Item } from './item.js';
import { removeFrom, type World } from './world.js';

export interface TargetRecord {
  position: Vec3;
  velocity: Vec3;
  readonly accepts: AimTargetOptions['accepts'];
}

const SHORTEST_FLIGHT = 0.05;
const LONGEST_FLIGHT = 6;
const FLIGHT_TIME_RATIO = 1.02;
// The outer part of the cone, over which help fades out, so that there is no edge to feel.
const FADE = 0.25;

export function addTarget(world: World, options: AimTargetOptions): AimTarget {
  const target: TargetRecord = { position: createVec3(), velocity: createVec3(), accepts: options?.accepts };
  const move = (position: Vec3, velocity: Vec3 = createVec3()): void => {
    Object.assign(target, {
      position: checkVec3(position, "a target's position"),
      velocity: checkVec3(velocity, "a target's velocity"),
    });
  };
  move(options?.position, options?.velocity);
  world.targets.push(target);
  return { move, remove: () => void removeFrom(world.targets, target) };
}

/** Of all velocities that hit the target, one for each flight time, the nearest to the throw's own. */
function nearestHit(release: Release, target: TargetRecord, gravity: Vec3): Vec3 {
  const offset = vec3.scaleAndAdd(createVec3(), target.position, target.velocity, release.time - release.detectedAt);
  vec3.subtract(offset, offset, release.position);
  const best = createVec3();
  const hit = createVec3();
  let least = Infinity;
  for (let flight = SHORTEST_FLIGHT; flight < LONGEST_FLIGHT; flight *= FLIGHT_TIME_RATIO) {
    vec3.scaleAndAdd(hit, target.velocity, offset, 1 / flight);
    vec3.scaleAndAdd(hit, hit, gravity, -flight / 2);
    const change = vec3.squaredDistance(hit, release.velocity);
    if (change >= least) continue;
    least = change;
    vec3.copy(best, hit);
  }
  return best;
}

/** Steers a throw toward the target that it comes nearest to hitting, if the change fits in the cone. */
export function assistAim(release: Release, { world, settings, handle }: Item): void {
  const { aimAssist, aimCone } = settings;
  const speed = vec3.length(release.velocity);
  if (aimAssist === 0 || speed === 0) return;
  const gravity = world.dynamics?.getGravity(createVec3()) ?? world.gravity;
  let chosen: Vec3 | undefined;
  let least = aimCone;
  for (const target of [...world.targets]) {
    const hit = nearestHit(release, target, gravity);
    // For a pure turn this is its angle; too much or too little speed counts in the same measure.
    const miss = 2 * Math.asin(Math.min(1, vec3.distance(hit, release.velocity) / (2 * speed)));
    if (miss >= least || (target.accepts && !world.emitter.guard(() => target.accepts?.(handle)))) continue;
    chosen = hit;
    least = miss;
  }
  if (chosen)
    vec3.lerp(release.velocity, release.velocity, chosen, aimAssist * smoothstep((1 - least / aimCone) / FADE));
}
