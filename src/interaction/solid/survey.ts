import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, type Vec3 } from '../../math/pose.js';
import { createSurface, type Surfaces } from '../../physics/touch/surfaces.js';
import { Constraints } from './constraints.js';
import { Probe } from './probe.js';
import type { HandVolume } from './volume.js';

// In the player's metres. A sphere that is known to be farther than `NEAR` from everything is not measured. That is
// most of a bone's length, so that both ends of a bone that lies on an edge are.
const NEAR = 0.03;
const RANGE = 0.05;
const GRIP_RANGE = 0.25;
const SKIN = 0.0003;

const arm = createVec3();
const fromGrip = createSurface();

/** What is near each sphere of a hand at one pose. One survey serves every hand, as each finishes with it in turn. */
export class Survey {
  readonly constraints = new Constraints();
  /** One for each sphere, and then one for each place where a bone crosses an edge. The first `count` are in use. */
  readonly probes: Probe[] = [];
  count = 0;
  /** The least gap between skin and surface, and the way out of that surface. */
  gap = 0;
  /** The most that any sphere has sunk in, as a share of its radius. */
  sinking = 0;
  readonly wayOut = createVec3();

  /** Forgets the surfaces that earlier measurements met. */
  clear(): void {
    for (let i = 0; i < this.probes.length; i++) this.probes[i].count = 0;
  }

  /** `lags` holds how far each sphere still is from its place in the volume, and `lagShare` how much of that applies. */
  measure(surfaces: Surfaces, { spheres }: HandVolume, pose: Pose, scale: number, lags?: Vec3[], lagShare = 0): void {
    this.count = this.constraints.count = this.sinking = 0;
    this.gap = Number.POSITIVE_INFINITY;
    surfaces.findNearest(fromGrip, pose.position, GRIP_RANGE * scale);
    const gripRoom = Math.min(fromGrip.distance, fromGrip.room);
    for (let i = 0; i < spheres.length; i++) {
      const { center, radius, finger, slope } = spheres[i];
      const probe = this.#nextProbe();
      vec3.scale(probe.reshaping, lags?.[i] ?? center, -lagShare);
      fromLocal(probe.center, pose, vec3.subtract(probe.center, center, probe.reshaping) as Vec3);
      vec3.transformQuat(probe.reshaping, probe.reshaping, pose.orientation);
      vec3.transformQuat(probe.slope, slope, pose.orientation);
      probe.radius = radius;
      probe.finger = finger;
      const needed = radius + NEAR * scale;
      // A point can be nearer to a surface than another by no more than the way between them.
      probe.room = gripRoom - vec3.distance(probe.center, pose.position);
      for (let k = i; k-- && probe.room <= needed; ) {
        const { room, center: other } = this.probes[k];
        if (room > needed) probe.room = Math.max(probe.room, room - vec3.distance(probe.center, other));
      }
      if (probe.room > needed) probe.count = 0;
      else probe.measure(surfaces, Math.max(radius + RANGE * scale, gripRoom));
      this.#constrain(probe, pose, scale);
    }
    for (let i = 0; i < spheres.length; i++) {
      const { parent } = spheres[i];
      if (parent < 0) continue;
      const probe = this.#nextProbe();
      if (probe.findOnBone(surfaces, this.probes[parent], this.probes[i], RANGE * scale)) {
        this.#constrain(probe, pose, scale);
      } else this.count--;
    }
  }

  #nextProbe(): Probe {
    this.probes[this.count] ??= new Probe();
    return this.probes[this.count++];
  }

  #constrain(probe: Probe, pose: Pose, scale: number): void {
    for (let i = 0; i < probe.count; i++) {
      const { normal, isScenery } = probe.planes[i];
      const gap = probe.gapTo(i);
      if (gap < this.gap) vec3.copy(this.wayOut, normal);
      this.gap = Math.min(this.gap, gap);
      this.sinking = Math.max(this.sinking, -gap / probe.radius);
      const constraint = this.constraints.add();
      constraint.gap = gap - SKIN * scale + vec3.dot(probe.reshaping, normal);
      vec3.copy(constraint.normal, normal);
      vec3.cross(constraint.torqueArm, vec3.subtract(arm, probe.center, pose.position), normal);
      constraint.bendArm = vec3.dot(probe.slope, normal);
      constraint.reaction = 0;
      constraint.finger = probe.finger;
      constraint.isScenery = isScenery;
    }
  }
}
