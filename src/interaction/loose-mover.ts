import { vec3 } from 'gl-matrix';
import { copyPose, createVec3, type Pose, type Vec3 } from '../math/pose.js';
import type { Mover } from '../physics/dynamics.js';
import type { Solid } from '../shape/shape.js';
import type { World } from './world.js';

// Two moves farther apart in time than this are two placements, not a motion.
const LONGEST_STRIDE = 0.1;

/** An object with no body: it is wherever a hand, a socket or the app last put it. */
export class LooseMover implements Mover {
  readonly alive = true;
  readonly enabled = true;
  readonly jointed = false;
  readonly torn = false;
  readonly velocity = createVec3();
  movedAt = -Infinity;

  constructor(
    private readonly world: World,
    private readonly pose: Pose,
    readonly solid: Solid,
    readonly mass: number | undefined,
    readonly moved: () => void,
  ) {}

  get centerOfMass(): Vec3 {
    return this.solid.center;
  }

  getPose(out: Pose): Pose {
    return copyPose(out, this.pose);
  }

  getDrawnPose(out: Pose): Pose {
    return copyPose(out, this.pose);
  }

  getVelocity(out: Vec3): Vec3 {
    return vec3.copy(out, this.velocity) as Vec3;
  }

  /** Moves in successive frames give it a velocity, so that what the app flies by itself can be caught. */
  place(pose: Pose): void {
    const seconds = this.world.time - this.movedAt;
    if (seconds > 0 && seconds <= LONGEST_STRIDE) {
      vec3.subtract(this.velocity, pose.position, this.pose.position);
      vec3.scale(this.velocity, this.velocity, 1 / seconds);
    }
    if (this.movedAt === -Infinity) this.world.drifting.push(this);
    this.movedAt = this.world.time;
    copyPose(this.pose, pose);
  }

  steer(target: Pose): void {
    copyPose(this.pose, target);
  }

  pin(pose?: Pose): void {
    if (pose) copyPose(this.pose, pose);
  }

  takeImpact(): number {
    return 0;
  }

  fits(): boolean {
    return true;
  }

  setVelocity(): void {}
  hold(): void {}
  letGo(): void {}
  shove(): void {}
  dispose(): void {}
}

/** Brings to rest the objects that the app has stopped moving. */
export function settleDrifting(world: World): void {
  const { drifting } = world;
  for (let i = drifting.length - 1; i >= 0; i--) {
    const mover = drifting[i];
    if (world.time - mover.movedAt <= LONGEST_STRIDE) continue;
    drifting[i] = drifting[drifting.length - 1];
    drifting.pop();
    mover.movedAt = -Infinity;
    vec3.zero(mover.velocity);
    mover.moved();
  }
}
