import { createHandModel, type HandInput, type Pose, type Side, type Vec3 } from 'handfeel';
import { Euler, Matrix4, Quaternion, Vector3 } from 'three';

export const headAt = (position: Vec3, yaw = 0, pitch = 0, roll = 0): Pose => ({
  position,
  orientation: new Quaternion().setFromEuler(new Euler(pitch, yaw, roll, 'YXZ')).toArray(),
});

/** A controller that puts the wrist at a place, with the fingers and the palm facing given ways. Mirrored for the left. */
export function handAt(side: Side, wrist: Vec3, fingers: Vec3, palm: Vec3, squeeze = 0): HandInput {
  const sided = ([x, y, z]: Vec3) => new Vector3(side === 'left' ? -x : x, y, z);
  const model = createHandModel(side);
  model.update(0, { position: [0, 0, 0], orientation: [0, 0, 0, 1] });
  const inGrip = model.getWrist(headAt([0, 0, 0]));
  const turn = new Quaternion()
    .setFromRotationMatrix(new Matrix4().lookAt(new Vector3(), sided(fingers), sided(palm).negate()))
    .multiply(new Quaternion(...inGrip.orientation).invert());
  const position = sided(wrist).sub(new Vector3(...inGrip.position).applyQuaternion(turn));
  return { position: position.toArray(), orientation: turn.toArray(), squeeze };
}

const both = (wrist: Vec3, fingers: Vec3, palm: Vec3, squeeze = 0) => ({
  head: headAt([0, 1.6, 0]),
  left: handAt('left', wrist, fingers, palm, squeeze),
  right: handAt('right', wrist, fingers, palm, squeeze),
});

/** Whole poses of a player whose eyes are 1.6 m up when standing. */
export const POSES = {
  ready: both([0.2, 1.15, -0.2], [0, 0.1, -1], [-1, 0, 0], 1),
  'palms up': both([0.2, 1.2, -0.22], [0, 0.1, -1], [0, 1, 0]),
  'palms down': both([0.2, 1.3, -0.28], [0, 0, -1], [0, -1, 0]),
  'at the sides': both([0.26, 0.95, 0.08], [0, -1, -0.1], [-1, 0, 0]),
  'out wide': both([0.62, 1.38, 0.05], [1, 0, 0], [0, -1, 0]),
  overhead: both([0.22, 1.84, 0.05], [0, 1, 0], [0, 0, -1]),
  crossed: {
    ...both([-0.08, 1.33, -0.1], [-1, 0.6, 0.2], [0, 0, 1]),
    left: handAt('left', [-0.08, 1.25, -0.16], [-1, 0.3, 0.2], [0, 0, 1]),
  },
  'behind the back': both([0.1, 1.05, 0.3], [-1, -0.5, 0], [0, 0, 1]),
  'behind the head': both([0.13, 1.62, 0.24], [-1, 0, 0.2], [0, 0, -1]),
  'looking aside': {
    ...both([0.15, 1.4, -0.15], [-0.2, 1, -0.3], [-1, 0, 0.5], 1),
    head: headAt([0, 1.6, 0], 1, -0.4, 0.1),
  },
  // Beyond the reach of an arm alone.
  reaching: {
    ...both([0.2, 1.15, -0.1], [0, 0, -1], [-1, 0, 0]),
    right: handAt('right', [0.15, 1.4, -0.47], [0, 0, -1], [-1, 0, 0]),
  },
  crouching: { ...both([0.22, 0.65, -0.15], [0, -0.5, -1], [0, -1, 0]), head: headAt([0, 1.05, 0], 0, -0.5) },
};
