import { createThrowTracker, type InputFrame, type Release, type Rig } from 'handfeel';
import { Box3, MathUtils, Matrix4, Quaternion, Vector3 } from 'three';
import { flightTime, pointOn } from '../../common/ballistics.js';
import { SIDES } from '../../common/sides.js';
import type { View } from '../../stage/scene.js';

/** Where someone else's hands are put: ahead of the player, past any table. */
const SPOT = new Vector3(0, 1.3, -2);
/** Hands at a usual height above the floor keep it. */
const USUAL_HEIGHT = { min: 0.6, max: 2.2 };
/** How many metres of each flight the view takes in. */
const IN_VIEW = 3;
const FIELD_DEGREES = 50;
/** The share of the picture that all that may fill, and the least distance in metres. */
const FILLED = 0.85;
const NEAREST = 2;
/** The way from the throws to the camera: far enough round that no table is in between. */
const OUTLOOK = new Vector3(-1, 0.5, 0.7);

/** The throws in some frames, with default settings. */
export function findThrows(frames: readonly InputFrame[]): Release[] {
  const throws: Release[] = [];
  const trackers = SIDES.map((hand) => createThrowTracker({ hand }));
  for (const tracker of trackers) tracker.on('release', (release) => release.kind === 'throw' && throws.push(release));
  for (const frame of frames) for (const tracker of trackers) tracker.update(frame);
  return throws;
}

function matrixOf(rig: Rig | undefined): Matrix4 {
  if (!rig) return new Matrix4();
  const size = new Vector3().setScalar(rig.scale ?? 1);
  return new Matrix4().compose(new Vector3(...rig.position), new Quaternion(...rig.orientation).normalize(), size);
}

function rigOf(matrix: Matrix4): Rig {
  const [position, orientation, size] = [new Vector3(), new Quaternion(), new Vector3()];
  matrix.decompose(position, orientation, size);
  return { position: position.toArray(), orientation: orientation.toArray(), scale: size.x };
}

/** Where the action is: the throws, or with none, the hands now and then. */
function spotsOf(frames: readonly InputFrame[], throws: Release[]): Vector3[] {
  if (throws.length > 0) return throws.map(({ position }) => new Vector3(...position));
  return frames
    .filter((_, index) => index % 30 === 0)
    .flatMap((frame) =>
      SIDES.flatMap((side) =>
        frame[side] ? new Vector3(...frame[side].position).applyMatrix4(matrixOf(frame.rig)) : [],
      ),
    )
    .filter((spot) => Number.isFinite(spot.lengthSq()));
}

/** Axis by axis, so that one wild position does not move it. */
function medianOf(points: Vector3[]): Vector3 {
  const middle = (axis: number) =>
    points.map((point) => point.getComponent(axis)).sort((a, b) => a - b)[points.length >> 1];
  return points.length > 0 ? new Vector3(middle(0), middle(1), middle(2)) : SPOT.clone();
}

/** The same frames under another rig: life-sized, in front of the player, and throwing on the whole toward -Z. */
export function bringHere<Frame extends InputFrame>(frames: readonly Frame[]): Frame[] {
  const throws = findThrows(frames);
  const middle = medianOf(spotsOf(frames, throws));
  const heading = throws.reduce((sum, { velocity }) => sum.add(new Vector3(...velocity)), new Vector3());
  const size =
    frames.map(({ rig }) => rig?.scale).find((scale) => scale !== undefined && scale > 0 && scale < Infinity) ?? 1;
  const height = middle.y / size;
  const move = new Matrix4()
    .makeTranslation(SPOT.x, height > USUAL_HEIGHT.min && height < USUAL_HEIGHT.max ? height : SPOT.y, SPOT.z)
    .multiply(new Matrix4().makeRotationY(throws.length > 0 ? Math.atan2(heading.x, -heading.z) : 0))
    .scale(new Vector3().setScalar(1 / size))
    .multiply(new Matrix4().makeTranslation(middle.negate()));
  const plain = rigOf(move);
  return frames.map((frame) => ({ ...frame, rig: frame.rig ? rigOf(matrixOf(frame.rig).premultiply(move)) : plain }));
}

/** A view from behind and to the side that takes in the hands and the start of every flight. */
export function viewOf(frames: readonly InputFrame[], throws: Release[], gravity: number): View {
  const spots = spotsOf(frames, throws);
  const middle = medianOf(spots);
  const flights = throws.flatMap(({ position, velocity }) => {
    const arc = { position, velocity, gravity };
    return Array.from({ length: 9 }, (_, eighth) => pointOn(arc, (flightTime(arc) * eighth) / 8));
  });
  const points = [middle, ...spots, ...flights].map((point) =>
    point.clone().sub(middle).clampLength(0, IN_VIEW).add(middle),
  );
  const center = new Box3().setFromPoints(points).getCenter(new Vector3());
  const toView = new Matrix4().lookAt(OUTLOOK, new Vector3(), new Vector3(0, 1, 0)).invert();
  const slope = FILLED * Math.tan(MathUtils.degToRad(FIELD_DEGREES / 2));
  const distance = points.reduce((most, point) => {
    const { x, y, z } = point.sub(center).applyMatrix4(toView);
    return Math.max(most, z + Math.max(Math.abs(x), Math.abs(y)) / slope);
  }, NEAREST);
  const position = OUTLOOK.clone().setLength(distance).add(center);
  return { position: position.toArray(), target: center.toArray(), fov: FIELD_DEGREES, across: FIELD_DEGREES };
}
