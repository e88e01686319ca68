import { vec3 } from 'gl-matrix';
import { createHandModel, type Quat, type Side, type Vec3 } from 'handfeel';

export interface HandOptions {
  side?: Side;
  curl?: number;
  /** The wrist in the sensor's frame, in millimetres. The hand is palm down, with its fingers toward -Z. */
  at?: Vec3;
  /** `old` mirrors a left hand's bases. `early` also has no bases, carpals, bone tips, wrist or elbow. */
  service?: 'bridge' | 'old' | 'early';
}

/** The default hand model as a sensor would report it, and the joints that it was made from, in metres. */
export function leapHand({ side = 'right', curl = 0, at = [0, 200, 0], service = 'bridge' }: HandOptions = {}) {
  const model = createHandModel(side);
  model.curl = curl;
  const turns: number[] = [];
  const flat = model.getJoints([], turns);
  const turnOf = (joint: number) => turns.slice(4 * joint, 4 * joint + 4) as Quat;
  const [x, y, z, w] = turnOf(0);
  const fromWrist = (vector: ArrayLike<number>) =>
    vec3.transformQuat([0, 0, 0], vector as Vec3, [-x, -y, -z, w]) as Vec3;
  const points = Array.from({ length: 25 }, (_, joint) =>
    fromWrist([0, 1, 2].map((axis) => flat[3 * joint + axis] - flat[axis])).map(
      (metres, axis) => metres * 1000 + at[axis],
    ),
  );
  const mirror = side === 'left' && service === 'old' ? -1 : 1;
  const axes: Vec3[] = [
    [mirror, 0, 0],
    [0, 1, 0],
    [0, 0, 1],
  ];
  const basisOf = (joint: number) => axes.map((axis) => fromWrist(vec3.transformQuat([0, 0, 0], axis, turnOf(joint))));
  const later = (fields: object) => (service === 'early' ? {} : fields);

  const id = side === 'left' ? 7 : 8;
  const pointables = [0, 1, 2, 3, 4].map((type) => {
    const joints = type === 0 ? [1, 1, 2, 3, 4] : [0, 1, 2, 3, 4].map((step) => 5 * type + step);
    const [carpPosition, mcpPosition, pipPosition, dipPosition, tipPosition] = joints.map((joint) => points[joint]);
    const bones = { carpPosition, btipPosition: tipPosition, bases: joints.slice(0, 4).map(basisOf) };
    return {
      id: id * 10 + type,
      handId: id,
      type,
      mcpPosition,
      pipPosition,
      dipPosition,
      tipPosition,
      ...later(bones),
    };
  });
  const arm = { wrist: at, elbow: [at[0], at[1], at[2] + 250], armBasis: axes };
  const palm = { palmPosition: [at[0], at[1], at[2] - 65], palmNormal: [0, -1, 0], direction: [0, 0, -1] };
  return {
    hand: { id, type: side, confidence: 1, ...palm, ...later(arm) },
    pointables: pointables.toReversed(),
    joints: points.flat().map((millimetres) => millimetres / 1000),
    bases: points.map((_, joint) => basisOf(joint)),
  };
}

/** A frame at `seconds` on the sensor's clock. */
export function leapFrame(seconds: number, ...hands: ReturnType<typeof leapHand>[]) {
  return {
    timestamp: 5e9 + seconds * 1e6,
    hands: hands.map(({ hand }) => hand),
    pointables: hands.flatMap(({ pointables }) => pointables),
  };
}

/** A second of a hand that moves right at 0.3 m/s, closing at 0.2 s and opening at 0.7 s. */
export const generatedGrab = (options?: HandOptions) =>
  Array.from({ length: 110 }, (_, index) => {
    const seconds = index / 110;
    const curl = Math.min(1, Math.max(0, Math.min(seconds - 0.2, 0.8 - seconds) * 10));
    return leapFrame(seconds, leapHand({ ...options, curl, at: [300 * seconds, 200, 0] }));
  });
