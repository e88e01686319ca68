import { refuse } from '../../errors/refuse.js';
import type { Grabbable } from '../../interaction/handles.js';
import type { Vec3 } from '../../math/pose.js';
import { boundsOf } from '../../shape/bounds.js';
import { type Collider, collidersFor, outlineOf, scaleCollider } from '../../shape/colliders/colliders-for.js';
import { scaleShape } from '../../shape/scale.js';
import type { Shape, Solid } from '../../shape/shape.js';
import { createSolid } from '../../shape/solid.js';
import { refuseEmpty } from './not-loaded.js';
import type { ObjectOptions, SceneHands } from './scene-hands-api.js';

/** How a model becomes a prop. */
export interface PropOptions extends Omit<ObjectOptions, 'body' | 'shape' | 'mass' | 'draw'> {
  /** `convex` is one collider around the whole model. `hollow` follows its surface, so things can lie in it. Default `convex`. */
  collider?: 'convex' | 'hollow';
  /** Kilograms. Default 0.3. */
  mass?: number;
  /** Scales the model so that its longest side is this many metres. Default: it keeps its size. */
  size?: number;
  /** Default 0.7. */
  friction?: number;
  /** How much it bounces, from 0 to 1. Default 0.1. */
  restitution?: number;
}

/** A grabbable whose body handfeel made. Removing it removes that body from its world. */
export interface Prop<Body = unknown> extends Grabbable {
  readonly body: Body;
}

export interface Material {
  mass: number;
  friction: number;
  restitution: number;
}

/** A dynamic body that handfeel owns. */
export interface PropBody<Body> {
  readonly body: Body;
  /** Replaces its colliders. */
  setColliders(colliders: Collider[], material: Material): void;
  dispose(): void;
}

/** What making a prop needs of a renderer and its physics engine. */
export interface PropMaker<SceneObject, Body> {
  getShape(object: SceneObject, isSeparate: (descendant: SceneObject) => boolean): Shape | undefined;
  scaleBy(object: SceneObject, factors: Vec3): void;
  /** A body with no colliders yet, at the object's pose. */
  createBody(object: SceneObject): PropBody<Body>;
}

const DEFAULTS = { collider: 'convex', mass: 0.3, friction: 0.7, restitution: 0.1 } as const;
const OPTIONS = [...Object.keys(DEFAULTS), 'size', 'gripPoints', 'behavior', 'parent', 'settings', 'enabled'];
/** Kilograms or metres. Engines count in 32 bits. */
const LARGEST = 1e6;

const isBetween = (value: unknown, least: number, most: number): boolean =>
  typeof value === 'number' && value >= least && value <= most;

export function checkPropOptions(given: PropOptions): PropOptions & Material {
  const defined = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name] of defined) {
    if (!OPTIONS.includes(name)) refuse(`a prop has no option ${JSON.stringify(name)}. Use ${OPTIONS.join(', ')}`);
  }
  const options = { ...DEFAULTS, ...Object.fromEntries(defined) } as PropOptions & Material;
  const { collider, mass, size = 1, friction, restitution } = options;
  if (collider !== 'convex' && collider !== 'hollow') refuse(`a prop's collider must be "convex" or "hollow"`);
  if (!isBetween(mass, 1 / LARGEST, LARGEST)) refuse("a prop's mass must be a number of kilograms above 0");
  if (!isBetween(size, 1 / LARGEST, LARGEST)) refuse("a prop's size must be a number of metres above 0");
  if (!isBetween(friction, 0, LARGEST)) refuse("a prop's friction must be a number, 0 or more");
  if (!isBetween(restitution, 0, 1)) refuse("a prop's restitution must be a number from 0 to 1");
  return options;
}

/** Gives a body the colliders that a prop of this shape would get. */
export function fitBody(
  body: Pick<PropBody<unknown>, 'setColliders'>,
  shape: Shape,
  hollow: boolean,
  given: Partial<Material>,
): void {
  const { mass, friction, restitution } = checkPropOptions(given);
  body.setColliders(collidersFor(createSolid(shape), hollow), { mass, friction, restitution });
}

/** Gives a model a body and adds it to the hands. If anything is refused, the model and the world are as they were. */
export function createProp<SceneObject, Body>(
  hands: Pick<SceneHands<SceneObject, Body>, 'add' | 'grabbableOf'>,
  object: SceneObject,
  given: PropOptions,
  maker: PropMaker<SceneObject, Body>,
): Prop<Body> {
  if (typeof hands?.grabbableOf !== 'function')
    refuse('addProp() takes the hands first: addProp(hands, model, options)');
  const { collider, size, mass, friction, restitution, ...options } = checkPropOptions(given);
  const material = { mass, friction, restitution };
  if (hands.grabbableOf(object)) refuse('this object has been added already; remove() it first');
  const shape = maker.getShape(object, (part) => !!hands.grabbableOf(part)) ?? refuseEmpty('addProp()');
  const factor = size ? size / (2 * Math.max(...boundsOf(outlineOf(shape)).halfExtents)) : 1;
  const drawn = createSolid(size ? scaleShape(shape, factor) : shape);

  const scaleBy = (each: number): void => maker.scaleBy(object, [each, each, each]);
  scaleBy(factor);
  const made = maker.createBody(object);
  let fitted: Collider[] = [];
  function refit(solid: Solid, scale?: number): void {
    if (!scale) fitted = collidersFor(solid, collider === 'hollow');
    made.setColliders(scale ? fitted.map((each) => scaleCollider(each, scale)) : fitted, material);
  }
  try {
    refit(drawn);
    const { body, dispose: onRemoved } = made;
    return Object.assign(hands.add(object, { ...options, body, colliders: { drawn, refit }, onRemoved }), { body });
  } catch (refusal) {
    made.dispose();
    scaleBy(1 / factor);
    throw refusal;
  }
}
