import { quat, vec3 } from 'gl-matrix';
import { type HandInput, modelOf, type Pose, type Quat, type Side, type Vec3 } from 'handfeel';
import { BUILDS, buildHand } from '../hand/built-hands.js';
import { type BodyOptions, box, createScene, type Engine, type SceneOptions } from '../support/worlds.js';
import { at, smooth, turn } from './support.js';

export interface Setup extends SceneOptions {
  side?: Side;
  /** A tracked hand with joints, in place of a controller. */
  bare?: boolean;
  /** Whether nobody asks for the hand's model. */
  modelless?: boolean;
}

export const TABLE_TOP = 0.8;

export const table = (thickness = 0.4, mesh = false): BodyOptions => ({
  shape: box(2, thickness, 2),
  type: 'fixed',
  position: [0, TABLE_TOP - thickness / 2, 0],
  mesh,
});

const multiply = (a: Quat, b: Quat) => quat.multiply([0, 0, 0, 1], a, b) as Quat;
// The wrist of a right hand in its grip's frame.
const WRIST: Pose = { position: [0.036, 0.0632, 0.019], orientation: [-0.43046, -0.43046, -0.56099, 0.56099] };
const mirror = ([x, y, z, w]: Quat): Quat => [x, -y, -z, w];

/** A scene with solid hands, in which one hand is turned by its wrist: unturned, it faces down and points along -Z. */
export function createSolidScene(engine: Engine, { side = 'right', bare, modelless, ...options }: Setup = {}) {
  const scene = createScene(engine, { ...options, settings: { solidHands: true, ...options.settings } });
  const input: HandInput = scene.hand;
  Object.assign(scene.frame, { right: undefined, [side]: input });
  const hand = scene.interaction.player[side];
  if (!modelless) modelOf(hand);
  const sign = side === 'left' ? -1 : 1;
  const inGrip = side === 'left' ? mirror(WRIST.orientation) : WRIST.orientation;
  const fingers = { bends: [5, 8, 5] };
  const { update } = scene.interaction;
  scene.interaction.update = (frame) => {
    if (bare) {
      const points = buildHand(BUILDS.flat, side, Array(4).fill(fingers.bends), 'out');
      input.source = 'hand';
      input.joints = Array.from({ length: 25 }, (_, j) => {
        const point = vec3.transformQuat([0, 0, 0], points.slice(3 * j, 3 * j + 3) as Vec3, inGrip);
        vec3.add(point, point, [sign * WRIST.position[0], WRIST.position[1], WRIST.position[2]]);
        return [...vec3.add(point, vec3.transformQuat(point, point, input.orientation), input.position)];
      }).flat();
    }
    update(frame);
  };

  /** Pitches the fingers down and rolls the palm, in radians. */
  function aim(pitch: number, roll = 0): void {
    const wrist = multiply(turn([1, 0, 0], -pitch), turn([0, 0, 1], sign * roll));
    input.orientation = quat.normalize(
      [0, 0, 0, 1],
      multiply(wrist, quat.conjugate([0, 0, 0, 1], inGrip) as Quat),
    ) as Quat;
  }
  aim(0);

  const drawn = () => hand.getPose(at(0, 0, 0)).position;

  /** The middle and the radius of each joint. */
  function joints() {
    const radii: number[] = [];
    const positions = modelOf(hand).getJoints([], undefined, radii);
    return radii.map((radius, j) => ({ center: positions.slice(3 * j, 3 * j + 3) as Vec3, radius }));
  }

  /** The least of a distance from a surface, over the skin of all joints. */
  const gapTo = (distance: (point: Vec3) => number) =>
    Math.min(...joints().map(({ center, radius }) => distance(center) - radius));

  function go(to: Vec3, seconds: number, look?: () => void): void {
    const from: Vec3 = [...input.position];
    scene.run(seconds, (time) => vec3.lerp(input.position, from, to, smooth(time / seconds)), look);
  }

  return { ...scene, input, handle: hand, fingers, aim, drawn, joints, gapTo, go };
}

export type SolidScene = ReturnType<typeof createSolidScene>;

export const overTable = (point: Vec3) => point[1] - TABLE_TOP;

/** Watches the frames for the least gap, and for the longest move of any joint from one frame to the next. */
export function watch(scene: SolidScene, distance: (point: Vec3) => number = overTable) {
  let before = scene.joints();
  const seen = {
    gap: Number.POSITIVE_INFINITY,
    step: 0,
    look() {
      const now = scene.joints();
      seen.gap = Math.min(seen.gap, scene.gapTo(distance));
      seen.step = Math.max(seen.step, ...now.map(({ center }, j) => vec3.distance(center, before[j].center)));
      before = now;
    },
  };
  return seen;
}
