import { quat, vec3 } from 'gl-matrix';
import { refuse } from '../../errors/refuse.js';
import type { Grabbable } from '../../interaction/handles.js';
import type { Interaction } from '../../interaction/interaction-api.js';
import { clonePose, copyPose, createPose, type Pose } from '../../math/pose.js';
import { isPose } from '../../math/valid.js';
import type { SceneEngine } from './engine.js';
import type { ObjectOptions, SceneHands } from './scene-hands-api.js';

interface Link<Thing> {
  thing: Thing;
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
export interface SceneObjects<Thing, Body> extends Pick<SceneHands<Thing, Body>, 'add' | 'objectOf' | 'grabbableOf'> {
  readonly grabbables: Iterable<Grabbable>;
  /** Tells the interaction of bodiless objects that the app has moved. */
  read(): void;
  draw(): void;
}

const pose = /* @__PURE__ */ createPose();

// Going through a parent's matrix and back rounds a little, and Babylon's matrices are 32-bit.
const differ = (a: Pose, b: Pose): boolean =>
  vec3.squaredDistance(a.position, b.position) > 1e-10 || Math.abs(quat.dot(a.orientation, b.orientation)) < 1 - 1e-7;

export function createSceneObjects<Thing, Body>(
  interaction: Interaction<Body>,
  engine: SceneEngine<Thing>,
): SceneObjects<Thing, Body> {
  const links: Link<Thing>[] = [];
  const byThing = new Map<Thing, Grabbable>();
  // Outlives the link, since an object's last events come after its removal.
  const things = new WeakMap<Grabbable, Thing>();
  let adding: Thing | undefined;
  let frame = 0;

  function grabbableOf(thing: Thing): Grabbable | undefined {
    const grabbable = byThing.get(thing);
    return grabbable?.removed ? undefined : grabbable;
  }

  function readOne({ thing, grabbable, draw, agreed }: Link<Thing>): void {
    if (!agreed || draw === 'never' || grabbable.socket || grabbable.heldBy.length) return;
    // Where both have moved it, the interaction wins.
    if (differ(grabbable.getPose(pose), agreed)) return;
    if (isPose(engine.getPose(pose, thing)) && differ(pose, agreed)) grabbable.setPose(copyPose(agreed, pose));
  }

  function drawOne(at: number): void {
    const { thing, grabbable, draw, agreed } = links[at];
    if (grabbable.removed) {
      links[at] = links[links.length - 1];
      links.pop();
      if (byThing.get(thing) === grabbable) byThing.delete(thing);
      return;
    }
    const kept = grabbable.heldBy.length > 0 || (agreed && grabbable.socket);
    if (draw === 'held' && !agreed && !kept) return;
    grabbable.getPose(pose);
    if (agreed && !kept && !differ(pose, agreed)) return;
    if (agreed) copyPose(agreed, pose);
    if (draw !== 'never') engine.setPose(thing, pose);
  }

  return {
    grabbables: { [Symbol.iterator]: () => byThing.values() },
    grabbableOf,
    objectOf: (grabbable) => things.get(grabbable) ?? adding ?? refuse('objectOf() takes a grabbable from add()'),
    add(thing, { draw = 'always', ...options } = {}) {
      if (grabbableOf(thing)) refuse('this object has been added already; remove() it first');
      if (!['always', 'held', 'never'].includes(draw)) refuse('draw must be "always", "held" or "never"');
      if ('body' in options && !options.body)
        refuse('add() was given an empty `body`; add the object once its body exists');
      const agreed = options.body ? undefined : clonePose(engine.getPose(pose, thing));
      const shape = options.shape ?? (agreed && engine.getShape(thing));
      adding = thing;
      try {
        const link: Link<Thing> = { thing, grabbable: undefined as never, draw, agreed, mark: NaN, drawnUntil: 0 };
        const onChange = (): void => {
          link.drawnUntil = frame + 1;
        };
        const grabbable = interaction.add({ ...options, shape, pose: agreed, onChange });
        link.grabbable = grabbable;
        things.set(grabbable, thing);
        byThing.set(thing, grabbable);
        links.push(link);
        return grabbable;
      } finally {
        adding = undefined;
      }
    },
    read() {
      frame++;
      for (let i = 0; i < links.length; i++) {
        if (!engine.hasMoved(links[i].thing, links[i])) continue;
        links[i].drawnUntil = frame;
        readOne(links[i]);
      }
    },
    draw() {
      for (let i = links.length; i--; ) if (links[i].drawnUntil >= frame) drawOne(i);
    },
  };
}
