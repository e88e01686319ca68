import RAPIER from '@dimforge/rapier3d-compat';
import { HandleStore } from '@pmndrs/handle';
import { CombinedPointer, createGrabPointer } from '@pmndrs/pointer-events';
import { createInteraction, type InputFrame, type Vec3 } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { createHands } from 'handfeel/three';
import { Mesh, MeshStandardMaterial, Object3D, PerspectiveCamera, Scene, SphereGeometry } from 'three';
import { type Contender, type HandStep, RADIUS, RATE } from './workout.js';

function countGrabs(on: (name: 'grab', listener: () => void) => unknown): Contender['counts'] {
  const counts = { grabs: 0 };
  on('grab', () => counts.grabs++);
  return counts;
}

function buildScene(places: Vec3[]): { scene: Scene; balls: Mesh[] } {
  const geometry = new SphereGeometry(RADIUS, 16, 8);
  const material = new MeshStandardMaterial();
  const scene = new Scene();
  const balls = places.map((place) => {
    const ball = new Mesh(geometry, material);
    ball.position.fromArray(place);
    scene.add(ball);
    return ball;
  });
  scene.updateMatrixWorld();
  return { scene, balls };
}

/** Plays steps as frames, in one reused object. */
function playInto(feed: (frame: InputFrame) => void): Contender['play'] {
  const frame: InputFrame = { time: 0.5, left: undefined, right: undefined };
  return (time, left, right) => {
    frame.time = time;
    frame.left = left;
    frame.right = right;
    feed(frame);
  };
}

function core(places: Vec3[]): Contender {
  const interaction = createInteraction();
  for (const position of places) {
    interaction.add({ shape: { type: 'sphere', radius: RADIUS }, pose: { position, orientation: [0, 0, 0, 1] } });
  }
  return { counts: countGrabs(interaction.on), play: playInto(interaction.update) };
}

function three(places: Vec3[]): Contender {
  const { scene, balls } = buildScene(places);
  const renderer = {
    domElement: {} as HTMLElement,
    xr: { enabled: true, isPresenting: false, getReferenceSpace: () => null },
  };
  const hands = createHands({ renderer, scene, camera: new PerspectiveCamera(), pointer: false, showHands: false });
  for (const ball of balls) hands.add(ball);
  let due: InputFrame;
  hands.input = { poll: (_, feed) => feed(due) };
  return {
    counts: countGrabs(hands.on),
    play: playInto((frame) => {
      due = frame;
      hands.update(frame.time * 1000);
    }),
  };
}

/** The balls sleep in no gravity until they are taken. The engine's own step is part of the time. */
async function rapier(places: Vec3[]): Promise<Contender> {
  await RAPIER.init();
  const world = new RAPIER.World({ x: 0, y: 0, z: 0 });
  world.timestep = 1 / RATE;
  const interaction = createInteraction({ physics: rapierPhysics(world), settings: { palm: false } });
  for (const place of places) {
    const description = RAPIER.RigidBodyDesc.dynamic().setLinearDamping(50).setSleeping(true);
    const body = world.createRigidBody(description.setTranslation(...place));
    world.createCollider(RAPIER.ColliderDesc.ball(RADIUS), body);
    interaction.add({ body });
  }
  return {
    counts: countGrabs(interaction.on),
    play: playInto((frame) => {
      interaction.update(frame);
      interaction.stepPhysics();
    }),
  };
}

/** Given every advantage: one walk of the scene serves both hands, and only a held handle is updated. */
function pmndrs(places: Vec3[]): Contender {
  const { scene, balls } = buildScene(places);
  const counts = { grabs: 0 };
  const held = new Set<HandleStore<unknown>>();
  for (const ball of balls) {
    const store = new HandleStore(ball);
    store.bind(ball);
    ball.addEventListener('pointerdown', () => {
      counts.grabs++;
      held.add(store);
    });
    ball.addEventListener('pointerup', () => held.delete(store));
  }
  const camera = new PerspectiveCamera();
  const both = new CombinedPointer(true);
  const hands = [0, 1].map(() => {
    const space = new Object3D();
    const pointer = createGrabPointer(() => camera, { current: space }, {});
    both.register(pointer);
    return { space, pointer, down: false };
  });
  const event = { timeStamp: 0.5, button: 0 };
  function move(hand: (typeof hands)[number], { position, orientation, trigger }: HandStep): void {
    hand.space.position.fromArray(position);
    hand.space.quaternion.fromArray(orientation);
    hand.space.updateMatrix();
    if (trigger > 0.5 === hand.down) return;
    hand.down = !hand.down;
    hand.pointer[hand.down ? 'down' : 'up'](event);
  }
  return {
    counts,
    play(time, left, right) {
      event.timeStamp = time * 1000;
      move(hands[0], left);
      move(hands[1], right);
      both.move(scene, event);
      for (const store of held) store.update(time);
    },
  };
}

export const contenders = { core, three, rapier, pmndrs };
