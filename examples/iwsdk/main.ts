import { ColliderDesc, init, World as RapierWorld, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { AssetManager, createSystem, World } from '@iwsdk/core';
import { rapierPhysics } from 'handfeel/rapier';
import { createHands } from 'handfeel/three';
import { BoxGeometry, Mesh, MeshStandardMaterial, SphereGeometry } from 'three';

const world = await World.create(document.body as HTMLDivElement, {
  xr: { offer: 'none', features: { handTracking: true } },
  render: { fov: 60, camera: { position: [0, 1.4, 0.8] } },
  features: { spatialUI: false },
});
document.querySelector('button')?.addEventListener('click', () => world.launchXR());

await init();
const physicsWorld = new RapierWorld({ x: 0, y: -9.81, z: 0 });
physicsWorld.createCollider(ColliderDesc.cuboid(20, 0.5, 20).setTranslation(0, -0.5, 0));
physicsWorld.createCollider(ColliderDesc.cuboid(0.15, 0.5, 0.15).setTranslation(0, 0.5, -0.4));
const body = physicsWorld.createRigidBody(RigidBodyDesc.dynamic().setTranslation(0, 1.05, -0.4));
physicsWorld.createCollider(ColliderDesc.ball(0.05).setMass(0.2).setRestitution(0.6), body);

const stand = new Mesh(new BoxGeometry(0.3, 1, 0.3), new MeshStandardMaterial({ color: 'teal' }));
const ball = new Mesh(new SphereGeometry(0.05), new MeshStandardMaterial({ color: 'tomato' }));
stand.position.set(0, 0.5, -0.4);
world.createTransformEntity(stand);
world.createTransformEntity(ball);

// #region hands
const { renderer, scene, camera, player } = world;
const hands = createHands({ renderer, scene, camera, rig: player, physics: rapierPhysics(physicsWorld) });
hands.add(ball, { body });

class HandsSystem extends createSystem() {
  override update(): void {
    hands.update(this.xrFrame?.predictedDisplayTime ?? performance.now(), this.xrFrame);
    hands.stepPhysics();
  }
}
// After input and locomotion, so that the rig is where this frame has it.
world.registerSystem(HandsSystem, { priority: -2.5 });

// handfeel draws the hands, so IWSDK gets an empty model in place of each that it would fetch.
const EMPTY_MODEL = 'data:application/json,{"asset":{"version":"2.0"},"scenes":[{}]}';
AssetManager.loadingManager.setURLModifier((url) => (url.includes('@webxr-input-profiles') ? EMPTY_MODEL : url));
// #endregion

hands.configure({ respawn: true, solidHands: true });
hands.on('release', ({ velocity }) => console.log('released at', velocity));
