import { vec3 } from 'gl-matrix';
import type { Grabbable } from '../../interaction/handles.js';
import { createVec3, type Vec3 } from '../../math/pose.js';
import type { Shape, Solid } from '../../shape/shape.js';
import { createSolid, scaleSolid } from '../../shape/solid.js';
import { isSameScale, SolidScaler } from '../../shape/solid-scaler.js';
import type { MadeColliders } from './scene-hands-api.js';

/** How one scene object is drawn now. */
export interface Appearance {
  getShape(): Shape | undefined;
  getScale(out: Vec3): Vec3;
}

/** Meshes that reach less or farther than this, as shares of the collider's radius, are not what it stands for. */
const LEAST_FILL = 0.5;
const MOST_FILL = 1.25;

const scale = /* @__PURE__ */ createVec3();

/** A ball, a mesh, or several primitives were chosen to be the object's shape. A box or a hull only surrounds a model. */
function isRough(collider: Shape): boolean {
  if (collider.type !== 'compound') return collider.type !== 'sphere' && collider.type !== 'mesh';
  const { parts } = collider;
  return parts.length === 1 ? isRough(parts[0].shape) : parts.every(({ shape }) => shape.type === 'hull');
}

const isOneConvex = (drawn: Shape): boolean =>
  drawn.type === 'compound' ? drawn.parts.length === 1 : drawn.type !== 'mesh';

/** The drawn surface, if hands should meet that in place of a body's colliders. */
function finerThan(collider: Solid, appearance: Appearance): Solid | undefined {
  const shape = isRough(collider.shape) ? appearance.getShape() : undefined;
  if (!shape || isOneConvex(shape)) return undefined;
  try {
    const drawn = createSolid(shape);
    const fill = drawn.radius / collider.radius;
    return fill > LEAST_FILL && fill < MOST_FILL ? drawn : undefined;
  } catch {
    // A broken mesh is no reason to refuse a sound body.
    return undefined;
  }
}

/** Keeps a grabbable's shape true to its scene object, unless the app has given it a shape of its own. */
export class ObjectShape {
  /** The drawn solid as it was last read, if hands meet that, and the object's scale then. */
  #drawn: Solid | undefined;
  readonly #readScale = createVec3();
  readonly #latestScale = createVec3();
  /** The solid that was last set from here. */
  #own: Solid | undefined;
  /** Whether the object has changed in some way that scaling `#drawn` does not cover. */
  #changed = false;
  #scaler: SolidScaler | undefined;

  constructor(
    private readonly grabbable: Grabbable,
    private readonly appearance: Appearance,
    private readonly source: 'meshes' | 'body' | 'app',
    private readonly colliders: MadeColliders | undefined,
  ) {
    if (source === 'body') this.#adopt(colliders?.drawn ?? finerThan(grabbable.solid, appearance));
    else this.#adopt(grabbable.solid);
    if (source === 'app') this.#own = undefined;
  }

  get #follows(): boolean {
    return this.grabbable.solid === this.#own;
  }

  /** Follows an even change of scale at once, which is cheap. Returns whether there was any change, to `settle` later. */
  followScale(): boolean {
    const latest = this.#latestScale;
    this.appearance.getScale(scale);
    if (isSameScale(scale[0], latest[0]) && isSameScale(scale[1], latest[1]) && isSameScale(scale[2], latest[2]))
      return false;
    vec3.copy(latest, scale);
    const ratio = this.#ratio();
    if (ratio && this.#drawn && this.#follows) this.#set(scaleSolid(this.#drawn, ratio));
    return true;
  }

  /** A behavior has resized the object. That also goes for a shape or a body of the app's, which the meshes do not lead. */
  scaledBy(factors: Vec3): void {
    if (this.#follows && (this.source === 'meshes' || this.colliders)) return;
    this.#scaler ??= new SolidScaler();
    this.#scaler.scale(this.grabbable, factors);
  }

  /** Notes that its meshes are no longer the ones that were read. */
  invalidate(): void {
    this.#changed = true;
  }

  /** Does the costly part of following a change, once the object has stopped changing. */
  settle(): void {
    if (!this.#follows) return;
    const ratio = this.#changed ? undefined : this.#ratio();
    if (!ratio || !this.#drawn || (this.source === 'body' && !this.colliders)) this.read();
    else if (this.colliders) {
      const resized = this.grabbable.solid;
      this.colliders.refit(resized, ratio);
      this.grabbable.setShape();
      this.#set(resized);
    }
  }

  /** Reads the meshes and the colliders again. An object with nothing left to draw keeps the shape that it had. */
  read(): void {
    const { grabbable, appearance, colliders } = this;
    if (this.source === 'body' && !colliders) {
      grabbable.setShape();
      this.#adopt(finerThan(grabbable.solid, appearance));
      return;
    }
    const shape = appearance.getShape();
    if (!shape) return;
    const drawn = createSolid(shape);
    if (colliders) {
      colliders.refit(drawn);
      grabbable.setShape();
    }
    this.#adopt(drawn);
  }

  /** How many times as large it is as when it was read, if that is the same along every axis. */
  #ratio(): number | undefined {
    const [x, y, z] = vec3.divide(scale, this.#latestScale, this.#readScale);
    return x > 0 && x < Infinity && isSameScale(y, x) && isSameScale(z, x) ? x : undefined;
  }

  #adopt(drawn: Solid | undefined): void {
    this.#drawn = drawn;
    this.#changed = false;
    vec3.copy(this.#latestScale, this.appearance.getScale(this.#readScale));
    this.#set(drawn ?? this.grabbable.solid);
  }

  #set(solid: Solid): void {
    if (solid !== this.grabbable.solid) this.grabbable.setShape(solid.shape);
    this.#own = this.grabbable.solid;
  }
}
