// A WebXR runtime in a few lines, for what IWER cannot show: lost poses, cancelled presses, other devices and clocks.
import { mat4, quat, vec3 } from 'gl-matrix';
import type { Pose, Quat, Vec3 } from 'handfeel';
import { createSet, type SetOptions } from '../three/set.js';

export const pose = (position: Vec3, orientation: Quat = [0, 0, 0, 1]): Pose => ({ position, orientation });
export const yaw = (degrees: number) => quat.fromEuler([0, 0, 0, 1], 0, degrees, 0) as Quat;
const matrixOf = ({ position, orientation }: Pose) => mat4.fromRotationTranslation([], orientation, position);

/** `pose` is in the room, and null while tracking is lost. `extra` joins each XRPose. */
export class Space extends EventTarget {
  extra = {};
  constructor(public pose: Pose | null) {
    super();
  }
}

export function createSource(handedness: XRHandedness, at: Vec3, profiles = ['meta-quest-touch-plus'], buttons = 7) {
  const gamepad = { buttons: Array.from({ length: buttons }, () => ({ value: 0, pressed: false, touched: false })) };
  return {
    handedness,
    profiles,
    targetRayMode: 'tracked-pointer',
    gripSpace: new Space(pose(at)),
    targetRaySpace: new Space(pose(at)),
    gamepad: gamepad as typeof gamepad | undefined,
    hand: undefined as Map<number, Space> | undefined,
    press: (value: number, button = 0) => Object.assign(gamepad.buttons[button], { value, pressed: value > 0 }),
  };
}
export type Source = ReturnType<typeof createSource>;

export const createTransientPointer = (handedness: XRHandedness, at: Vec3): Source => ({
  ...createSource(handedness, at, []),
  targetRayMode: 'transient-pointer',
  gamepad: undefined,
});

/** Gives a source these joints, or with none loses them. */
export function showJoints(source: Source, joints?: number[]): Source {
  source.hand ??= new Map(Array.from({ length: 25 }, (_, joint) => [joint, new Space(null)]));
  for (const [joint, space] of source.hand)
    space.pose = joints ? pose(joints.slice(3 * joint, 3 * joint + 3) as Vec3) : null;
  return source;
}

/** Joints alone, with no gamepad and no events, as on Vision Pro. */
export const createBareHand = (handedness: XRHandedness, joints: number[]): Source =>
  showJoints({ ...createSource(handedness, [0, 0, 0], ['generic-hand']), gamepad: undefined }, joints);

const between = (space: Space, base: Space) =>
  space.pose && mat4.multiply([], mat4.invert([], matrixOf(base.pose as Pose)) as mat4, matrixOf(space.pose));

function getPose(space: Space, base: Space) {
  const matrix = between(space, base);
  if (!matrix) return null;
  const [x, y, z] = mat4.getTranslation([], matrix);
  const q = mat4.getRotation([], matrix);
  const transform = { position: { x, y, z }, orientation: { x: q[0], y: q[1], z: q[2], w: q[3] } };
  return { transform, emulatedPosition: false, ...space.extra };
}

export function createRuntime(...inputSources: Source[]) {
  const session = Object.assign(new EventTarget(), { inputSources, visibilityState: 'visible' });
  const head = new Space(pose([0, 1.6, 0]));
  const frameWith = (extra = {}) =>
    ({
      session,
      getPose: (space: Space, base: Space) => (session.visibilityState === 'visible' ? getPose(space, base) : null),
      getViewerPose: (base: Space) => getPose(head, base),
      fillPoses(spaces: Space[], base: Space, out: Float32Array) {
        for (const [i, space] of spaces.entries()) out.set(between(space, base) ?? Array(16).fill(NaN), 16 * i);
        return spaces.every((space) => space.pose);
      },
      fillJointRadii: (_: Space[], out: Float32Array) => !!out.fill(0.01),
      ...extra,
    }) as unknown as XRFrame;
  return {
    session,
    floor: new Space(pose([0, 0, 0])) as Space & XRReferenceSpace,
    frameWith,
    send(inputSource: Source, ...names: string[]) {
      for (const name of names) session.dispatchEvent(Object.assign(new Event(name), { inputSource }));
    },
    setVisibility(state: XRVisibilityState) {
      session.visibilityState = state;
      session.dispatchEvent(new Event('visibilitychange'));
    },
  };
}

/** A scene in a session of that runtime, at 90 Hz. */
export function enter(sources: Source[], options?: SetOptions) {
  const set = createSet(options);
  const clock = { time: 1000 };
  const play = {
    ...set,
    ...createRuntime(...sources),
    clock,
    run(seconds: number, each?: () => void) {
      for (let frame = 0; frame < Math.max(1, Math.round(seconds * 90)); frame++) {
        each?.();
        clock.time += 1000 / 90;
        set.tick(clock.time, play.frameWith());
      }
    },
    move({ gripSpace }: Source, velocity: Vec3, seconds: number) {
      const { position } = gripSpace.pose as Pose;
      play.run(seconds, () => vec3.scaleAndAdd(position, position, velocity, 1 / 90));
    },
    /** Puts a ball at the source, and closes on it. */
    hold(source: Source) {
      const ball = set.addBall([...(source.gripSpace.pose as Pose).position]);
      play.run(0.1);
      source.press(1);
      play.run(0.2);
      return ball;
    },
  };
  set.renderer.xr.space = play.floor;
  return play;
}
