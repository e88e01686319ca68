import { createHands } from 'handfeel/three';
import * as THREE from 'three';
import { VRButton } from 'three/addons/webxr/VRButton.js';

const renderer = new THREE.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
renderer.xr.enabled = true;
document.body.append(renderer.domElement, VRButton.createButton(renderer));

const camera = new THREE.PerspectiveCamera(60, innerWidth / innerHeight, 0.05, 100);
const material = new THREE.MeshLambertMaterial({ color: 'brown' });
const rifle = new THREE.Mesh(new THREE.BoxGeometry(0.03, 0.04, 0.7), material);
rifle.add(new THREE.Mesh(new THREE.BoxGeometry(0.025, 0.11, 0.035), material).translateY(-0.07).translateZ(0.2));
rifle.position.set(0.1, 1.45, -0.55);
const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', 'grey', 3), rifle);
scene.background = new THREE.Color('black');

const hands = createHands({ renderer, scene, camera });
hands.add(rifle, {
  gripPoints: [
    { position: [0, -0.08, 0.2], orientation: [Math.SQRT1_2, 0, 0, Math.SQRT1_2] },
    { position: [0, -0.01, -0.15], aims: true },
  ],
  settings: { grabWith: 'squeeze', gripsOnly: true },
});
const rack = hands.addSocket({ pose: { position: [0, 1.7, -0.7], orientation: [0, Math.SQRT1_2, 0, Math.SQRT1_2] } });
const uses: boolean[] = [];
hands.on('use', ({ pressed }) => uses.push(pressed));

renderer.setAnimationLoop((time, frame) => {
  hands.update(time, frame);
  renderer.render(scene, camera);
});
Object.assign(window, { app: { hands, rifle, rack, uses } });
