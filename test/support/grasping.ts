// A standing player takes one thing in one hand. The grasp sheet draws these, and the tests measure them.
import {
  createHandModel,
  createInteraction,
  type GripPoint,
  type HandInput,
  modelOf,
  type Pose,
  type Shape,
  type Side,
  type Vec3,
} from 'handfeel';
import { Euler, Quaternion, Vector3 } from 'three';

export const HEAD: Pose = { position: [0, 1.6, 0], orientation: [0, 0, 0, 1] };

/** A right hand's grip: its pitch, then its roll toward palm down, then its yaw to the left, in degrees. */
export const APPROACHES = {
  upright: [45, 0, 0],
  handshake: [80, 0, 15],
  'palm down': [70, 80, 10],
  'from above': [20, 60, 0],
  'from the side': [75, 20, 60],
  'palm up': [80, -70, 10],
} satisfies Record<string, Vec3>;

/** The curls of a bare hand, from the thumb to the little finger. */
const CURLS = { fist: [0.9, 0.9, 0.9, 0.9, 0.9], pinch: [0.8, 0.6, 0.15, 0.1, 0.1] };

export type Approach = keyof typeof APPROACHES;
export type Device = 'controller' | keyof typeof CURLS;

export interface Thing {
  shape: Shape;
  gripPoints?: GripPoint[];
  /** Where a right hand comes to it, in its own frame. Default: its origin. */
  at?: Vec3;
}

function inputOf(device: Device, side: Side, grip: Pose, closure: number): HandInput {
  if (device === 'controller') return { ...grip, squeeze: closure };
  const double = createHandModel(side);
  double.update(1, grip);
  for (const [f, finger] of Object.values(double.fingers).entries()) finger.curl = closure * CURLS[device][f];
  return { ...grip, source: 'hand', joints: double.getJoints([]) };
}

/** Returns the drawn hand and the thing's pose once both have settled. The thing starts unturned. */
export function take({ shape, gripPoints, at = [0, 0, 0] }: Thing, side: Side, device: Device, approach: Approach) {
  const sign = side === 'left' ? -1 : 1;
  const [pitch, roll, yaw] = APPROACHES[approach].map((degrees) => (degrees * Math.PI) / 180);
  const orientation = new Quaternion()
    .setFromEuler(new Euler(pitch - Math.PI / 2, sign * yaw, sign * roll, 'YXZ'))
    .multiply(new Quaternion().setFromAxisAngle(new Vector3(1, 0, 0), Math.PI / 2))
    .toArray();
  const grip: Pose = { position: [sign * 0.18, 1.2, -0.4], orientation };
  const position = new Vector3(...grip.position).sub(new Vector3(sign * at[0], at[1], at[2])).toArray();

  const interaction = createInteraction({ settings: { reach: 0.15 } });
  const object = interaction.add({ shape, gripPoints, pose: { position, orientation: [0, 0, 0, 1] } });
  const model = modelOf(interaction.player[side]);
  const [open, closed] = [0, 1].map((closure) => inputOf(device, side, grip, closure));
  for (let frame = 0; frame < 120; frame++) {
    interaction.update({ time: frame / 90, head: HEAD, [side]: frame < 10 ? open : closed });
    model.getJoints([]);
  }
  if (object.heldBy.length === 0) throw new Error(`The ${side} ${device} took nothing.`);
  return { model, grip, pose: object.getPose({ position: [0, 0, 0], orientation: [0, 0, 0, 1] }) };
}
