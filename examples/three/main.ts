import { ColliderDesc, init, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import { rapierPhysics } from 'handfeel/rapier';
import { createHands } from 'handfeel/three';
import * as THREE from 'three';
import { VRButton } from 'three/addons/webxr/VRButton.js';

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.xr.enabled = true;
document.body.append(renderer.domElement, VRButton.createButton(renderer, { optionalFeatures: ['hand-tracking'] }));

const camera = new THREE.PerspectiveCamera();
function resetView() {
  if (renderer.xr.isPresenting) return;
  renderer.setSize(innerWidth, innerHeight);
  camera.copy(new THREE.PerspectiveCamera(60, innerWidth / innerHeight, 0.05, 100));
  camera.position.set(0, 1.4, 0.8);
}
resetView();
addEventListener('resize', resetView);
renderer.xr.addEventListener('sessionend', resetView);

const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', 'slategray', 3), new THREE.GridHelper(40, 40));
scene.background = new THREE.Color('#27364b');

await init();
const world = new World({ x: 0, y: -9.81, z: 0 });
world.createCollider(ColliderDesc.cuboid(20, 0.5, 20).setTranslation(0, -0.5, 0));

const stand = new THREE.Mesh(new THREE.BoxGeometry(0.3, 1, 0.3), new THREE.MeshStandardMaterial({ color: 'teal' }));
stand.position.set(0, 0.5, -0.4);
world.createCollider(ColliderDesc.cuboid(0.15, 0.5, 0.15).setTranslation(0, 0.5, -0.4));

const ball = new THREE.Mesh(new THREE.SphereGeometry(0.05), new THREE.MeshStandardMaterial({ color: 'tomato' }));
const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(0, 1.05, -0.4));
world.createCollider(ColliderDesc.ball(0.05).setMass(0.2).setRestitution(0.6), body);
scene.add(stand, ball);

// #region hands
const hands = createHands({ renderer, scene, camera, physics: rapierPhysics(world), settings: { solidHands: true } });
hands.add(ball, { body });
hands.on('release', ({ velocity }) => console.log('released at', velocity));

renderer.setAnimationLoop((time, frame) => {
  hands.update(time, frame);
  hands.stepPhysics();
  renderer.render(scene, camera);
});
// #endregion

// Brings the ball back from the floor.
hands.configure({ respawn: true });
