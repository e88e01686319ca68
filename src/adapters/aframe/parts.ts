import type { Entity } from './aframe-types.js';
import { ancestorsOf, entitiesByObject, isLoading, isSeparate } from './entities.js';
import { object } from './object.js';
import { report } from './report.js';
import { isScenery, scenery } from './scenery.js';
import { socket } from './socket.js';
import type { Part, PartKind, Stage } from './stage.js';

/** With no `part`, it was refused, and is tried again when its description or its meshes change. */
interface Made {
  description: string;
  part?: Part;
}

/**
 * The parts of a scene's entities. Components only say that something has changed, and their parts are made at the start
 * of the next frame. By then an entity has all of its components, and its parents have their places.
 */
export class Parts {
  readonly #entities = new Set<Entity>();
  /** Each with whether its meshes have changed too. */
  readonly #changed = new Map<Entity, boolean>();
  readonly #made = new Map<PartKind, Map<Entity, Made>>([scenery, object, socket].map((kind) => [kind, new Map()]));
  readonly #live = new Map<Part, Entity>();
  /** Those that wait for a model, of their own or of the scenery. */
  readonly #waiting = new Set<Entity>();

  get isEmpty(): boolean {
    return this.#entities.size === 0;
  }

  noteChange(el: Entity, reshaped = false): void {
    this.#entities.add(el);
    entitiesByObject.set(el.object3D, el);
    this.#changed.set(el, reshaped || !!this.#changed.get(el));
  }

  /** Meshes belong to the nearest entity that has a shape. */
  noteMeshes(el: Entity): void {
    const owner = [el, ...ancestorsOf(el)].find((each) => this.#entities.has(each) && isSeparate(each));
    if (owner) this.noteChange(owner, true);
  }

  sync(stage: Stage): void {
    if (this.#changed.size === 0) return;
    for (const el of this.#waiting) this.noteChange(el);
    this.#waiting.clear();
    const hasLoaded = (el: Entity): boolean => !el.isConnected || [el, ...ancestorsOf(el)].every((up) => up.hasLoaded);
    // Children come first, so that they are never taken for a part of their parent's shape.
    const due = [...this.#changed]
      .filter(([el]) => hasLoaded(el))
      .sort(([a], [b]) => ancestorsOf(b).length - ancestorsOf(a).length);
    for (const [el] of due) this.#changed.delete(el);
    // A ball would fall through a table that has yet to load.
    const lacksGround = due.some(([el]) => isScenery(el) && isLoading(el));
    for (const kind of this.#made.keys()) {
      for (const [el, reshaped] of due) {
        const falls = kind === object && !!el.components['handfeel-body'];
        const waits = kind !== socket && (isLoading(el) || (falls && lacksGround));
        this.#syncPart(kind, el, stage, { reshaped, waits });
      }
    }
    for (const [el] of due) if (!el.isConnected) this.#entities.delete(el);
  }

  read(): void {
    this.#live.forEach(readPart);
  }

  draw(): void {
    this.#live.forEach(drawPart);
  }

  /** Removes every part. The next `sync` makes them again. */
  clear(): void {
    for (const part of this.#live.keys()) part.remove();
    this.#live.clear();
    for (const made of this.#made.values()) made.clear();
    for (const el of this.#entities) this.noteChange(el);
  }

  #syncPart(kind: PartKind, el: Entity, stage: Stage, { reshaped, waits }: { reshaped: boolean; waits: boolean }) {
    const all = this.#made.get(kind) as Map<Entity, Made>;
    const description = kind.describe(el);
    const old = all.get(el);
    try {
      if (old && old.description === description && (old.part || !reshaped)) return old.part?.sync(reshaped);
      all.delete(el);
      if (old?.part && this.#live.delete(old.part)) old.part.remove();
      if (description === undefined) return;
      if (waits) return void this.#waiting.add(el);
      const made: Made = { description };
      all.set(el, made);
      made.part = kind.create(el, stage);
      this.#live.set(made.part, el);
      made.part.sync(false);
    } catch (error) {
      report(el, error);
    }
  }
}

function readPart(el: Entity, part: Part): void {
  try {
    part.read?.();
  } catch (error) {
    report(el, error);
  }
}

const drawPart = (_: Entity, part: Part): void => part.draw?.();
