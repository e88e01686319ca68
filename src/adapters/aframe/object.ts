import type { RigidBody } from '@dimforge/rapier3d-compat';
import { refuse } from '../../errors/refuse.js';
import type { Grabbable } from '../../index.js';
import { createPose } from '../../math/pose.js';
import { addProp } from '../three/add-prop.js';
import { meshesOf } from '../three/meshes.js';
import { getWorldPose, setWorldPose } from '../three/transforms.js';
import type { Entity, Values } from './aframe-types.js';
import { behaviorsOf, bindBehavior, fixedOptionsOf } from './behaviors.js';
import { componentsOf, isSeparate } from './entities.js';
import { gripsOf } from './grips.js';
import { changesOf } from './report.js';
import { isScenery, NO_MESH, physicsOf } from './scenery.js';
import type { Part, PartKind, Stage } from './stage.js';

const pose = /* @__PURE__ */ createPose();

/** A grip or a behavior makes an entity grabbable too. */
const isGrabbable = (el: Entity): boolean =>
  behaviorsOf(el).length > 0 || ['handfeel-grabbable', 'handfeel-grip'].some((name) => componentsOf(el, name)[0]);

/** Moves the body when the app has moved the entity, which the next drawing would otherwise undo. */
function followEntity({ object3D }: Entity, prop: Grabbable): Pick<Part, 'read' | 'draw'> {
  const position = object3D.position.clone();
  const quaternion = object3D.quaternion.clone();
  return {
    read() {
      if (prop.removed || (position.equals(object3D.position) && quaternion.equals(object3D.quaternion))) return;
      prop.setPose(getWorldPose(pose, object3D));
    },
    draw() {
      position.copy(object3D.position);
      quaternion.copy(object3D.quaternion);
    },
  };
}

function createObject(el: Entity, stage: Stage): Part {
  const { hands } = stage;
  const { object3D } = el;
  const [bodyComponent] = componentsOf(el, 'handfeel-body');
  const [behaviorComponent, other] = behaviorsOf(el);
  if (other) refuse(`it has both ${behaviorComponent.name} and ${other.name}. Put one of them on a child entity`);
  if (isScenery(el)) refuse(`hands cannot take a ${bodyComponent.options.type} body. Give it the type dynamic`);
  if (meshesOf(object3D, () => false).length === 0) refuse(NO_MESH);

  const bound = behaviorComponent && bindBehavior(behaviorComponent);
  const { type: _type, ...material } = bodyComponent?.options ?? {};
  const options = { behavior: bound?.behavior };
  const prop = bodyComponent && addProp(hands, object3D, { ...physicsOf(stage), ...material, ...options });
  const grabbable = prop ?? hands.add(object3D, options);
  const body = prop && (prop.body as RigidBody);
  if (bodyComponent) Object.assign(bodyComponent, { body });
  let applied: Values = { enabled: true };
  let appliedGrips = '[]';

  function syncGrips(reshaped = false): void {
    if (grabbable.removed) return;
    const grips = gripsOf(el, syncGrips);
    const described = JSON.stringify(grips, (_, value) => (value?.isObject3D ? value.uuid : value));
    if (described === appliedGrips && !(reshaped && grips.length > 0)) return;
    appliedGrips = described;
    hands.setGripPoints(object3D, grips);
  }

  return {
    ...(prop && !bound ? followEntity(el, prop) : {}),
    sync(reshaped) {
      if (grabbable.removed) return;
      const given = componentsOf(el, 'handfeel-grabbable')[0]?.options;
      const wanted = { ...given, enabled: el.isPlaying && isGrabbable(el) && given?.enabled !== false };
      // Only changes are passed on, which leaves alone what a keyhole or the app's own code has set.
      const { enabled, ...settings } = changesOf(applied, wanted);
      applied = wanted;
      if (enabled !== undefined) grabbable.enabled = enabled as boolean;
      if (body && body.isEnabled() !== el.isPlaying) body.setEnabled(el.isPlaying);
      grabbable.configure(settings);
      bound?.sync?.();
      if (reshaped) hands.reshape(object3D);
      syncGrips(reshaped);
    },
    remove() {
      if (bound?.rewind && !grabbable.removed) {
        bound.rewind();
        setWorldPose(object3D, grabbable.getPose(pose));
      }
      grabbable.remove();
      if (bodyComponent) Object.assign(bodyComponent, { body: undefined });
    },
  };
}

/** Whatever the hands keep track of. A dynamic body that they may not take is one too, since they draw it. */
export const object: PartKind = {
  describe(el) {
    if (!el.isConnected || !isSeparate(el) || (isScenery(el) && !isGrabbable(el))) return undefined;
    const behaviors = behaviorsOf(el).map((component) => [component.name, fixedOptionsOf(component)]);
    const body = componentsOf(el, 'handfeel-body')[0]?.options;
    // Another model needs another scale to come to the same size.
    return JSON.stringify([body, behaviors, body?.size && el.getObject3D('mesh')?.uuid]);
  },
  create: createObject,
};
