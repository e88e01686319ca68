import type { Emitter } from '../../index.js';
import type { Member, RoomEvents, RoomHands } from '../room-api.js';
import type { Session } from '../session.js';
import { REMOTE_CHARACTER, RemotePlayer } from './remote-player.js';

/** Who is in the room. */
export class Members {
  /** It is replaced when it changes, so the app may keep it. */
  list: readonly Member[] = [];
  readonly remotes = new Map<number, RemotePlayer>();
  /** While the room is being described anew: those whom it has not yet named. */
  #unnamed = new Set<number>();

  constructor(
    private readonly hands: Pick<RoomHands, 'player' | 'addPlayer'>,
    private readonly session: Session,
    private readonly events: Pick<Emitter<Pick<RoomEvents, 'join' | 'leave'>>, 'emit'>,
  ) {}

  join(id: number, name: string): void {
    const { hands, session } = this;
    this.#unnamed.delete(id);
    if (this.list.some((member) => member.id === id)) return;
    if (id === session.me) {
      this.#add({
        id,
        name,
        player: hands.player,
        local: true,
        away: false,
        get ping() {
          return session.ping;
        },
      });
      return;
    }
    const remote = new RemotePlayer(id, name, hands.addPlayer({ character: REMOTE_CHARACTER }), session);
    this.remotes.set(id, remote);
    this.#add(remote.member);
    this.events.emit('join', { member: remote.member });
  }

  leave(id: number): void {
    const remote = this.remotes.get(id);
    this.list = this.list.filter((member) => member.id !== id);
    if (!remote) return;
    this.remotes.delete(id);
    remote.player.remove();
    this.events.emit('leave', { member: remote.member });
  }

  onWelcome(): void {
    this.#unnamed = new Set(this.list.map(({ id }) => id));
  }

  onReady(): void {
    for (const id of this.#unnamed) this.leave(id);
  }

  clear(): void {
    for (const { id } of this.list) this.leave(id);
  }

  #add(member: Member): void {
    this.list = [...this.list, member].sort((a, b) => a.id - b.id);
  }
}
