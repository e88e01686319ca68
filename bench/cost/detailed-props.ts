import RAPIER from '@dimforge/rapier3d-compat';
import { type HandInput, modelOf } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { addProp, createHands } from 'handfeel/three';
import { Mesh, PerspectiveCamera, Scene } from 'three';
import { median } from '../../src/math/statistics.js';
import { knot } from '../../test/support/models.js';

/**
 * Milliseconds of processor time. A scene is played several times, always alike, and each call or frame counts with its
 * least time. That leaves out other work on the machine, and also the first run's compiling.
 */
export interface DetailedPropsRow {
  scene: string;
  /** The mean call of `addProp`. */
  add: number;
  /** The engine's own worst step in the frames that were measured. */
  step: number;
  worstFrame: number;
  /** The median of the later half of those frames. */
  ordinaryFrame: number;
  /** Frames from the grab until the fingers stop moving. */
  settling?: number;
}

const RATE = 90;
const RUNS = 7;

function time(work: () => void): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

/** A weightless world, with a right hand whose fingers are worked out in every frame. */
function createStage() {
  const world = Object.assign(new RAPIER.World({ x: 0, y: 0, z: 0 }), { timestep: 1 / RATE });
  const renderer = {
    domElement: {} as HTMLElement,
    xr: { enabled: true, isPresenting: false, getReferenceSpace: () => null },
  };
  const scene = new Scene();
  const physics = rapierPhysics(world);
  const hands = createHands({
    renderer,
    scene,
    camera: new PerspectiveCamera(),
    physics,
    pointer: false,
    showHands: false,
  });
  const right: HandInput = { position: [0, 1, 3], orientation: [0, 0, 0, 1], squeeze: 0 };
  hands.input = { poll: (seconds, feed) => feed({ time: seconds, right }) };
  const joints: number[] = [];
  const steps: number[] = [];
  let frames = 0;

  function frame(): number {
    return time(() => {
      hands.update((++frames * 1000) / RATE);
      hands.beforeStep(1 / RATE);
      steps.push(time(() => world.step()));
      hands.draw();
      modelOf(hands.player.right).getJoints(joints);
    });
  }

  function add(model: Mesh, collider: 'convex' | 'hollow'): number {
    scene.add(model);
    return time(() => addProp(hands, model, { rapier: RAPIER, world, collider }));
  }

  for (let i = 0; i < 10; i++) frame();
  steps.length = 0;
  return { world, hands, right, joints, steps, frame, add };
}

type Run = () => { adds: number[]; steps: number[]; frames: number[]; settling?: number };

/** The frames after adding props, in the second of which a hand first comes near one. */
function adding(count: number, vertices: number, collider: 'convex' | 'hollow'): Run {
  const geometry = knot(vertices);
  return () => {
    const { world, right, steps, frame, add } = createStage();
    const adds = Array.from({ length: count }, (_, i) => add(new Mesh(geometry).translateX(i).translateY(1), collider));
    const frames = [frame()];
    right.position = [0, 1, 0.1];
    for (let i = 0; i < RATE / 2; i++) frames.push(frame());
    world.free();
    return { adds, steps, frames };
  };
}

/** The frame of a grab, and those in which its wrap settles. */
function grabbing(vertices: number): Run {
  const geometry = knot(vertices);
  return () => {
    const { world, hands, right, joints, steps, frame, add } = createStage();
    const added = add(new Mesh(geometry).translateY(1).translateZ(3).translateX(-0.1), 'convex');
    hands.configure({ palm: false });
    for (let i = 0; i < 10; i++) frame();
    steps.length = 0;
    right.squeeze = 1;
    const frames: number[] = [];
    let settling = 0;
    while (frames.length < RATE / 2) {
      const before = [...joints];
      frames.push(frame());
      if (joints.some((value, i) => Math.abs(value - before[i]) > 1e-4)) settling = frames.length;
    }
    if (!hands.player.right.held) throw new Error('The hand took nothing.');
    world.free();
    return { adds: [added], steps, frames, settling };
  };
}

function measure(scene: string, run: Run, runs = RUNS): DetailedPropsRow {
  const results = Array.from({ length: runs }, run);
  const [adds, steps, frames] = (['adds', 'steps', 'frames'] as const).map((name) =>
    results[0][name].map((_, i) => Math.min(...results.map((result) => result[name][i]))),
  );
  const add = adds.reduce((sum, each) => sum + each) / adds.length;
  const ordinaryFrame = median(frames.slice(frames.length >> 1));
  return {
    scene,
    add,
    ordinaryFrame,
    step: Math.max(...steps),
    worstFrame: Math.max(...frames),
    settling: results[0].settling,
  };
}

await RAPIER.init();
console.log(
  JSON.stringify([
    measure('After adding 20 props of 20,000 vertices', adding(20, 20_000, 'convex')),
    measure('After adding 200 props of 20,000 vertices', adding(200, 20_000, 'convex'), 3),
    measure('After adding 20 hollow props of 20,000 vertices', adding(20, 20_000, 'hollow'), 3),
    measure('Grabbing a model of 20,000 vertices', grabbing(20_000)),
    measure('Grabbing a model of 200,000 vertices', grabbing(200_000)),
  ]),
);
