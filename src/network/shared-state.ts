import { fromJson } from './checks.js';
import { LARGEST_PACKET } from './protocol/limits.js';
import type { Session } from './session.js';

/** This client's latest value for a key, until the server has confirmed it. */
interface Change {
  data: string | undefined;
  sent: boolean;
  /** How many values for this key are on their way. */
  unanswered: number;
}

/** The app's own keys and values, as JSON. A change shows at once here, and the server's order decides in the end. */
export class SharedState {
  readonly #confirmed = new Map<string, string>();
  readonly #changes = new Map<string, Change>();
  /** While the room is being described anew: the keys that it has not yet named. */
  #unnamed = new Set<string>();

  constructor(
    private readonly session: Session,
    private readonly onChange: (key: string, value: unknown) => void,
  ) {}

  get(key: string): string | undefined {
    const change = this.#changes.get(key);
    return change ? change.data : this.#confirmed.get(key);
  }

  set(key: string, data: string | undefined): void {
    const before = this.get(key);
    this.#changes.set(key, { data, sent: false, unanswered: this.#changes.get(key)?.unanswered ?? 0 });
    this.#report(key, before);
  }

  receive(key: string, data: string | undefined, own: boolean): void {
    const before = this.get(key);
    this.#unnamed.delete(key);
    if (data === undefined) this.#confirmed.delete(key);
    else this.#confirmed.set(key, data);
    const change = this.#changes.get(key);
    if (own && change && --change.unanswered === 0 && change.sent) this.#changes.delete(key);
    this.#report(key, before);
  }

  onWelcome(): void {
    this.#unnamed = new Set(this.#confirmed.keys());
    for (const change of this.#changes.values()) Object.assign(change, { sent: false, unanswered: 0 });
  }

  onReady(): void {
    for (const key of this.#unnamed) this.receive(key, undefined, false);
  }

  /** Only the latest value goes, so a key may be set in every frame. */
  send(): void {
    if (this.session.status !== 'connected' || this.session.backlog > LARGEST_PACKET) return;
    for (const [key, change] of this.#changes) {
      if (change.sent) continue;
      change.sent = true;
      change.unanswered++;
      this.session.send({ type: 'set', key, data: change.data });
    }
  }

  #report(key: string, before: string | undefined): void {
    const data = this.get(key);
    if (data !== before) this.onChange(key, fromJson(data));
  }
}
