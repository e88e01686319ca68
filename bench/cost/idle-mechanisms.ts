import RAPIER from '@dimforge/rapier3d-compat';
import { type Behavior, createInteraction, type InputFrame } from 'handfeel';
import { hinge, slider } from 'handfeel/behaviors';
import { rapierPhysics } from 'handfeel/rapier';
import { createHands } from 'handfeel/three';
import { Group, Mesh, PerspectiveCamera, Scene, SphereGeometry } from 'three';
import { median } from '../../src/math/statistics.js';
import { BUSY_LAP, layOutBalls, RADIUS, RATE } from './workout.js';

export interface IdleRow {
  setting: string;
  /** Microseconds a frame. */
  balls: number;
  mechanisms: number;
}

type Play = (frame: InputFrame) => void;
type BehaviorAt = (index: number) => Behavior | undefined;

const IDLE = 1000;
// The hands play with the first ten, which are plain balls on both sides.
const IN_USE = 10;
const PLACES = layOutBalls(IN_USE + IDLE);
const WARMING_LAPS = 10;
const LAPS = 21;

function mechanismAt(index: number): Behavior | undefined {
  if (index < IN_USE) return undefined;
  return index % 2
    ? hinge({ axis: [0, 0, 1], step: 0.2, momentum: true })
    : slider({ axis: [1, 0, 0], range: [0, 0.1], rest: 0 });
}

function core(behaviorAt: BehaviorAt): Play {
  const interaction = createInteraction();
  for (const [i, position] of PLACES.entries()) {
    const shape = { type: 'sphere', radius: RADIUS } as const;
    interaction.add({ shape, pose: { position, orientation: [0, 0, 0, 1] }, behavior: behaviorAt(i) });
  }
  return interaction.update;
}

function three(behaviorAt: BehaviorAt): Play {
  const panel = new Group();
  const scene = new Scene().add(panel);
  const xr = { enabled: true, isPresenting: false, getReferenceSpace: () => null };
  const renderer = { domElement: {} as HTMLElement, xr };
  const hands = createHands({ renderer, scene, camera: new PerspectiveCamera(), pointer: false, showHands: false });
  const geometry = new SphereGeometry(RADIUS, 16, 8);
  for (const [i, position] of PLACES.entries()) {
    const mesh = new Mesh(geometry);
    panel.add(mesh);
    mesh.position.fromArray(position);
    hands.add(mesh, { behavior: behaviorAt(i) });
  }
  let due: InputFrame;
  hands.input = { poll: (_, feed) => feed(due) };
  return (frame) => {
    due = frame;
    hands.update(frame.time * 1000);
  };
}

function rapier(behaviorAt: BehaviorAt): Play {
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  world.timestep = 1 / RATE;
  const interaction = createInteraction({ physics: rapierPhysics(world), settings: { palm: false } });
  for (const [i, position] of PLACES.entries()) {
    const body = world.createRigidBody(
      RAPIER.RigidBodyDesc.dynamic()
        .setLinearDamping(50)
        .setTranslation(...position),
    );
    world.createCollider(RAPIER.ColliderDesc.ball(RADIUS), body);
    interaction.add({ body, behavior: behaviorAt(i) });
  }
  return (frame) => {
    interaction.update(frame);
    interaction.stepPhysics();
  };
}

/** Plays one lap on each call, and gives its microseconds a frame. */
function timeLaps(play: Play): () => number {
  const frame: InputFrame = { time: 0.5, left: undefined, right: undefined };
  return () => {
    const start = performance.now();
    for (const [left, right] of BUSY_LAP) play(Object.assign(frame, { time: frame.time + 1 / RATE, left, right }));
    return ((performance.now() - start) * 1000) / BUSY_LAP.length;
  };
}

/** The two scenes take turns, so that whatever else the machine does falls on both. */
function compare(setting: string, build: (behaviorAt: BehaviorAt) => Play): IdleRow {
  const scenes = [build(() => undefined), build(mechanismAt)].map(timeLaps);
  const laps = Array.from({ length: WARMING_LAPS + LAPS }, () => scenes.map((lap) => lap())).slice(WARMING_LAPS);
  const [balls, mechanisms] = scenes.map((_, i) => median(laps.map((times) => times[i])));
  return { setting, balls, mechanisms };
}

await RAPIER.init();
console.log(
  JSON.stringify([
    compare('`handfeel`', core),
    compare('`handfeel/three`', three),
    compare("`handfeel` with Rapier's step", rapier),
  ]),
);
