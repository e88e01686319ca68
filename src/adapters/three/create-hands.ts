import type { Object3D } from 'three';
import { refuse } from '../../errors/refuse.js';
import { createWarn } from '../../errors/warn.js';
import type { Hand } from '../../interaction/handles.js';
import { createPose } from '../../math/pose.js';
import { createSceneHands } from '../scene/create-scene-hands.js';
import type { SceneEngine } from '../scene/engine.js';
import { refuseNonObject } from '../scene/not-loaded.js';
import { createGhost } from './ghost.js';
import { createGlow } from './glow.js';
import type { Hands, HandsOptions } from './hands-api.js';
import { shapeOf } from './meshes.js';
import { loadHandMesh } from './skin/load-hand-mesh.js';
import {
  getMirror,
  getRig,
  getScale,
  getWorldPose,
  hasMoved,
  isWithin,
  scaleBy,
  setWorldPose,
  translateInWorld,
} from './transforms.js';

const isEmptyGroup = (object: Object3D): boolean => 'isGroup' in object && object.children.length === 0;

/** Hands in a three.js scene: controllers and bare hands in a session, mouse and touch outside one. */
export function createHands<Body = unknown>(options: HandsOptions<Body>): Hands<Body> {
  if (!options?.renderer?.xr || !options.scene?.isObject3D || !options.camera?.isCamera) {
    refuse('createHands() needs three.js objects: { renderer, scene, camera }');
  }
  const { renderer, scene, camera: _camera, rig: _rig, ...shared } = options;
  const glow = createGlow();
  const meshes = new WeakMap<Hand, ReturnType<Hands['meshOf']>>();
  const view = { camera: createPose(), projection: [0], rig: createPose() };

  const engine: SceneEngine<Object3D> = {
    element: renderer.domElement,
    getReferenceSpace: () => renderer.xr.getReferenceSpace(),
    getView() {
      // Read from the options each time, since React may change either while the hands live.
      const { camera, rig: carrier = camera.parent } = options;
      getWorldPose(view.camera, camera);
      view.projection = camera.projectionMatrix.elements;
      getRig(view.rig, carrier);
      return view;
    },
    getPose: getWorldPose,
    setPose: setWorldPose,
    hasMoved,
    getShape: shapeOf,
    getScale,
    scaleBy,
    moveRig(offset) {
      const { camera, rig: carrier = camera.parent } = options;
      if (!carrier || carrier === scene) return false;
      translateInWorld(carrier, offset);
      return true;
    },
    getMirror,
    getParent: (object) => object.parent,
    isInScene: (object) => isWithin(object, scene),
    highlight: glow.show,
    createGhost: (object, isSeparate) => createGhost(scene, object, isSeparate),
    findPart: (object, name) => object.getObjectByName(name),
    loadOverlay: async (geometry) => (await import('./overlay.js')).createOverlay(scene, geometry),
    async loadHand(hand) {
      const { object, update, dispose } = await loadHandMesh(hand);
      scene.add(object);
      meshes.set(hand, object);
      return {
        draw(shown) {
          if (shown) update();
          else object.visible = false;
        },
        dispose,
      };
    },
  };

  const hands = createSceneHands(engine, shared);
  const { add, update, dispose } = hands;
  const warn = createWarn();
  let unseen = 0;
  return Object.assign(hands, {
    meshOf: (hand) => meshes.get(hand),
    add(object, how) {
      if (!object?.isObject3D) refuseNonObject('add()', object, 'a mesh or group: add(mesh, { body })');
      const grabbable = add(object, how);
      if (how?.body && how.draw !== 'never' && isEmptyGroup(object)) {
        warn(
          'add() was given an empty group. If its model is still loading, call hands.reshape(group) once it is there',
        );
      }
      return grabbable;
    },
    update(time, frame) {
      unseen = renderer.xr.isPresenting && !(frame && renderer.xr.enabled) ? unseen + 1 : 0;
      if (unseen === 30)
        console.warn('handfeel: in XR, set renderer.xr.enabled and call update(time, frame) with both.');
      update(time, frame);
    },
    dispose() {
      dispose();
      glow.dispose();
    },
  } satisfies Partial<Hands<Body>>);
}
