import { quat } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import type { Grabbable, GripPoint } from '../../interaction/handles.js';
import { createPose, createVec3, type Pose, relativePose } from '../../math/pose.js';
import type { SceneEngine } from './engine.js';

/** A grip point that is a node of the model: the node's origin and axes are those of the right hand's grip. */
export interface GripNode<SceneObject = object> extends Omit<GripPoint, 'position' | 'orientation' | 'end'> {
  /** The node, or its name. */
  node: SceneObject | string;
  /** Makes it a line, from `node` to this one. */
  endNode?: SceneObject | string;
  /** False uses only the node's place, as in a grip point with no orientation. Default true. */
  oriented?: boolean;
}

export type SceneGrips = readonly (GripPoint | GripNode)[];

export const isGripNode = (grip: GripPoint | GripNode): grip is GripNode => 'node' in Object(grip);

function poseOn<SceneObject>(engine: SceneEngine<SceneObject>, object: SceneObject, given: unknown): Pose {
  const node = typeof given === 'string' ? engine.findPart?.(object, given) : (given as SceneObject);
  if (!node) refuse(`there is no node ${JSON.stringify(given)} for a grip. Check its name, and that it has loaded`);
  const pose = engine.getPose(createPose(), node);
  // Under the mirrored root of a glTF file in a left-handed scene, a node is read as half a turn about its X.
  const mirror = engine.getMirror?.(createVec3(), node);
  if (mirror && mirror[1] < 0 && mirror[2] < 0) quat.rotateX(pose.orientation, pose.orientation, Math.PI);
  return relativePose(pose, engine.getPose(createPose(), object), pose);
}

/** The grips with each node as the grip point that it stands for now. The core judges all the rest. */
export function resolveGrips<SceneObject>(
  engine: SceneEngine<SceneObject>,
  object: SceneObject,
  grips: SceneGrips | undefined,
): GripPoint[] {
  if (!Array.isArray(grips)) return grips as GripPoint[];
  return grips.map((grip: GripPoint | GripNode) => {
    if (!isGripNode(grip)) return grip;
    const { node, endNode, oriented = true, ...rest } = grip;
    const { position, orientation } = poseOn(engine, object, node);
    const end = endNode === undefined ? undefined : poseOn(engine, object, endNode).position;
    return { ...rest, position, orientation: oriented ? orientation : undefined, end };
  });
}

/**
 * For a grabbable that has just been given these grips: a function that reads their nodes again, unless the app has
 * since assigned other grips. Undefined if there are no nodes among them.
 */
export function followGripNodes<SceneObject>(
  engine: SceneEngine<SceneObject>,
  object: SceneObject,
  grabbable: Grabbable,
  grips: SceneGrips | undefined,
): (() => void) | undefined {
  if (!grips?.some(isGripNode)) return undefined;
  let latest = JSON.stringify(grabbable.gripPoints);
  return () => {
    if (JSON.stringify(grabbable.gripPoints) !== latest) return;
    try {
      grabbable.gripPoints = resolveGrips(engine, object, grips);
      latest = JSON.stringify(grabbable.gripPoints);
    } catch {
      // A node that has gone, or has been scaled to nothing, leaves its grip where it was.
    }
  };
}
