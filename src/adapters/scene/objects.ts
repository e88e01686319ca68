import { vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import type { Warn } from '../../errors/warn.js';
import type { Grabbable } from '../../interaction/handles.js';
import type { Interaction } from '../../interaction/interaction-api.js';
import type { Mounting } from '../../interaction/mounting.js';
import { clonePose, createPose, type Vec3 } from '../../math/pose.js';
import type { SceneEngine } from './engine.js';
import { followGripNodes, resolveGrips } from './grip-nodes.js';
import type { Link } from './link.js';
import { drawPose, drawSize, readPose } from './link-transform.js';
import { refuseEmpty } from './not-loaded.js';
import { knownOptions } from './object-options.js';
import { ObjectShape } from './object-shape.js';
import type { ObjectOptions, SceneHands } from './scene-hands-api.js';
import { StaleShapes } from './stale-shapes.js';

/** The scene's objects, each tied to its grabbable. */
export interface SceneObjects<SceneObject, Body>
  extends Pick<
    SceneHands<SceneObject, Body>,
    'add' | 'remove' | 'reshape' | 'setGripPoints' | 'objectOf' | 'grabbableOf'
  > {
  readonly grabbables: ReadonlySet<Grabbable>;
  /** Whether a descendant is a grabbable itself, and so no part of the object above it. */
  isSeparate(descendant: SceneObject): boolean;
  /** Tells the interaction of what the app has moved or resized. */
  read(): void;
  draw(): void;
  /** After `draw`, for an object whose place has changed since. */
  drawAgain(grabbable: Grabbable): void;
}

export function createSceneObjects<SceneObject extends object, Body>(
  interaction: Interaction<Body>,
  engine: SceneEngine<SceneObject>,
  warn: Warn,
): SceneObjects<SceneObject, Body> {
  const links: Link<SceneObject>[] = [];
  const byObject = new Map<SceneObject, Link<SceneObject>>();
  const grabbables = new Set<Grabbable>();
  // Outlives the link, since an object's last events come after its removal.
  const objects = new WeakMap<Grabbable, SceneObject>();
  const staleShapes = new StaleShapes(warn);
  /** The links that other grabbables have been found under. */
  const parents = new WeakSet<Link<SceneObject>>();
  let adding: SceneObject | undefined;
  let frame = 0;
  let draws = 0;

  function grabbableOf(object: SceneObject): Grabbable | undefined {
    const grabbable = byObject.get(object)?.grabbable;
    return grabbable?.removed ? undefined : grabbable;
  }

  const isSeparate = (descendant: SceneObject): boolean => byObject.has(descendant);
  // A group that is nothing but other grabbables is taken by any of them.
  const shapeOf = (object: SceneObject) => engine.getShape(object, isSeparate) ?? engine.getShape(object, () => false);

  function findParent(object: SceneObject): Link<SceneObject> | undefined {
    const parent = engine.getParent?.(object);
    return parent ? (byObject.get(parent) ?? findParent(parent)) : undefined;
  }

  function checkInScene(link: Link<SceneObject>): void {
    const inScene = engine.isInScene?.(link.object) ?? true;
    if (link.wasInScene && !inScene && link.grabbable.enabled) {
      warn('an object has left the scene, and hands can still take it. Call hands.remove(object), or disable it');
    }
    link.wasInScene = inScene;
  }

  /** Drawing a parent moves its children, so it comes first, and they are drawn again after it. */
  function drawLink(link: Link<SceneObject>): void {
    if (link.visited === draws || link.grabbable.removed) return;
    link.visited = draws;
    if (link.parent) {
      parents.add(link.parent);
      drawLink(link.parent);
    }
    if (link.drawnUntil < frame && link.parent?.moved !== draws) return;
    link.moved = draws;
    drawSize(engine, link);
    drawPose(engine, link);
  }

  function drawAgain(link: Link<SceneObject> | undefined): void {
    if (!link || link.grabbable.removed) return;
    drawPose(engine, link);
    if (parents.has(link)) for (const child of links) if (child.parent === link) drawAgain(child);
  }

  const linkOf = (object: SceneObject, caller: string): Link<SceneObject> =>
    byObject.get(object) ?? refuse(`${caller} takes an object that has been added`);

  function forget(link: Link<SceneObject>): void {
    // A behavior that hears of the removal may have added the object again.
    if (byObject.get(link.object) === link) byObject.delete(link.object);
    if (link.mount?.lastPose && link.draw !== 'never') engine.setPose(link.object, link.mount.lastPose);
    grabbables.delete(link.grabbable);
    staleShapes.forget(link);
    // The next `draw` takes it off the list, which may be in use now.
    link.drawnUntil = Infinity;
    staleShapes.invalidate(findParent(link.object));
  }

  function add(object: SceneObject, given: ObjectOptions<Body> = {}): Grabbable {
    const { draw = 'always', colliders, ...options } = knownOptions(given, warn);
    if (grabbableOf(object)) refuse('this object has been added already; remove() it first');
    if (!['always', 'held', 'never'].includes(draw)) refuse('draw must be "always", "held" or "never"');
    if ('body' in options && !options.body) {
      refuse('add() was given an empty `body`; add the object once its body exists');
    }
    const agreed = options.body ? undefined : clonePose(engine.getPose(createPose(), object));
    const shape = options.shape ?? (agreed && (shapeOf(object) ?? refuseEmpty('add()', ', or give it a `shape`')));
    let link: Link<SceneObject> | undefined;
    const onChange = (): void => {
      if (link) link.drawnUntil = frame + 1;
    };
    const onRemoved = (): void => {
      if (link) forget(link);
      options.onRemoved?.();
    };
    let mount: Mounting | undefined;
    const onMounted = (made: Mounting): void => {
      mount = made;
    };
    adding = object;
    let grabbable: Grabbable;
    try {
      grabbable = interaction.add({
        ...options,
        gripPoints: resolveGrips(engine, object, options.gripPoints),
        shape,
        pose: agreed,
        sceneObject: object,
        sceneGraph: engine,
        onMounted,
        onChange,
        onRemoved,
      });
    } finally {
      adding = undefined;
    }
    objects.set(grabbable, object);
    if (grabbable.removed) return grabbable;

    const appearance = {
      getShape: () => shapeOf(object),
      getScale: (out: Vec3) => engine.getScale?.(out, object) ?? (vec3.set(out, 1, 1, 1) as Vec3),
    };
    const source = options.body ? 'body' : options.shape ? 'app' : 'meshes';
    link = {
      object,
      grabbable,
      draw,
      agreed,
      mount,
      size: [1, 1, 1],
      mark: NaN,
      drawnUntil: frame + 1,
      shape: new ObjectShape(grabbable, appearance, source, colliders),
      readGrips: followGripNodes(engine, object, grabbable, options.gripPoints),
      parent: findParent(object),
      visited: 0,
      moved: 0,
      wasInScene: engine.isInScene?.(object) ?? true,
    };
    byObject.set(object, link);
    grabbables.add(grabbable);
    links.push(link);
    staleShapes.invalidate(link.parent);
    return grabbable;
  }

  return {
    grabbables,
    grabbableOf,
    isSeparate,
    objectOf: (grabbable) => objects.get(grabbable) ?? adding ?? refuse('objectOf() takes a grabbable from add()'),
    add,
    remove: (object) =>
      (grabbables.has(object as Grabbable) ? (object as Grabbable) : grabbableOf(object as SceneObject))?.remove(),
    reshape(object) {
      const link = linkOf(object, 'reshape()');
      link.shape.read();
      link.readGrips?.();
    },
    setGripPoints(object, grips) {
      const link = linkOf(object, 'setGripPoints()');
      link.grabbable.gripPoints = resolveGrips(engine, object, grips);
      link.readGrips = followGripNodes(engine, object, link.grabbable, grips);
    },
    drawAgain: (grabbable) => drawAgain(byObject.get(objects.get(grabbable) as SceneObject)),
    read() {
      frame++;
      for (let i = 0; i < links.length; i++) {
        const link = links[i];
        if (engine.hasMoved?.(link.object, link) === false || link.grabbable.removed) continue;
        link.drawnUntil = frame;
        link.parent = findParent(link.object);
        checkInScene(link);
        if (link.shape.followScale()) staleShapes.postpone(link, frame);
        readPose(engine, link);
      }
      staleShapes.settleDue(frame);
    },
    draw() {
      draws++;
      for (let i = links.length; i--; ) {
        const link = links[i];
        if (link.drawnUntil < frame && !link.parent) continue;
        if (!link.grabbable.removed) drawLink(link);
        else {
          links[i] = links[links.length - 1];
          links.pop();
        }
      }
    },
  };
}
