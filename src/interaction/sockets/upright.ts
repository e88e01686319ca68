import { createVec3, IDENTITY, type Pose } from '../../math/pose.js';
import type { SceneGraph } from '../mounting.js';

const OVERTURNED: Pose = { position: [0, 0, 0], orientation: [1, 0, 0, 0] };

const mirror = /* @__PURE__ */ createVec3();

/** The pose in a socket at which a node looks upright. Babylon.js reads a part of a mirrored model as upside down. */
export function uprightPoseOf<Node>(graph: SceneGraph<Node> | undefined, node: Node | undefined): Pose {
  return node && graph?.getMirror?.(mirror, node)[1] === -1 ? OVERTURNED : IDENTITY;
}
