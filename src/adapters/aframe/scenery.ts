import type RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import type { Object3D } from 'three';
import { refuse } from '../../errors/refuse.js';
import { createPose, createVec3 } from '../../math/pose.js';
import { createXyzw, write, writePose } from '../rapier/convert.js';
import { collidersOn } from '../rapier/prop-body.js';
import { checkPropOptions, fitBody } from '../scene/prop.js';
import { shapeOf } from '../three/meshes.js';
import { getScale, getWorldPose, hasMoved } from '../three/transforms.js';
import type { Entity } from './aframe-types.js';
import { behaviorsOf } from './behaviors.js';
import { componentsOf, entityOf, isSeparate } from './entities.js';
import type { Part, PartKind, Stage } from './stage.js';

export const NO_MESH = 'it has no mesh to take a shape from. Give it a geometry or a model';

export const physicsOf = ({ physics }: Stage): NonNullable<Stage['physics']> =>
  physics ?? refuse("handfeel-body needs physics. Take `physics: false` out of the scene's handfeel");

/** A behavior moves its own body, whichever type that was given. */
export const isScenery = (el: Entity): boolean =>
  componentsOf(el, 'handfeel-body').some(({ options }) => options.type !== 'dynamic') && behaviorsOf(el).length === 0;

function isOtherEntity(object: Object3D): boolean {
  const el = entityOf(object);
  return el?.object3D === object && isSeparate(el);
}

const pose = /* @__PURE__ */ createPose();
const scale = /* @__PURE__ */ createVec3();
const turn = /* @__PURE__ */ createXyzw();

function createScenery(el: Entity, stage: Stage): Part {
  const { rapier, world } = physicsOf(stage);
  const [component] = componentsOf(el, 'handfeel-body');
  const { type, collider, friction, restitution, size } = component.options;
  if (size) refuse(`size is for a dynamic body. Give a ${type} one a scale`);
  const material = checkPropOptions({ friction, restitution } as object);
  const { object3D } = el;
  const fittedScale = createVec3();
  const memo = { mark: NaN };
  let body: RAPIER.RigidBody | undefined;
  let rescaled = false;

  function remove(): void {
    if (body) world.removeRigidBody(body);
    body = undefined;
    Object.assign(component, { body });
  }

  function build(): void {
    const shape = shapeOf(object3D, isOtherEntity);
    remove();
    getScale(fittedScale, object3D);
    if (!shape) return;
    const { fixed, kinematicPositionBased } = rapier.RigidBodyDesc;
    body = world.createRigidBody(type === 'static' ? fixed() : kinematicPositionBased());
    Object.assign(component, { body });
    writePose(body, getWorldPose(pose, object3D), true);
    body.setEnabled(el.isPlaying);
    if (shape.type === 'mesh' && !collider) {
      const surface = rapier.ColliderDesc.trimesh(new Float32Array(shape.points), new Uint32Array(shape.indices));
      world.createCollider(surface.setFriction(material.friction).setRestitution(material.restitution), body);
    } else {
      const { friction, restitution } = material;
      fitBody(collidersOn(rapier, world, body), shape, collider !== 'convex', { friction, restitution });
    }
  }

  /** What sleeps on a body would stay in the air when that goes or jumps. */
  const wakeAll = (): void => world.forEachRigidBody((each) => each.isDynamic() && each.wakeUp());

  build();
  if (!body) refuse(NO_MESH);
  return {
    sync(reshaped) {
      if (reshaped) build();
      body?.setEnabled(el.isPlaying);
      wakeAll();
    },
    read() {
      if (!hasMoved(object3D, memo)) {
        // New colliders are costly, so they wait until the scale has stopped changing.
        if (rescaled) build();
        rescaled = false;
        return;
      }
      rescaled = !vec3.equals(getScale(scale, object3D), fittedScale);
      getWorldPose(pose, object3D);
      if (body?.isFixed()) {
        writePose(body, pose, true);
        wakeAll();
      } else {
        [turn.x, turn.y, turn.z, turn.w] = pose.orientation;
        body?.setNextKinematicTranslation(write(pose.position));
        body?.setNextKinematicRotation(turn);
      }
    },
    remove() {
      remove();
      wakeAll();
    },
  };
}

/** A static or kinematic body, which follows its entity. */
export const scenery: PartKind = {
  describe: (el) => (isScenery(el) ? JSON.stringify(componentsOf(el, 'handfeel-body')[0].options) : undefined),
  create: createScenery,
};
