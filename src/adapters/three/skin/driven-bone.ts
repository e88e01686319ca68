import { Matrix4, type Object3D, Quaternion, Vector3 } from 'three';
import { createPose } from '../../../math/pose.js';

const position = /* @__PURE__ */ new Vector3();
const rotation = /* @__PURE__ */ new Quaternion();
const world = /* @__PURE__ */ new Matrix4();
const local = /* @__PURE__ */ new Matrix4();

type Transform = Pick<Object3D, 'position' | 'quaternion' | 'scale'>;

const cloneTransform = (from: Transform): Transform => ({
  position: from.position.clone(),
  quaternion: from.quaternion.clone(),
  scale: from.scale.clone(),
});

function copyTransform(to: Transform, from: Transform): void {
  to.position.copy(from.position);
  to.quaternion.copy(from.quaternion);
  to.scale.copy(from.scale);
}

/** A node that both an animation and the hand model write to. */
export class DrivenBone {
  /** In world space, between `read` and `write`. */
  readonly pose = createPose();
  private readonly scale = new Vector3();
  private readonly own: Transform;
  private readonly written: Transform;

  constructor(readonly node: Object3D) {
    this.own = cloneTransform(node);
    this.written = cloneTransform(node);
  }

  /** Puts back the rig's own transform. Whatever differs from the last `write` has since been set by an animation. */
  restore(): void {
    const { node, own, written } = this;
    if (!node.position.equals(written.position)) own.position.copy(node.position);
    if (!node.quaternion.equals(written.quaternion)) own.quaternion.copy(node.quaternion);
    if (!node.scale.equals(written.scale)) own.scale.copy(node.scale);
    copyTransform(node, own);
  }

  read(): void {
    this.node.matrixWorld.decompose(position, rotation, this.scale);
    position.toArray(this.pose.position);
    rotation.normalize().toArray(this.pose.orientation);
  }

  /** Parents first. */
  write(scale: number): void {
    const { node, pose } = this;
    world.compose(
      position.fromArray(pose.position),
      rotation.fromArray(pose.orientation),
      this.scale.multiplyScalar(scale),
    );
    if (node.parent) world.premultiply(local.copy(node.parent.matrixWorld).invert());
    world.decompose(node.position, node.quaternion, node.scale);
    node.updateWorldMatrix(false, true);
    copyTransform(this.written, node);
  }
}
