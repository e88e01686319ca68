import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { refuse } from '../../errors/refuse.js';
import type { Hand } from '../../interaction/handles.js';
import { createSceneHands } from '../scene/create-scene-hands.js';
import type { SceneEngine } from '../scene/engine.js';
import { refuseNonObject } from '../scene/not-loaded.js';
import { createGhost } from './ghost.js';
import { createGlow } from './glow.js';
import type { Hands, HandsOptions } from './hands-api.js';
import { mirrored, mirrorHands, mirrorOptions } from './left-handed.js';
import { shapeOf } from './meshes.js';
import { joinRenderLoop } from './render-loop.js';
import { getMirror, getScale, getWorldPose, scaleBy, setWorldPose, translateInWorld } from './transforms.js';
import { createViewReader } from './view.js';

/** Hands in a Babylon.js scene: controllers and bare hands in a session, mouse and touch outside one. */
export function createHands(options: HandsOptions): Hands {
  if (!options?.scene?.onBeforeAnimationsObservable) refuse('createHands() needs a Babylon.js scene: { scene, xr }');
  if (options.xr instanceof Promise) refuse('`xr` is still a promise; await it first');
  const { scene, xr, ...shared } = options;
  const { physics } = shared;
  // A default experience has no base where the browser has no WebXR.
  const sessions = xr && ('sessionManager' in xr ? xr : xr.baseExperience)?.sessionManager;
  const element = scene.getEngine().getInputElement();
  const meshes = new WeakMap<Hand, Mesh>();
  const takenOut = new WeakSet<TransformNode>();
  const leftHanded = !scene.useRightHandedSystem;

  const engine: SceneEngine<TransformNode> = {
    element: element as HTMLElement,
    getReferenceSpace: () => sessions?.referenceSpace ?? null,
    getView: createViewReader(scene, sessions),
    getPose: getWorldPose,
    setPose: setWorldPose,
    getShape: shapeOf,
    getScale,
    scaleBy,
    moveRig(offset) {
      const carrier = scene.activeCamera?.parent;
      if (!(carrier instanceof TransformNode)) return false;
      translateInWorld(carrier, offset);
      return true;
    },
    getMirror,
    getParent: (node) => node.parent as TransformNode | null,
    // The lists are searched only for a node that has been taken out of one, since that is slow.
    isInScene: (node) =>
      !takenOut.has(node) || scene.meshes.includes(node as Mesh) || scene.transformNodes.includes(node),
    highlight: createGlow(),
    createGhost,
    findPart: (node, name) => node.getChildTransformNodes(false, (part) => part.name === name)[0],
    loadOverlay: async (geometry) => (await import('./overlay.js')).createOverlay(scene, geometry),
    async loadHand(hand) {
      const drawn = (await import('./skin/hand-mesh.js')).createHandMesh(hand, scene);
      meshes.set(hand, drawn.mesh);
      return drawn;
    },
  };

  const inCore = leftHanded ? mirrorOptions(shared) : shared;
  const hands = createSceneHands(engine, element ? inCore : { ...inCore, pointer: false });
  if (leftHanded) mirrorHands(hands);
  const leaveRenderLoop = joinRenderLoop(hands, scene, sessions);
  const { add, dispose } = hands;
  const watchers = new Map<TransformNode, { remove(): void }>();
  const sceneWatchers = [
    scene.onDisposeObservable.add(() => hands.dispose(), undefined, true),
    scene.onMeshRemovedObservable.add((mesh) => takenOut.add(mesh)),
    scene.onTransformNodeRemovedObservable.add((node) => takenOut.add(node)),
  ];

  return Object.assign(hands, {
    meshOf: (hand) => meshes.get(hand),
    convert: (value) => (leftHanded ? mirrored(value) : value),
    add(node, how) {
      if (!(node instanceof TransformNode)) refuseNonObject('add()', node, 'a mesh or a transform node');
      if (node.physicsBody && !physics && how?.draw !== 'never') {
        console.warn(`handfeel: "${node.name}" has a body, so give createHands() \`physics: havokPhysics(scene)\`.`);
      }
      const grabbable = add(node, physics && node.physicsBody ? { body: node.physicsBody, ...how } : how);
      function forget(): void {
        watchers.delete(node);
        hands.remove(node);
      }
      // First in line, while its body can still be given back its settings.
      if (!watchers.has(node)) watchers.set(node, node.onDisposeObservable.add(forget, undefined, true));
      return grabbable;
    },
    dispose() {
      leaveRenderLoop();
      dispose();
      for (const watcher of [...sceneWatchers, ...watchers.values()]) watcher.remove();
      watchers.clear();
    },
  } satisfies Partial<Hands>);
}
