import { vec3 } from 'gl-matrix';
import { createVec3, fromLocal, type Pose, toLocal, type Vec3 } from '../math/pose.js';
import type { Shape, Solid } from './shape.js';

interface Part {
  solid: Solid;
  pose: Pose;
  /** The latest point asked about, in the part's own frame. */
  point: Vec3;
}

/** The union of several solids. */
export class CompoundSolid implements Solid {
  readonly radius: number = 0;
  readonly center = createVec3();
  readonly volume: number = 0;
  readonly depth: number = Infinity;
  private readonly parts: Part[];

  constructor(
    readonly shape: Shape,
    parts: { solid: Solid; pose: Pose }[],
  ) {
    this.parts = parts.map(({ solid, pose }) => ({ solid, pose, point: createVec3() }));
    for (const [i, { solid, pose, point }] of this.parts.entries()) {
      this.radius = Math.max(this.radius, vec3.length(pose.position) + solid.radius);
      this.depth = Math.min(this.depth, solid.depth);
      this.volume += solid.volume;
      // While no part has a volume, all count alike.
      const share = this.volume > 0 ? solid.volume / this.volume : 1 / (i + 1);
      vec3.lerp(this.center, this.center, fromLocal(point, pose, solid.center), share);
    }
  }

  distance(point: Vec3, outward?: Vec3): number {
    const { parts } = this;
    let nearest = parts[0];
    let least = Infinity;
    for (let i = 0; i < parts.length; i++) {
      const distance = parts[i].solid.distance(toLocal(parts[i].point, parts[i].pose, point));
      if (distance >= least) continue;
      least = distance;
      nearest = parts[i];
    }
    if (outward) {
      nearest.solid.distance(nearest.point, outward);
      vec3.transformQuat(outward, outward, nearest.pose.orientation);
    }
    return least;
  }
}
