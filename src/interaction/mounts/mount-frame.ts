import { quat, vec3 } from 'gl-matrix';
import { composePoses, copyPose, createPose, invertPose, type Pose, relativePose, type Vec3 } from '../../math/pose.js';
import type { ParentFrame } from './parent-frame.js';

const parentPose = /* @__PURE__ */ createPose();
const frame = /* @__PURE__ */ createPose();
const scaled = /* @__PURE__ */ createPose();
const inverse = /* @__PURE__ */ createPose();

const meanOf = (scale: Vec3): number => Math.cbrt(scale[0] * scale[1] * scale[2]);

/** The way between a mount's frame and the world. */
export class MountFrame {
  /** -1 for each of the object's own axes that the scene mirrors. */
  readonly mirror: Vec3 = [1, 1, 1];
  /** The frame on its parent, in the parent's own units. */
  readonly #onParent = createPose();
  /** The parent's size at which lengths in the frame are metres. */
  #unitSize: number;

  constructor(private readonly parent: ParentFrame) {
    this.#unitSize = meanOf(parent.scale);
  }

  get scale(): number {
    return meanOf(this.parent.scale) / this.#unitSize;
  }

  /** Moves the frame so that `local` is at `world`. A `scale` is what it is to have from now on. */
  align(local: Pose, world: Pose, scale = this.scale): void {
    this.#unitSize = meanOf(this.parent.scale) / scale;
    this.parent.getPose(parentPose);
    composePoses(frame, world, invertPose(inverse, this.#reflect(scaled, local, scale)));
    const { position } = relativePose(this.#onParent, parentPose, frame);
    vec3.divide(position, position, this.parent.scale);
  }

  fromLocal(out: Pose, pose: Pose): Pose {
    return composePoses(out, this.#getOrigin(), this.#reflect(scaled, pose, this.scale));
  }

  toLocal(out: Pose, pose: Pose): Pose {
    return this.#reflect(out, relativePose(out, this.#getOrigin(), pose), 1 / this.scale);
  }

  #getOrigin(): Pose {
    // The parent comes first, since it may be mounted too, and then uses the same scratch poses.
    this.parent.getPose(parentPose);
    vec3.multiply(copyPose(frame, this.#onParent).position, frame.position, this.parent.scale);
    return composePoses(frame, parentPose, frame);
  }

  #reflect(out: Pose, { position, orientation }: Pose, scale: number): Pose {
    const { 0: x, 1: y, 2: z } = this.mirror;
    vec3.scale(out.position, vec3.multiply(out.position, position, this.mirror), scale);
    quat.set(out.orientation, orientation[0] * y * z, orientation[1] * x * z, orientation[2] * x * y, orientation[3]);
    return out;
  }
}
