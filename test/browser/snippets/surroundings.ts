import { ColliderDesc, init, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import type { InputFrame, Vec3 } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { createSimulatedPlayer } from 'handfeel/testing';
import { createHands } from 'handfeel/three';
import { Mesh, MeshStandardMaterial, PerspectiveCamera, Scene, SphereGeometry, WebGLRenderer } from 'three';

await init();

export const WITHIN_REACH: Vec3 = [0.2, 1.2, -0.3];

const snippets = import.meta.glob(['../../released/examples/snippets/*', '!**/testing.ts']);

/** Runs a released snippet. What it only declares, and expects a reader's program to have, is given as globals. */
export function runSnippet(file: string, globals = {}) {
  Object.assign(window, globals);
  return snippets[`../../released/examples/snippets/${file}`]();
}

export async function pass(seconds: number): Promise<void> {
  for (let i = 0; i < seconds * 60; i++) await window.harness.step(1 / 60);
}

/** A player whose right hand is about to take what is within reach and throw it. */
export function createThrower() {
  const player = createSimulatedPlayer();
  player.right.moveTo(WITHIN_REACH).close().throw([0, 1, -4]);
  return player;
}

export function recordThrow(): InputFrame[] {
  const frames: InputFrame[] = [];
  createThrower().run(3, (frame) => frames.push(structuredClone(frame)));
  return frames;
}

/** Without gravity, so that balls wait where they are put. */
export const createWorld = () => new World({ x: 0, y: 0, z: 0 });

export function addBody(world: World, at: Vec3) {
  const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(...at));
  world.createCollider(ColliderDesc.ball(0.05).setMass(0.2), body);
  return body;
}

const renderer = new WebGLRenderer();
renderer.xr.enabled = true;

export function createApp() {
  const [scene, camera, world] = [new Scene(), new PerspectiveCamera(), createWorld()];
  const hands = createHands({ renderer, scene, camera, physics: rapierPhysics(world) });
  function addMesh(at: Vec3) {
    const mesh = new Mesh(new SphereGeometry(0.05), new MeshStandardMaterial());
    mesh.position.fromArray(at);
    scene.add(mesh);
    return mesh;
  }
  let time = 0;
  function run(seconds: number): void {
    for (let i = 0; i < seconds * 60; i++) {
      time += 1000 / 60;
      hands.update(time);
      hands.stepPhysics();
    }
  }
  return { renderer, scene, camera, world, hands, addMesh, run };
}
