import { createEmitter, type InputFrame } from '../index.js';
import { fromJson } from './checks.js';
import { Surroundings } from './objects/shared-object.js';
import { SharedObjects } from './objects/shared-objects.js';
import { watchHands } from './objects/watch-hands.js';
import { capturePlayer } from './players/capture.js';
import { Members } from './players/members.js';
import type { RemotePlayer } from './players/remote-player.js';
import { NOBODY, type ServerMessage } from './protocol/messages.js';
import type { RoomEvents, RoomHands, RoomStatus } from './room-api.js';
import { Session } from './session.js';
import { SharedState } from './shared-state.js';
import type { Transport } from './transport.js';

const EVENTS = ['status', 'join', 'leave', 'add', 'remove', 'change', 'message', 'refusal', 'error'] as const;

const updateRemote = (remote: RemotePlayer): void => remote.update();

/** The parts of a client's room. It runs them in each frame, and hands each the server's messages that are for it. */
export class RoomParts<SceneObject> {
  readonly events = createEmitter<RoomEvents<SceneObject>>(EVENTS);
  readonly session: Session;
  readonly members: Members;
  readonly state: SharedState;
  readonly surroundings: Surroundings;
  readonly objects: SharedObjects;
  readonly #stops: (() => void)[];

  constructor(
    private readonly hands: RoomHands<SceneObject>,
    transport: Transport,
    name: string,
  ) {
    this.session = new Session(transport, name, {
      message: (message) => this.#receive(message),
      status: (status, reason) => this.#onStatus(status, reason),
    });
    this.members = new Members(hands, this.session, this.events);
    this.state = new SharedState(this.session, (key, value) => this.events.emit('change', { key, value }));
    this.surroundings = new Surroundings(this.session, hands.player, this.members.remotes);
    this.objects = new SharedObjects(this.surroundings);
    this.#stops = watchHands(hands, this.objects, this.surroundings);
    this.#stops.push(hands.on('frame', (frame) => this.#update(frame)));
  }

  #update(frame: InputFrame): void {
    const { session } = this;
    if (!session.beginFrame(frame.time) || session.me === NOBODY || session.status === 'closed') return;
    this.objects.update();
    this.surroundings.sockets.update(this.members.list, session.status === 'connected');
    if (session.ticks) {
      this.state.send();
      session.flush(capturePlayer(this.hands.player, frame, session));
    }
    this.members.remotes.forEach(updateRemote);
  }

  #onStatus(status: RoomStatus, reason?: string): void {
    const { objects, members, state, events } = this;
    if (status === 'connected') for (const part of [objects, members, state]) part.onReady();
    if (status === 'closed') {
      for (const stop of this.#stops) stop();
      objects.clear();
      this.surroundings.sockets.clear();
      members.clear();
    }
    if (reason && !events.has('status')) console.warn(`handfeel: ${reason}`);
    events.emit('status', { status, reason });
  }

  #receive(message: ServerMessage): void {
    const { session, objects, members, state, events } = this;
    // Hands that have been disposed get no more frames, and can take no more players.
    if (this.hands.player.removed) session.close();
    else if (message.type === 'pose') members.remotes.get(message.member)?.receive(message.pose);
    else if (message.type === 'welcome') for (const part of [objects, members, state]) part.onWelcome();
    else if (message.type === 'join') members.join(message.member, message.name);
    else if (message.type === 'leave') members.leave(message.member);
    else if (message.type === 'set') state.receive(message.key, message.data, message.member === session.me);
    else if (message.type === 'remove') this.#onRemove(message.id);
    else if (message.type === 'refusal') this.#onRefusal(message);
    else if (message.type === 'send') {
      const member = members.remotes.get(message.member)?.member;
      if (member) events.emit('message', { member, data: fromJson(message.data) });
    } else if (message.type === 'add') {
      if (objects.onAdd(message.id)) events.emit('add', { id: message.id, data: fromJson(message.data) });
    } else if ('id' in message) objects.receive(message);
  }

  #onRemove(id: string): void {
    const grabbable = this.objects.onRemove(id);
    if (!grabbable) return;
    const object = this.hands.objectOf ? this.hands.objectOf(grabbable) : (grabbable as SceneObject);
    grabbable.remove();
    this.events.emit('remove', { id, object });
  }

  /** A refusal that names no object or key is of the client itself. */
  #onRefusal({ cause, message, id }: RoomEvents['refusal']): void {
    this.events.emit('refusal', { cause, message, id });
    if (id === undefined) this.session.close(message);
    else {
      this.objects.onRefusal(cause, id);
      if (!this.events.has('refusal')) console.warn(`handfeel: ${JSON.stringify(id)}: ${message}`);
    }
  }
}
