import { mat3, mat4, quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createQuat, createVec3, type Pose, type Quat, type Vec3 } from '../../math/pose.js';
import type { RigNode, Transform } from './source.js';

const createTransform = (): Transform => ({ position: createVec3(), orientation: createQuat(), scale: createVec3() });
const createMatrix = (): number[] => mat4.identity([]) as number[];

const current = /* @__PURE__ */ createTransform();
const inverse = /* @__PURE__ */ createMatrix();
const axes = /* @__PURE__ */ new Float64Array(9);
const turn = /* @__PURE__ */ createQuat();
const inParent = /* @__PURE__ */ createQuat();

/** A matrix, read as a pose and a size. A mirrored one is read with its X reversed. */
export class Placement {
  readonly matrix = createMatrix();
  readonly pose = createPose();
  size = 1;
  mirrored = false;

  decompose(): void {
    const { matrix, pose } = this;
    this.mirrored = mat3.determinant(mat3.fromMat4(axes, matrix)) < 0;
    for (let i = 0; i < 9; i += 3) {
      const length = Math.sqrt(axes[i] ** 2 + axes[i + 1] ** 2 + axes[i + 2] ** 2);
      for (let j = i; j < i + 3; j++) axes[j] /= i === 0 && this.mirrored ? -length : length;
      this.size = length;
    }
    quat.normalize(pose.orientation, quat.fromMat3(pose.orientation, axes));
    mat4.getTranslation(pose.position, matrix);
  }
}

/** A node that both an animation and a rig write to. It is posed in the world, between `read` and `write`. */
export class PosedBone {
  /** What the animation, or else the rest pose, gives it. */
  readonly own = createTransform();
  private readonly local = createTransform();
  private readonly written = createTransform();
  private readonly placement = new Placement();
  private readonly children: PosedBone[] = [];
  private stale = true;

  constructor(
    readonly node: RigNode,
    private readonly above: PosedBone | Placement,
  ) {
    if (above instanceof PosedBone) above.children.push(this);
  }

  /** Read it again after any change to this bone or one above it. */
  get pose(): Pose {
    return this.place().pose;
  }

  get size(): number {
    return this.place().size;
  }

  /** Starts again from its own transform. Whatever differs from the last `write` has since been set by an animation. */
  read(): void {
    const { own, written, local } = this;
    this.node.read(current);
    if (!vec3.exactEquals(current.position, written.position)) vec3.copy(own.position, current.position);
    if (!quat.exactEquals(current.orientation, written.orientation)) quat.copy(own.orientation, current.orientation);
    if (!vec3.exactEquals(current.scale, written.scale)) vec3.copy(own.scale, current.scale);
    copyPose(written, current);
    vec3.copy(written.scale, current.scale);
    copyPose(local, own);
    vec3.copy(local.scale, own.scale);
    this.stale = true;
  }

  write(): void {
    const { local, written } = this;
    const same =
      vec3.exactEquals(local.position, written.position) &&
      quat.exactEquals(local.orientation, written.orientation) &&
      vec3.exactEquals(local.scale, written.scale);
    // Under a parent that is scaled to nothing, no pose can be worked out.
    if (same || !Number.isFinite(local.position[0] + local.orientation[3] + local.scale[0])) return;
    this.node.write(local);
    // The renderer may round what it is given.
    this.node.read(written);
  }

  /** Turns it about its own place, by a turn in the world. */
  turnBy(rotation: Quat): void {
    const { pose, mirrored } = this.parentPlacement();
    const { orientation } = this.local;
    quat.multiply(inParent, quat.conjugate(inParent, pose.orientation), rotation);
    quat.multiply(inParent, inParent, pose.orientation);
    if (mirrored) quat.set(inParent, inParent[0], -inParent[1], -inParent[2], inParent[3]);
    quat.normalize(orientation, quat.multiply(orientation, inParent, orientation));
    this.invalidate();
  }

  turnTo(orientation: Quat): void {
    this.turnBy(quat.multiply(turn, orientation, quat.conjugate(turn, this.pose.orientation)) as Quat);
  }

  moveTo(position: Vec3): void {
    if (!mat4.invert(inverse, this.parentPlacement().matrix)) return;
    vec3.transformMat4(this.local.position, position, inverse);
    this.invalidate();
  }

  resize(size: number): void {
    vec3.scale(this.local.scale, this.local.scale, size / this.size);
    this.invalidate();
  }

  /** Keeps a share of the turn that it has been given since `read`. */
  blend(weight: number): void {
    if (weight === 1) return;
    const { orientation } = this.local;
    quat.slerp(orientation, this.own.orientation, orientation, weight);
    this.invalidate();
  }

  private parentPlacement(): Placement {
    return this.above instanceof PosedBone ? this.above.place() : this.above;
  }

  private place(): Placement {
    const { placement, local } = this;
    if (!this.stale) return placement;
    this.stale = false;
    mat4.fromRotationTranslationScale(placement.matrix, local.orientation, local.position, local.scale);
    mat4.multiply(placement.matrix, this.parentPlacement().matrix, placement.matrix);
    placement.decompose();
    return placement;
  }

  private invalidate(): void {
    if (this.stale) return;
    this.stale = true;
    for (const child of this.children) child.invalidate();
  }
}
