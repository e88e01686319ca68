import type { Grabbable } from '../../interaction/handles.js';
import type { SocketOptions } from '../../interaction/options.js';
import { createPose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { SceneEngine } from './engine.js';

function isNode<SceneObject>(engine: SceneEngine<SceneObject>, candidate: SceneObject): boolean {
  const isPlayerOrGrabbable = ['getRig', 'heldBy'].some((member) => member in Object(candidate));
  try {
    return !isPlayerOrGrabbable && isPose(engine.getPose(createPose(), candidate));
  } catch {
    return false;
  }
}

/** A socket's `parent` as the core takes it. What is neither a grabbable nor a node is left for the core to judge. */
export function resolveSocketParent<SceneObject>(
  engine: SceneEngine<SceneObject>,
  grabbableOf: (object: SceneObject) => Grabbable | undefined,
  parent: SocketOptions<SceneObject>['parent'],
): { parent: SocketOptions['parent']; node?: SocketOptions['node'] } {
  const node = parent as SceneObject;
  if (grabbableOf(node) || !isNode(engine, node)) {
    return { parent: parent as Grabbable | undefined };
  }
  const carrierOf = (object: SceneObject | null | undefined): Grabbable | undefined =>
    object ? (grabbableOf(object) ?? carrierOf(engine.getParent?.(object))) : undefined;
  return {
    parent: undefined,
    node: { getPose: (out) => engine.getPose(out, node), getCarrier: () => carrierOf(node) },
  };
}
