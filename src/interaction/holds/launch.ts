import { vec3 } from 'gl-matrix';
import { createVec3, ZERO } from '../../math/pose.js';
import { isVec3 } from '../../math/valid.js';
import type { ReleaseEvent } from '../events.js';
import type { GrabbableRecord } from '../grabbable/record.js';
import type { HandRecord } from '../hand/record.js';
import { findSocket } from '../sockets/find.js';
import { enterSocket } from '../sockets/sockets.js';
import { isFree } from '../targeting/availability.js';
import type { World } from '../world.js';
import { assistAim } from './aim-assist.js';

/** Makes the event that of an object which is left at rest. */
export function withoutMotion(event: ReleaseEvent, kind: 'drop' | 'place'): void {
  Object.assign(event, { kind, velocity: createVec3(), angularVelocity: createVec3() });
}

/** In the player's metres a second, without the rig's motion. A drop is known to be slow even as the rig starts or stops. */
function speedOfArm({ player }: HandRecord, { settings }: GrabbableRecord, { kind, velocity }: ReleaseEvent): number {
  const { rig, rigVelocity } = player.tracking;
  const speed = vec3.distance(velocity, settings.inheritRigVelocity ? rigVelocity : ZERO) / rig.scale;
  return kind === 'drop' ? Math.min(speed, settings.dropSpeed) : speed;
}

/** Lets the app edit a throw, and undoes an edit that physics could not take. */
function offerForEditing({ events: { emitter } }: World, event: ReleaseEvent): void {
  const estimated = {
    position: [...event.position],
    velocity: [...event.velocity],
    angularVelocity: [...event.angularVelocity],
  };
  emitter.emit('beforerelease', event);
  if (isVec3(event.position) && isVec3(event.velocity) && isVec3(event.angularVelocity)) return;
  Object.assign(event, estimated);
  const remedy = 'a beforerelease listener must leave vectors as [x, y, z], all finite. Its edit was undone';
  emitter.report(new TypeError(`handfeel: ${remedy}.`));
}

/** Sends a grabbable that the player meant to let go on its way: into a socket, into flight, or to rest. */
export function launch(world: World, hand: HandRecord, grabbable: GrabbableRecord, event: ReleaseEvent): void {
  const { mover, behavior } = grabbable;
  const { stamp } = hand.player.tracking;
  const socket = findSocket(world, grabbable, speedOfArm(hand, grabbable, event), hand);
  if (socket) withoutMotion(event, 'place');
  else if (behavior.throws) {
    if (event.kind === 'throw') assistAim(world, grabbable, event);
    offerForEditing(world, event);
  }
  // The app's callbacks may have removed it, or put it elsewhere.
  if (grabbable.removed || !isFree(world, grabbable)) return;
  if (socket || !behavior.throws) {
    mover.letGo();
    if (socket) enterSocket(world, socket, grabbable, hand.player.handle);
    return;
  }
  const { velocity, angularVelocity } = event;
  const position = behavior.portable ? event.position : undefined;
  mover.letGo({ position, velocity, angularVelocity, age: Math.max(0, stamp - event.time) });
  mover.getVelocity(grabbable.velocity);
}
