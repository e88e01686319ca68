import { createHands } from 'handfeel/three';
import { VRButton } from 'three/addons/webxr/VRButton.js';
import * as THREE from 'three/webgpu';

const renderer = new THREE.WebGPURenderer({ forceWebGL: true });
renderer.setSize(innerWidth, innerHeight);
renderer.xr.enabled = true;
document.body.append(renderer.domElement, VRButton.createButton(renderer));

const camera = new THREE.PerspectiveCamera(60, innerWidth / innerHeight, 0.05, 100);
const ball = new THREE.Mesh(new THREE.SphereGeometry(0.05), new THREE.MeshBasicMaterial({ color: 'blue' }));
ball.position.set(0, 1.6, -0.3);
const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', 'white', 3), ball);
scene.background = new THREE.Color('black');

const hands = createHands({ renderer, scene, camera });
const events: string[] = [];
hands.add(ball);
hands.on('grab', () => events.push('grab'));
hands.on('release', ({ kind }) => events.push(kind));
renderer.xr.addEventListener('sessionend', () => events.push('sessionend'));

await renderer.setAnimationLoop((time, frame) => {
  hands.update(time, frame);
  hands.stepPhysics();
  renderer.render(scene, camera);
});
// The emulator draws to the canvas, whose framebuffer is null, and three keeps framebuffers as keys of a WeakMap.
renderer.backend.state.currentDrawbuffers = new Map();
Object.assign(window, { app: { hands, events } });
