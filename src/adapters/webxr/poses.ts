import { quat, vec3 } from 'gl-matrix';
import { createQuat, type Pose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';

const JOINTS = 25;
// In metres, until the runtime gives a joint's own.
const USUAL_RADIUS = 0.008;

/** The part of the Hand Input module that WebXR's types leave out. */
interface JointFrame {
  fillPoses(spaces: XRSpace[], base: XRSpace, matrices: Float32Array): boolean;
  fillJointRadii(spaces: XRSpace[], radii: Float32Array): boolean;
}

/** Copies a pose, and says whether there was a usable one. */
export function readPose(out: Pose, pose: XRPose | null | undefined): boolean {
  if (!pose) return false;
  const { position: p, orientation: q } = pose.transform;
  vec3.set(out.position, p.x, p.y, p.z);
  quat.set(out.orientation, q.x, q.y, q.z, q.w);
  return isPose(out);
}

export interface JointReader {
  readonly positions: number[];
  readonly orientations: number[];
  readonly radii: number[];
  /** Says whether the hand is tracked. */
  read(frame: XRFrame, base: XRSpace): boolean;
}

export function createJointReader(hand: XRHand): JointReader {
  const spaces = [...hand.values()];
  const matrices = new Float32Array(16 * JOINTS);
  const axes = new Float64Array(9);
  const sizes = new Float32Array(JOINTS);
  const turn = createQuat();
  const positions = Array.from({ length: 3 * JOINTS }, () => 0);
  const orientations = Array.from({ length: 4 * JOINTS }, () => 0);
  const radii = Array.from({ length: JOINTS }, () => USUAL_RADIUS);
  return {
    positions,
    orientations,
    radii,
    read(frame, base) {
      const joints = frame as unknown as JointFrame;
      if (spaces.length !== JOINTS || !joints.fillPoses(spaces, base, matrices)) return false;
      joints.fillJointRadii(spaces, sizes);
      for (let joint = 0; joint < JOINTS; joint++) {
        for (let i = 0; i < 9; i++) axes[i] = matrices[16 * joint + i + Math.floor(i / 3)];
        quat.fromMat3(turn, axes);
        for (let i = 0; i < 3; i++) positions[3 * joint + i] = matrices[16 * joint + 12 + i];
        for (let i = 0; i < 4; i++) orientations[4 * joint + i] = turn[i];
        if (sizes[joint] > 0) radii[joint] = sizes[joint];
      }
      return true;
    },
  };
}
