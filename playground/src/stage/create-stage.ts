import { init, World } from '@dimforge/rapier3d-compat';
import { rapierPhysics } from 'handfeel/rapier';
import { createHands } from 'handfeel/three';
import { Group, PerspectiveCamera, Scene, WebGLRenderer } from 'three';
import { clampFrame } from '../common/clamp-frame.js';
import { createActions } from './actions.js';
import { ignoreStrayClicks } from './double-click.js';
import { element } from './element.js';
import { explainLostContext } from './lost-context.js';
import { createNotices } from './notices.js';
import { font } from './palette.js';
import type { Stage } from './scene.js';
import { clickOnSecondFinger } from './second-finger.js';
import { createSoundSwitch } from './sound-switch.js';
import { keepView } from './view.js';
import './stage.css';

/** A little less than Earth's, which leaves more time for a catch. */
const GRAVITY = 0.8 * 9.81;

function createRenderer(): WebGLRenderer {
  try {
    const renderer = new WebGLRenderer({ antialias: true });
    renderer.xr.enabled = true;
    renderer.xr.setReferenceSpaceType('local-floor');
    return renderer;
  } catch (cause) {
    throw new Error('It needs WebGL 2. Turn on graphics acceleration in the browser’s settings, and reload.', {
      cause,
    });
  }
}

/** An empty stage on the page, and the function that sets it running. */
export async function createStage(params: URLSearchParams): Promise<{ stage: Stage; start(): void }> {
  // Text on a canvas is drawn once, so its font has to be there first. Without it the system's font will do.
  await Promise.all([init(), document.fonts.load(`1em ${font}`).catch(() => {})]);
  const world = new World({ x: 0, y: -GRAVITY, z: 0 });
  world.timestep = 1 / 90;

  const renderer = createRenderer();
  const frame = element('div', { className: 'view' }, renderer.domElement);
  const overlay = element('div', { className: 'overlay' });
  document.body.append(frame, overlay);
  clickOnSecondFinger(overlay);
  ignoreStrayClicks(document.body);
  explainLostContext(renderer, overlay);

  const camera = new PerspectiveCamera(55, 1, 0.05, 400);
  const rig = new Group().add(camera);
  const scene = new Scene().add(rig);
  const hands = createHands({
    renderer,
    scene,
    camera,
    physics: rapierPhysics(world),
    settings: { solidHands: true },
    bounds: { min: [-60, -2, -60], max: [60, 100, 60] },
  });

  const callbacks = new Set<(seconds: number) => void>();
  const drawCallbacks: (() => void)[] = [];
  const actions = createActions(() => stage.driven);
  const notify = createNotices(renderer, camera);
  const stage: Stage = {
    renderer,
    scene,
    camera,
    rig,
    world,
    hands,
    overlay,
    params,
    sound: createSoundSwitch({ notify }),
    timeScale: 1,
    drawing: true,
    driver: undefined,
    get driven() {
      return stage.driver !== undefined;
    },
    get inHeadset() {
      return stage.driver?.inHeadset ?? renderer.xr.isPresenting;
    },
    actions,
    recordable: actions.recordable,
    advance(seconds) {
      if (stage.timeScale > 0) hands.stepPhysics();
      for (const callback of callbacks) callback(seconds * stage.timeScale);
    },
    onDraw: (callback) => void drawCallbacks.push(callback),
    setView: keepView(renderer, camera, frame),
    notify,
    onFrame(callback) {
      callbacks.add(callback);
      return () => callbacks.delete(callback);
    },
  };

  const advance = stage.recordable('advance', (seconds: number) => stage.advance(clampFrame(seconds)));
  const update = (): void => hands.update(last);
  let last = Number.POSITIVE_INFINITY;
  function tick(time: number, xrFrame?: XRFrame): void {
    const seconds = clampFrame((time - last) / 1000);
    last = time;
    if (renderer.getContext().isContextLost()) return;
    hands.update(time, xrFrame);
    if (stage.driver) stage.driver.drive(seconds, update);
    else advance(seconds);
    for (const callback of drawCallbacks) callback();
    if (stage.drawing) renderer.render(scene, camera);
    else {
      scene.updateMatrixWorld();
      if (renderer.xr.isPresenting) renderer.xr.updateCamera(camera);
    }
  }

  return { stage, start: () => renderer.setAnimationLoop(tick) };
}
