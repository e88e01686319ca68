import { Object3D, Vector3 } from 'three';
import { refuse } from '../../errors/refuse.js';
import { belt, type Grabbable, keyhole, type Socket, supply } from '../../index.js';
import { createPose, type Pose } from '../../math/pose.js';
import { setWorldPose } from '../three/transforms.js';
import type { Entity } from './aframe-types.js';
import { ancestorsOf, componentsOf, entityOf } from './entities.js';
import type { Part, PartKind, Stage } from './stage.js';

export const entitiesBySocket = /* @__PURE__ */ new WeakMap<Socket, Entity>();

/** What a socket had when it was removed for a change of its properties. */
const heldBefore = /* @__PURE__ */ new WeakMap<Entity, Grabbable | undefined>();

const LIVE = ['accepts', 'holds', 'locked'];

const pose = /* @__PURE__ */ createPose();

/** Makes entities from mixins. One takes some frames to load, in which the supply keeps asking. */
function createSupplier(el: Entity, { scene, hands }: Stage, mixins: string) {
  const found = mixins.split(/\s+/).map((id) => document.getElementById(id));
  if (found.some((mixin) => mixin?.localName !== 'a-mixin')) {
    refuse(`handfeel-socket's supply must be the id of an <a-mixin>, with no #, not ${JSON.stringify(mixins)}`);
  }
  if (!found.some((mixin) => mixin?.getAttributeNames().some((name) => /^handfeel-(grabbable|grip)/.test(name)))) {
    refuse(`the supply's mixin ${JSON.stringify(mixins)} makes nothing to take. Give it handfeel-grabbable`);
  }
  let next: Entity | undefined;
  return {
    create(): Grabbable | undefined {
      if (!next?.isConnected) {
        next = document.createElement('a-entity') as Entity;
        next.setAttribute('mixin', mixins);
        next.setAttribute('position', el.object3D.getWorldPosition(new Vector3()));
        scene.append(next);
      }
      const grabbable = hands.grabbableOf(next.object3D);
      if (grabbable) next = undefined;
      return grabbable;
    },
    dispose: () => next?.remove(),
  };
}

function createSocket(el: Entity, stage: Stage): Part {
  const { hands, scene } = stage;
  const [component] = componentsOf(el, 'handfeel-socket');
  const { options } = component;
  if (options.keyhole && options.supply) refuse('a socket cannot be both a keyhole and a supply');
  if (options.keyhole && ![el, ...ancestorsOf(el)].some((each) => each.components['handfeel-hinge'])) {
    refuse("a keyhole goes on the lock's cylinder. Put it inside an entity that has handfeel-hinge");
  }
  const supplier = options.supply ? createSupplier(el, stage, options.supply as string) : undefined;
  // A socket that rode on the entity's own grabbable would go whenever that is made anew.
  const node = new Object3D();
  el.object3D.add(node);
  const socket = hands.addSocket({
    parent: options.belt ? belt(hands.player) : node,
    pose: { position: options.belt ?? [0, 0, 0], orientation: options.beltRotation ?? [0, 0, 0, 1] } as Pose,
    radius: options.radius as number | undefined,
    ghost: options.ghost as boolean | undefined,
    pointerDepth: options.pointerDepth as number | undefined,
    accepts(object) {
      const { accepts } = component.options;
      return el.isPlaying && object !== el.object3D && (!accepts || !!entityOf(object)?.matches(accepts as string));
    },
    behavior: supplier
      ? supply(supplier.create, { limit: options.limit as number | undefined })
      : options.keyhole
        ? keyhole({ freeAt: options.freeAt as number[] | undefined })
        : undefined,
  });
  entitiesBySocket.set(socket, el);
  Object.assign(component, { socket });

  let held = heldBefore.get(el);
  let awaited = held ? undefined : (options.holds as string | undefined);
  let holds = options.holds;
  return {
    sync() {
      socket.locked = component.options.locked as boolean;
      if (holds !== component.options.holds) awaited = holds = component.options.holds as string | undefined;
    },
    read() {
      if (held && !held.removed && !held.socket && held.heldBy.length === 0) socket.insert(held);
      held = undefined;
      if (!awaited) return;
      const wanted = scene.querySelector<Entity>(awaited);
      const grabbable = wanted && hands.grabbableOf(wanted.object3D);
      // Its model may still be loading.
      if (wanted && !grabbable) return;
      const selector = awaited;
      awaited = undefined;
      if (!grabbable) refuse(`handfeel-socket's holds names ${selector}, and there is no such entity`);
      if (socket.held === grabbable) return;
      socket.eject();
      if (!socket.insert(grabbable)) refuse(`handfeel-socket holds ${selector}, which it does not accept`);
    },
    draw: options.belt ? () => setWorldPose(el.object3D, socket.getPose(pose)) : undefined,
    remove() {
      heldBefore.set(el, componentsOf(el, 'handfeel-socket')[0] && socket.held);
      socket.remove();
      supplier?.dispose();
      node.removeFromParent();
    },
  };
}

export const socket: PartKind = {
  describe(el) {
    const [component] = componentsOf(el, 'handfeel-socket');
    return component && JSON.stringify(Object.entries(component.options).filter(([name]) => !LIVE.includes(name)));
  },
  create: createSocket,
};
