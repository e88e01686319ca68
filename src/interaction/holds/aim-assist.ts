import { vec3 } from 'gl-matrix';
import { warnOfUnknownOptions } from '../../errors/unknown-options.js';
import { checkVec3 } from '../../math/checks.js';
import { createVec3, type Vec3, ZERO } from '../../math/pose.js';
import { smoothstep } from '../../math/scalar.js';
import type { Release } from '../../throwing/release.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { AimTarget } from '../handles.js';
import type { AimTargetOptions } from '../options.js';
import type { AimTargetRecord, World } from '../world.js';

const OPTIONS = { owner: 'addTarget()', names: ['position', 'velocity', 'accepts'] };
// The flight times that are tried, in seconds, each this many times the last.
const SHORTEST_FLIGHT = 0.05;
const LONGEST_FLIGHT = 6;
const FLIGHT_TIME_RATIO = 1.02;
// The outer part of the cone, over which help fades out, so that there is no edge to feel.
const FADE = 0.25;

const checkPlace = (position: Vec3, velocity: Vec3 = ZERO): { position: Vec3; velocity: Vec3 } => ({
  position: checkVec3(position, "a target's position"),
  velocity: checkVec3(velocity, "a target's velocity"),
});

export function addAimTarget(world: World, options: AimTargetOptions): AimTarget {
  const target: AimTargetRecord = { ...checkPlace(options?.position, options?.velocity), accepts: options.accepts };
  warnOfUnknownOptions(world.warn, options, OPTIONS);
  world.aimTargets.add(target);
  return {
    move: (position, velocity) => void Object.assign(target, checkPlace(position, velocity)),
    remove: () => void world.aimTargets.delete(target),
  };
}

/** Of all velocities that hit the target, one for each flight time, the nearest to the throw's own. */
function nearestHit(release: Release, target: AimTargetRecord, gravity: Vec3): Vec3 {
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
export function assistAim(world: World, { settings, handle }: GrabbableRecord, release: Release): void {
  const { aimAssist, aimCone } = settings;
  const speed = vec3.length(release.velocity);
  if (aimAssist === 0 || speed === 0) return;
  const gravity = world.dynamics?.getGravity(createVec3()) ?? world.gravity;
  let chosen: Vec3 | undefined;
  let least = aimCone;
  for (const target of [...world.aimTargets]) {
    const hit = nearestHit(release, target, gravity);
    // For a pure turn this is its angle; too much or too little speed counts in the same measure.
    const miss = 2 * Math.asin(Math.min(1, vec3.distance(hit, release.velocity) / (2 * speed)));
    if (miss >= least || (target.accepts && !world.events.emitter.guard(() => target.accepts?.(handle)))) continue;
    chosen = hit;
    least = miss;
  }
  if (!chosen) return;
  vec3.lerp(release.velocity, release.velocity, chosen, aimAssist * smoothstep((1 - least / aimCone) / FADE));
}
