import type { FingerName, FingerPose, GripPoint, Pose, Quat, Side, Vec3 } from 'handfeel';
import { MathUtils } from 'three';

export const FINGERS: readonly FingerName[] = ['thumb', 'index', 'middle', 'ring', 'little'];

/** To a tenth of a millimetre. Adding 0 turns -0 into 0. */
export const rounded = <List extends number[]>(list: List): List =>
  list.map((value) => Math.round(value * 1e4) / 1e4 + 0) as List;

export const mirrorTurn = ([x, y, z, w]: Quat): Quat => rounded([x, -y, -z, w]);
const mirrorPoint = ([x, y, z]: Vec3): Vec3 => rounded([-x, y, z]);

/** The same grip for the other hand, across the model's YZ plane. */
export const mirrored = (grip: GripPoint): GripPoint => ({
  ...grip,
  position: mirrorPoint(grip.position),
  orientation: grip.orientation && mirrorTurn(grip.orientation),
  end: grip.end && mirrorPoint(grip.end),
});

/** The hand whose pose a grip's numbers give. */
export const sideOf = (grip: GripPoint): Side => grip.hand ?? 'right';

/** Where this hand goes. A grip with no orientation is shown with an upright fist. */
export function poseFor(grip: GripPoint, side: Side): Pose {
  const { position, orientation } = side === sideOf(grip) ? grip : mirrored(grip);
  return { position, orientation: orientation ?? [Math.SQRT1_2, 0, 0, Math.SQRT1_2] };
}

export function scaled(grip: GripPoint, factor: number): GripPoint {
  const scale = (point: Vec3) => rounded(point.map((value) => value * factor) as Vec3);
  return { ...grip, position: scale(grip.position), end: grip.end && scale(grip.end) };
}

/** A finger's three curls. One that the pose leaves out closes with the device. */
export function curlsOf(fingers: FingerPose, finger: FingerName): Vec3 {
  const given = fingers[finger] ?? 1;
  return typeof given === 'number' ? [given, given, given] : given;
}

/** Curls one bone of a finger further, or with no `bone` all three. */
export function curledBy(fingers: FingerPose, finger: FingerName, amount: number, bone?: number): FingerPose {
  const curls = curlsOf(fingers, finger).map((curl, b) =>
    MathUtils.clamp(curl + (b === (bone ?? b) ? amount : 0), 0, 1),
  );
  return { ...fingers, [finger]: rounded(curls) };
}
