import { createWarn, type Warn } from '../../errors/warn.js';
import { rightHandedPositions } from '../../interaction/grips/right-handed.js';
import type { GripPoint } from '../../interaction/handles.js';
import type { InteractionOptions } from '../../interaction/interaction-api.js';
import { clonePose, type Pose, type Vec3 } from '../../math/pose.js';
import { isPose, isQuat, isVec3 } from '../../math/valid.js';
import { checkShape } from '../../shape/check.js';
import { origins } from '../../throwing/reestimate.js';
import type { Release } from '../../throwing/release.js';
import { type GripNode, isGripNode } from '../scene/grip-nodes.js';
import type { SceneHands } from '../scene/scene-hands-api.js';
import { flipPose, flipShape, flipSpin, flipVec3 } from './handedness.js';

/** A mirrored copy of a vector or pose. Anything else goes on as it is, for the core to refuse in its own words. */
export function mirrored<Value>(value: Value): Value {
  if (isVec3(value)) return flipVec3([...value] as Vec3) as Value;
  return isPose(value) ? (flipPose(clonePose(value)) as Value) : value;
}

const mirroredSpin = <Spin>(spin: Spin): Spin => (isVec3(spin) || isQuat(spin) ? (flipSpin([...spin]) as Spin) : spin);

function mirroredGrip(point: GripPoint | GripNode, warn: Warn): GripPoint | GripNode {
  if (isGripNode(point)) return point;
  const { position, orientation, end } = { ...point };
  if (rightHandedPositions.has(position)) {
    warn(
      'a grip from captureGrip, parseGrips or grabbable.gripPoints is right-handed, so this left-handed scene mirrors it. ' +
        'Assign it to grabbable.gripPoints instead',
    );
  }
  return { ...point, position: mirrored(position), orientation: mirroredSpin(orientation), end: mirrored(end) };
}

const mirroredFlight = (release: Release): Pick<Release, 'position' | 'velocity' | 'angularVelocity'> => ({
  position: mirrored(release.position),
  velocity: mirrored(release.velocity),
  angularVelocity: mirroredSpin(release.angularVelocity),
});

function mirroredRelease(release: Release): Release {
  const { samples, fit } = release.trace;
  const trace = {
    samples: samples.map((each) => ({ ...each, position: mirrored(each.position), velocity: mirrored(each.velocity) })),
    fit: fit.map((each) => ({ ...each, position: mirrored(each.position) })),
  };
  // So that `reestimate` knows the copy, and answers in the scene's coordinates.
  const origin = origins.get(release.trace);
  if (origin) origins.set(trace, [origin[0], origin[1], mirroredRelease]);
  return { ...release, ...mirroredFlight(release), trace };
}

export function mirrorOptions<Options extends Pick<InteractionOptions, 'bounds' | 'gravity'>>(
  options: Options,
): Options {
  const { bounds, gravity } = options;
  const corner = (own: Vec3, other: Vec3): Vec3 => (isVec3(own) && isVec3(other) ? [own[0], own[1], -other[2]] : own);
  return {
    ...options,
    gravity: mirrored(gravity),
    bounds: bounds && { min: corner(bounds.min, bounds.max), max: corner(bounds.max, bounds.min) },
  };
}

/** Makes all that is passed to `hands`, and heard from them, left-handed. */
export function mirrorHands<SceneObject, Body>(hands: SceneHands<SceneObject, Body>): void {
  const { add, setGripPoints, addSocket, addTarget, on } = hands;
  const warn = createWarn();
  const mirrorGrip = (point: GripPoint | GripNode) => mirroredGrip(point, warn);
  hands.add = (object, options = {}) =>
    add(object, {
      ...options,
      shape: options.shape && flipShape(checkShape(options.shape)),
      gripPoints: options.gripPoints?.map(mirrorGrip),
    });
  hands.setGripPoints = (object, grips) => setGripPoints(object, Array.isArray(grips) ? grips.map(mirrorGrip) : grips);
  hands.addSocket = (options) => {
    const socket = addSocket({ ...options, pose: mirrored(options?.pose) });
    const { getPose, setPose } = socket;
    return Object.assign(socket, {
      getPose: (out: Pose) => flipPose(getPose(out)),
      setPose: (pose: Pose) => setPose(mirrored(pose)),
    });
  };
  hands.addTarget = (options) => {
    const target = addTarget({
      ...options,
      position: mirrored(options?.position),
      velocity: mirrored(options?.velocity),
    });
    return { ...target, move: (position, velocity) => target.move(mirrored(position), mirrored(velocity)) };
  };
  hands.on = (name, listener) => {
    if (name === 'rigmove' && typeof listener === 'function') {
      return on('rigmove', ({ offset, position, fling, ...rest }) =>
        listener({ ...rest, offset: mirrored(offset), position: mirrored(position), fling: mirrored(fling) } as never),
      );
    }
    if ((name !== 'release' && name !== 'beforerelease') || typeof listener !== 'function') return on(name, listener);
    return on(name as 'release', (release) => {
      const shown = mirroredRelease(release);
      listener(shown as never);
      if (name === 'beforerelease') Object.assign(release, mirroredFlight(shown));
    });
  };
}
