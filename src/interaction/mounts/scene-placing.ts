import { quat, vec3 } from 'gl-matrix';
import { copyPose, createPose, createVec3, type Pose, relativePose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { SceneGraph } from '../mounting.js';
import type { ParentFrame } from './parent-frame.js';

// Babylon's matrices are 32-bit, so a pose that is read back is off by up to this much for each metre from the origin.
const ROUNDING = 1e-5;

const pose = /* @__PURE__ */ createPose();
const parentPose = /* @__PURE__ */ createPose();

/** Tells the app's own moves of a mounted scene object from those of its parent and its mount. */
export class ScenePlacing {
  readonly #drawn = createPose();
  readonly #parentScale = createVec3();

  constructor(
    private readonly graph: SceneGraph,
    private readonly object: object,
    private readonly parent: ParentFrame,
  ) {
    this.note();
  }

  /** Takes the object to be where it belongs. */
  note(): void {
    copyPose(this.#drawn, this.#onParent());
    vec3.copy(this.#parentScale, this.parent.scale);
  }

  /** Whether it has left the place on its parent where it was last noted. */
  get moved(): boolean {
    const { position, orientation } = this.#onParent();
    if (!isPose(pose) || !vec3.equals(this.#parentScale, this.parent.scale)) return false;
    const rounding = ROUNDING * (1 + vec3.length(parentPose.position));
    const turned = Math.abs(quat.dot(orientation, this.#drawn.orientation)) < 1 - ROUNDING;
    return turned || vec3.distance(position, this.#drawn.position) > rounding;
  }

  #onParent(): Pose {
    const { node } = this.parent;
    this.graph.getPose(pose, this.object);
    return node ? relativePose(pose, this.graph.getPose(parentPose, node), pose) : pose;
  }
}
