import { SIDES } from '../../input/frame.js';
import type { Vec3 } from '../../math/pose.js';
import { defaultsOf } from '../../settings/definition.js';
import { settingRules } from '../../settings/settings.js';
import { rapierPhysics } from '../rapier/physics.js';
import { createHands } from '../three/create-hands.js';
import type { Component, SceneEntity, Values } from './aframe-types.js';
import { forwardEvents } from './events.js';
import { changesOf, readOptions, report } from './report.js';
import { SCENE_SCHEMA } from './schemas.js';
import type { Stage } from './stage.js';
import { systemOf } from './system.js';

interface SceneComponent extends Component {
  el: SceneEntity;
  hands?: Stage['hands'];
  world?: NonNullable<Stage['physics']>['world'];
  /** Stands for the latest start, since an earlier one may still be loading. */
  starting?: object;
  remove(): void;
}

/** A change to one of these makes the hands anew. */
const FIXED = ['physics', 'pointer', 'highlight', 'ghost', 'moveRig'];

async function loadPhysics(): Promise<Stage['physics']> {
  const { default: rapier } = await import('@dimforge/rapier3d-compat');
  await rapier.init();
  return { rapier, world: new rapier.World({ x: 0, y: 0, z: 0 }) };
}

function configure({ hands, world }: SceneComponent, changes: Values): void {
  if (!hands) return;
  const defaults = Object.entries(defaultsOf(settingRules)).filter(([name]) => name in changes);
  hands.configure(Object.fromEntries(defaults.map(([name, initial]) => [name, changes[name] ?? initial])));
  if ('showHands' in changes) hands.showHands = changes.showHands as boolean;
  if (!world || !changes.gravity) return;
  const [x, y, z] = changes.gravity as Vec3;
  world.gravity = { x, y, z };
  world.forEachRigidBody((body) => body.wakeUp());
}

/** Ends the holds, and leaves the mouse to the page until the next frame. */
function rest(hands: Stage['hands']): void {
  for (const side of SIDES) hands.player[side].release('cancel', 'paused');
  if (hands.input) return;
  hands.input = { poll() {} };
  hands.update(performance.now());
  hands.input = undefined;
}

async function start(component: SceneComponent): Promise<void> {
  const starting = {};
  component.starting = starting;
  const physics = await (component.options.physics ? loadPhysics() : undefined);
  if (component.starting !== starting) return physics?.world.free();
  const { el: scene, options } = component;
  const hands = createHands({
    renderer: scene.renderer,
    scene: scene.object3D,
    get camera() {
      return scene.camera;
    },
    // A-Frame puts the camera in an entity, which it moves with the head.
    get rig() {
      return scene.camera.el?.object3D.parent ?? undefined;
    },
    physics: physics && rapierPhysics(physics.world),
    gravity: physics ? undefined : (options.gravity as Vec3),
    pointer: options.pointer as boolean,
    highlight: options.highlight ? undefined : false,
    ghost: options.ghost as boolean,
    moveRig: options.moveRig as boolean,
  });
  Object.assign(component, { hands, world: physics?.world });
  configure(component, options);
  const stage = { scene, hands, physics };
  forwardEvents(stage);
  systemOf(scene).begin(stage);
  scene.emit('handfeel-ready', { hands, world: physics?.world });
}

/** `<a-scene handfeel>`: the hands, and the world that they work in. */
export const sceneComponent: ThisType<SceneComponent> = {
  schema: SCENE_SCHEMA,
  sceneOnly: true,
  init() {
    const { data } = this.el.systems.webxr;
    if (data.optionalFeatures.includes('hand-tracking')) return;
    this.el.setAttribute('webxr', { ...data, optionalFeatures: [...data.optionalFeatures, 'hand-tracking'] });
  },
  update(oldData: Values) {
    const before = this.options ?? {};
    this.options = readOptions(this, SCENE_SCHEMA, oldData);
    const changes = changesOf(before, this.options);
    if (!FIXED.some((name) => name in changes)) return configure(this, changes);
    this.remove();
    start(this).catch((error) => report(this.el, error));
  },
  pause() {
    // A listener may have paused the scene in the middle of a frame.
    queueMicrotask(() => this.hands && !this.el.isPlaying && rest(this.hands));
  },
  remove() {
    systemOf(this.el).end();
    this.starting = this.hands = this.world = undefined;
  },
};
