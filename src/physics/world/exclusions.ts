import type { Physics } from '../port.js';
import type { Body } from './motion.js';

/** A body that may be let through excluded ones. */
export interface Passer {
  readonly body: Body;
  isNear(other: Body): boolean;
}

interface Separation {
  readonly passer: Passer;
  readonly excluded: Body;
  readonly undo: () => void;
}

/** The bodies that the app has excluded, such as the player's own, and the held bodies and palms that pass through them. */
export class Exclusions {
  /** A body is listed once for each time it was excluded. */
  readonly #excluded: Body[] = [];
  readonly #driven = new Set<Passer>();
  readonly #separations: Separation[] = [];

  constructor(private readonly physics: Physics<Body>) {}

  /** Returns the undoing. */
  exclude(body: Body): () => void {
    this.#excluded.push(body);
    for (const passer of this.#driven) this.#separate(passer);
    let listed = true;
    return () => {
      if (listed) this.#excluded.splice(this.#excluded.indexOf(body), 1);
      listed = false;
      this.update();
    };
  }

  isExcluded(body: Body): boolean {
    return this.#excluded.includes(body);
  }

  /** Lets a body that a hand has begun to drive pass through every excluded body. */
  begin(passer: Passer): void {
    this.#driven.add(passer);
    this.#separate(passer);
  }

  /** It goes on passing through those that it overlaps, or the engine would shoot them apart. */
  end(passer: Passer): void {
    this.#driven.delete(passer);
    this.update();
  }

  passesThrough(body: Body, other: Body): boolean {
    const separations = this.#separations;
    for (let i = 0; i < separations.length; i++) {
      if (separations[i].passer.body === body && separations[i].excluded === other) return true;
    }
    return false;
  }

  /** Ends the separations that are no longer needed, and all those of the body `removed`. */
  update(removed?: Body): void {
    const { physics } = this;
    for (let i = this.#separations.length; i--; ) {
      const { passer, excluded, undo } = this.#separations[i];
      const valid = passer.body !== removed && physics.exists(passer.body) && physics.exists(excluded);
      if (valid && this.isExcluded(excluded) && (this.#isDriven(passer.body) || passer.isNear(excluded))) continue;
      this.#separations.splice(i, 1);
      undo();
    }
  }

  #isDriven(body: Body): boolean {
    for (const passer of this.#driven) if (passer.body === body) return true;
    return false;
  }

  #separate(passer: Passer): void {
    const { physics } = this;
    const { body } = passer;
    if (!physics.exists(body)) return;
    for (const excluded of this.#excluded) {
      if (excluded === body || !physics.exists(excluded) || this.passesThrough(body, excluded)) continue;
      this.#separations.push({ passer, excluded, undo: physics.separate(body, excluded) });
    }
  }
}
