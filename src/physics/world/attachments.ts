import type { Physics } from '../port.js';
import type { Body } from './motion.js';
import { areWithin, RESTING_DEPTH } from './neighbours.js';

interface Attachment {
  readonly rider: Body;
  readonly riderRadius: number;
  readonly carrier: Body;
  readonly undo: () => void;
}

/** Pinned bodies and the bodies that their sockets ride on. Each such pair passes through each other. */
export class Attachments {
  readonly #byRider = new Map<Body, Attachment[]>();
  /** Those that have ended while the two overlap, since the engine would shoot them apart. */
  readonly #ending = new Set<Attachment>();

  constructor(private readonly physics: Physics<Body>) {}

  attach(rider: Body, riderRadius: number, carrier: Body): void {
    const existing = this.#find(rider, carrier);
    if (existing) {
      this.#ending.delete(existing);
      return;
    }
    const attachment = { rider, riderRadius, carrier, undo: this.physics.separate(rider, carrier, 'carrier') };
    this.#byRider.set(rider, [...(this.#byRider.get(rider) ?? []), attachment]);
  }

  detach(rider: Body, carrier: Body): void {
    const attachment = this.#find(rider, carrier);
    if (attachment) this.#ending.add(attachment);
    this.update();
  }

  areAttached(body: Body, other: Body): boolean {
    return this.#byRider.size > 0 && !!(this.#find(body, other) ?? this.#find(other, body));
  }

  /** Lets detached pairs collide again once they have parted, and at once if the rider is the body `removed`. */
  update(removed?: Body): void {
    if (!this.#ending.size) return;
    const { physics } = this;
    for (const attachment of this.#ending) {
      const { rider, riderRadius, carrier } = attachment;
      const valid = rider !== removed && physics.exists(rider) && physics.exists(carrier);
      if (valid && areWithin(physics, rider, carrier, -RESTING_DEPTH, riderRadius)) continue;
      const others = this.#byRider.get(rider)?.filter((other) => other !== attachment);
      if (others?.length) this.#byRider.set(rider, others);
      else this.#byRider.delete(rider);
      this.#ending.delete(attachment);
      attachment.undo();
    }
  }

  #find(rider: Body, carrier: Body): Attachment | undefined {
    const attachments = this.#byRider.get(rider);
    for (let i = 0; attachments && i < attachments.length; i++) {
      if (attachments[i].carrier === carrier) return attachments[i];
    }
    return undefined;
  }
}
