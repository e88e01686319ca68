import { quat, vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import type { Warn } from '../../errors/warn.js';
import type { Grabbable } from '../../interaction/handles.js';
import type { Interaction } from '../../interaction/interaction-api.js';
import { clonePose, copyPose, createPose, type Pose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { SceneEngine } from './engine.js';
import type { ObjectOptions, SceneHands } from './scene-hands-api.js';

interface Link<SceneObject> {
  object: SceneObject;
  grabbable: Grabbable;
  draw: NonNullable<ObjectOptions['draw']>;
  /** With no body: where the interaction and the scene last agreed that it was. */
  agreed: Pose | undefined;
  /** The engine's note of where it was. */
  mark: number;
  /** It is drawn until this frame has passed. */
  drawnUntil: number;
}

/** The scene's objects, each tied to its grabbable. */
export interface SceneObjects<SceneObject, Body>
  extends Pick<SceneHands<SceneObject, Body>, 'add' | 'objectOf' | 'grabbableOf'> {
  readonly grabbables: Iterable<Grabbable>;
  /** Tells the interaction of bodiless objects that the app has moved. */
  read(): void;
  draw(): void;
}

const pose = /* @__PURE__ */ createPose();

// Going through a parent's matrix and back rounds a little, and Babylon's matrices are 32-bit.
const differ = (a: Pose, b: Pose): boolean =>
  vec3.squaredDistance(a.position, b.position) > 1e-10 || Math.abs(quat.dot(a.orientation, b.orientation)) < 1 - 1e-7;

/** A body is an instance of some class, with none of the usual options as a field of its own. */
const isBodyInPlaceOfOptions = (options: object): boolean =>
  ![Object.prototype, null].includes(Object.getPrototypeOf(options)) &&
  !['body', 'shape', 'mass', 'gripPoints', 'behavior', 'settings', 'enabled', 'draw'].some((name) =>
    Object.hasOwn(options, name),
  );

export function createSceneObjects<SceneObject extends object, Body>(
  interaction: Interaction<Body>,
  engine: SceneEngine<SceneObject>,
  warn: Warn,
): SceneObjects<SceneObject, Body> {
  const links: Link<SceneObject>[] = [];
  const byObject = new Map<SceneObject, Grabbable>();
  // Outlives the link, since an object's last events come after its removal.
  const objects = new WeakMap<Grabbable, SceneObject>();
  let adding: SceneObject | undefined;
  let frame = 0;

  function grabbableOf(object: SceneObject): Grabbable | undefined {
    const grabbable = byObject.get(object);
    return grabbable?.removed ? undefined : grabbable;
  }

  function readOne({ object, grabbable, draw, agreed }: Link<SceneObject>): void {
    if (!agreed || draw === 'never' || grabbable.socket || grabbable.heldBy.length) return;
    // Where both have moved it, the interaction wins.
    if (differ(grabbable.getPose(pose), agreed)) return;
    if (isPose(engine.getPose(pose, object)) && differ(pose, agreed)) grabbable.setPose(copyPose(agreed, pose));
  }

  function drawOne(at: number): void {
    const { object, grabbable, draw, agreed } = links[at];
    if (grabbable.removed) {
      links[at] = links[links.length - 1];
      links.pop();
      if (byObject.get(object) === grabbable) byObject.delete(object);
      return;
    }
    const kept = grabbable.heldBy.length > 0 || (agreed && grabbable.socket);
    if (draw === 'held' && !agreed && !kept) return;
    grabbable.getPose(pose);
    if (agreed && !kept && !differ(pose, agreed)) return;
    if (agreed) copyPose(agreed, pose);
    if (draw !== 'never') engine.setPose(object, pose);
  }

  return {
    grabbables: { [Symbol.iterator]: () => byObject.values() },
    grabbableOf,
    objectOf: (grabbable) => objects.get(grabbable) ?? adding ?? refuse('objectOf() takes a grabbable from add()'),
    add(object, given = {}) {
      const misplacedBody = isBodyInPlaceOfOptions(given);
      if (misplacedBody) warn('add(object, body) ignores the body. Pass it among the options: add(object, { body })');
      const { draw = 'always', ...options }: ObjectOptions<Body> = misplacedBody ? {} : given;
      if (grabbableOf(object)) refuse('this object has been added already; remove() it first');
      if (!['always', 'held', 'never'].includes(draw)) refuse('draw must be "always", "held" or "never"');
      if ('body' in options && !options.body)
        refuse('add() was given an empty `body`; add the object once its body exists');
      const agreed = options.body ? undefined : clonePose(engine.getPose(pose, object));
      const shape = options.shape ?? (agreed && engine.getShape(object));
      adding = object;
      try {
        const link: Link<SceneObject> = {
          object,
          grabbable: undefined as never,
          draw,
          agreed,
          mark: NaN,
          drawnUntil: 0,
        };
        const onChange = (): void => {
          link.drawnUntil = frame + 1;
        };
        const grabbable = interaction.add({ ...options, shape, pose: agreed, sceneObject: object, onChange });
        link.grabbable = grabbable;
        objects.set(grabbable, object);
        byObject.set(object, grabbable);
        links.push(link);
        return grabbable;
      } finally {
        adding = undefined;
      }
    },
    read() {
      frame++;
      for (let i = 0; i < links.length; i++) {
        if (engine.hasMoved?.(links[i].object, links[i]) === false) continue;
        links[i].drawnUntil = frame;
        readOne(links[i]);
      }
    },
    draw() {
      for (let i = links.length; i--; ) if (links[i].drawnUntil >= frame) drawOne(i);
    },
  };
}
