import { refuse } from '../../errors/refuse.js';
import { composePoses, copyPose, createPose, type Pose, underRig } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { SocketOptions } from '../options.js';
import type { World } from '../world.js';
import type { Belt } from './behavior.js';
import type { SocketParent, SocketRecord } from './registry.js';

const nodePose = createPose();

export function findParent(world: World, { parent, node }: SocketOptions): SocketParent | undefined {
  if (node) return { node };
  if (parent === undefined) return undefined;
  const belt = Object(parent).wearer ? (parent as Belt) : undefined;
  const player = [...world.players].find(({ handle }) => handle === (belt?.wearer ?? parent));
  belt?.follow();
  if (player) return { player, belt };
  const grabbable = world.grabbables.lookUp(parent);
  if (grabbable && !grabbable.removed) return { grabbable };
  return refuse("a socket's parent must be a grabbable or a player that is still there, or a node of the scene");
}

/** Whether the socket rides on a player or a grabbable that has been removed. */
export const hasLostParent = ({ parent }: SocketRecord): boolean => !!(parent?.player ?? parent?.grabbable)?.removed;

/** The grabbable that the socket rides on, if it rides on one. */
export function carrierOf(world: World, { parent }: SocketRecord): GrabbableRecord | undefined {
  const carrier = parent?.grabbable ?? world.grabbables.lookUp(parent?.node?.getCarrier());
  return carrier?.removed ? undefined : carrier;
}

/** Whether the socket rides on this grabbable, directly or through other sockets and mounts. */
export function ridesOn(world: World, socket: SocketRecord | undefined, grabbable: GrabbableRecord): boolean {
  let carrier = socket && carrierOf(world, socket);
  while (carrier?.mount && carrier !== grabbable) carrier = world.grabbables.lookUp(carrier.mount.parent);
  return !!carrier && (carrier === grabbable || ridesOn(world, world.sockets.of(carrier), grabbable));
}

/** Takes a pose from the socket's parent's frame into the world, as that parent is drawn. `out` may not be `pose`. */
export function fromParent(out: Pose, socket: SocketRecord, pose: Pose): Pose {
  const { parent } = socket;
  if (!parent) return copyPose(out, pose);
  if (parent.player) {
    return underRig(out, parent.player.tracking.rig, parent.belt ? composePoses(out, parent.belt.tracked, pose) : pose);
  }
  if (parent.grabbable) return composePoses(out, parent.grabbable.handle.getPose(out), pose);
  // A node that has been scaled to nothing has no pose, and the socket then stays where it was.
  return isPose(parent.node?.getPose(nodePose)) ? composePoses(out, nodePose, pose) : copyPose(out, socket.worldPose);
}
