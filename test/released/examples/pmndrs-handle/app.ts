// An app that knows nothing of handfeel: @pmndrs/handle carries a ball, which falls when it is let go.
import { HandleStore } from '@pmndrs/handle';
import { createGrabPointer, type PointerEventsMap } from '@pmndrs/pointer-events';
import * as THREE from 'three';
import { VRButton } from 'three/addons/webxr/VRButton.js';

export const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);
renderer.xr.enabled = true;
document.body.append(renderer.domElement, VRButton.createButton(renderer));

const camera = new THREE.PerspectiveCamera(60, innerWidth / innerHeight, 0.05, 100);
camera.position.set(0, 1.4, 0.8);
const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', 'slategray', 3), new THREE.GridHelper(40, 40));
scene.background = new THREE.Color('#27364b');

const START = new THREE.Vector3(0, 1.05, -0.4);
export const ball = new THREE.Mesh<THREE.BufferGeometry, THREE.Material, THREE.Object3DEventMap & PointerEventsMap>(
  new THREE.SphereGeometry(0.05),
  new THREE.MeshStandardMaterial({ color: 'tomato' }),
);
export const ballVelocity = new THREE.Vector3();
scene.add(ball);
ball.position.copy(START);

export const handle = new HandleStore(ball);
handle.bind(ball);
ball.addEventListener('pointerdown', () => ballVelocity.set(0, 0, 0));

const pointers = [0, 1].map((index) => {
  const grip = renderer.xr.getControllerGrip(index);
  const state: { inputSource?: XRInputSource } = {};
  const pointer = createGrabPointer(() => camera, { current: grip }, state);
  grip.addEventListener('connected', ({ data }) => Object.assign(state, { inputSource: data }));
  grip.addEventListener('selectstart', () => pointer.down({ button: 0, timeStamp: performance.now() }));
  grip.addEventListener('selectend', () => pointer.up({ button: 0, timeStamp: performance.now() }));
  scene.add(grip.add(new THREE.Mesh(new THREE.CapsuleGeometry(0.015, 0.08).rotateX(Math.PI / 2))));
  return pointer;
});

let before = 0;

export function tick(time: number): void {
  const seconds = Math.min(time - before, 100) / 1000;
  before = time;
  for (const pointer of pointers) pointer.move(scene, { timeStamp: time });
  handle.update(time);
  if (!handle.getState() && !ball.position.equals(START)) {
    ballVelocity.y -= 9.81 * seconds;
    ball.position.addScaledVector(ballVelocity, seconds);
    if (ball.position.y < 0) ball.position.copy(START);
  }
  renderer.render(scene, camera);
}
