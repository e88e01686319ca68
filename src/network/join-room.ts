import type { Grabbable } from '../index.js';
import { checkId, checkOptions, cleanName, fromJson, refuse, toJson } from './checks.js';
import { followEntity } from './follow-entity.js';
import type { Room, RoomHands, RoomOptions, Shareable } from './room-api.js';
import { RoomParts } from './room-parts.js';
import { UPLOAD_BYTES_PER_SECOND } from './session.js';
import type { Transport } from './transport.js';

/** Joins a room with these hands. It returns at once, so objects can be shared before the connection is made. */
export function joinRoom<SceneObject = Grabbable>(
  hands: RoomHands<SceneObject>,
  transport: Transport,
  options: RoomOptions = {},
): Room<SceneObject> {
  if (typeof hands?.addPlayer !== 'function') refuse('joinRoom() takes the hands or the interaction first');
  if (typeof transport?.connect !== 'function') refuse('joinRoom() takes a transport, such as colyseusTransport()');
  checkOptions('joinRoom()', options, ['name']);
  const { name = '' } = options;
  if (typeof name !== 'string') refuse("a player's name must be text");
  const { session, members, state, objects, surroundings, events } = new RoomParts(hands, transport, cleanName(name));
  const { sockets } = surroundings;

  function share(id: string, shared: Shareable<SceneObject>, data?: unknown): () => void {
    checkId(id, 'an id');
    const text = toJson(data, "an object's data");
    if (objects.has(id) || sockets.get(id)) refuse(`the id ${JSON.stringify(id)} is shared already. Choose another`);
    const given = Object(shared);
    const grabbable: Grabbable | undefined = 'heldBy' in given ? given : hands.grabbableOf?.(given);
    if (objects.of(grabbable)) refuse('this object is shared already, under another id');
    const source = followEntity(given, () => hands.grabbableOf?.(given)) ?? grabbable;
    if (source || 'current' in given) return objects.share(id, source ?? given, text);
    if (!('eject' in given)) refuse('share() takes an object that has been added to the hands, a socket, or a ref');
    if (sockets.idOf(given) !== undefined) refuse('this socket is shared already, under another id');
    return sockets.share(id, given);
  }

  return {
    get status() {
      return session.status;
    },
    get members() {
      return members.list;
    },
    share,
    remove: (id) => objects.remove(checkId(id, 'an id')),
    get: (key) => fromJson(state.get(key)),
    set: (key, value) => state.set(checkId(key, 'a key'), toJson(value, 'a value')),
    send(data) {
      if (session.backlog > UPLOAD_BYTES_PER_SECOND) refuse('messages are being sent faster than a room takes them');
      session.send({ type: 'send', data: toJson(data, 'a message') });
    },
    on: events.on,
    leave() {
      state.send();
      session.flush();
      session.close();
    },
  };
}
