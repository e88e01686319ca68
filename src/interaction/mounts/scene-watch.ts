import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, relativePose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { SceneGraph } from '../mounting.js';
import type { MountFrame } from './mount-frame.js';
import type { ParentFrame } from './parent-frame.js';

// Babylon's matrices are 32-bit, so a pose that is read back is off by up to this much for each metre from the origin.
const ROUNDING = 1e-5;

const pose = /* @__PURE__ */ createPose();
const parentPose = /* @__PURE__ */ createPose();

const isSame = (a: Pose, b: Pose): boolean =>
  vec3.exactEquals(a.position, b.position) && quat.exactEquals(a.orientation, b.orientation);

/** Keeps a mount's frame true to the scene, where the app may move the parent, or the object on its parent. */
export class SceneWatch {
  /** Where the object was last seen in the world. */
  readonly #seen = createPose();
  /** As it was last drawn: its pose in the mount's frame, its pose on its parent, and that parent's scale. */
  readonly #local = createPose();
  readonly #onParent = createPose();
  readonly #parentScale = createVec3();

  /** The node of a body is the engine's to move, so only `hasOwnPose` lets the app move it in the scene. */
  constructor(
    private readonly graph: SceneGraph,
    private readonly object: object,
    private readonly parent: ParentFrame,
    private readonly frame: MountFrame,
    private readonly hasOwnPose: boolean,
  ) {
    graph.getMirror?.(frame.mirror, object);
    this.noteDrawn(this.#local);
  }

  noteDrawn(local: Pose): void {
    copyPose(this.#local, local);
    this.graph.getPose(this.#seen, this.object);
    this.#findOnParent(this.#onParent);
    vec3.copy(this.#parentScale, this.parent.scale);
  }

  /** Says whether anything may have changed. Unless it is `thorough`, an object that has not stirred counts as no change. */
  read(thorough: boolean): boolean {
    const { graph, object, parent, frame } = this;
    const stirred = !isSame(graph.getPose(pose, object), this.#seen);
    if (!stirred && !thorough && !parent.collapsed && graph.getParent?.(object) === (parent.node ?? null)) return false;
    copyPose(this.#seen, pose);
    const { node } = parent;
    const { scale } = frame;
    parent.read();
    if (parent.collapsed || !isPose(this.#seen)) return false;
    if (node !== parent.node || (this.hasOwnPose && this.#hasLeftItsPlace())) {
      graph.getMirror?.(frame.mirror, object);
      frame.align(this.#local, this.#seen, scale);
      this.noteDrawn(this.#local);
    }
    return true;
  }

  /** Puts the frame where the scene shows it, even if its parent has moved on since. Says whether it could. */
  alignAsDrawn(): boolean {
    this.parent.read();
    if (this.parent.collapsed || !isPose(this.graph.getPose(pose, this.object))) return false;
    this.frame.align(this.#local, pose);
    return true;
  }

  #hasLeftItsPlace(): boolean {
    if (!vec3.equals(this.#parentScale, this.parent.scale)) return false;
    const { position, orientation } = this.#findOnParent(pose);
    const turned = Math.abs(quat.dot(orientation, this.#onParent.orientation)) < 1 - ROUNDING;
    return (
      turned || vec3.distance(position, this.#onParent.position) > ROUNDING * (1 + vec3.length(this.#seen.position))
    );
  }

  #findOnParent(out: Pose): Pose {
    const { node } = this.parent;
    return node ? relativePose(out, this.graph.getPose(parentPose, node), this.#seen) : copyPose(out, this.#seen);
  }
}
