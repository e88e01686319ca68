import { button, climbable, transformable } from 'handfeel/behaviors';
import { createHands } from 'handfeel/three';
import * as THREE from 'three';
import { VRButton } from 'three/addons/webxr/VRButton.js';

const renderer = new THREE.WebGLRenderer();
renderer.setSize(innerWidth, innerHeight);
renderer.xr.enabled = true;
document.body.append(renderer.domElement, VRButton.createButton(renderer));

const camera = new THREE.PerspectiveCamera(60, innerWidth / innerHeight, 0.05, 100).translateY(1.6);
const rig = new THREE.Group().add(camera);
const scene = new THREE.Scene().add(new THREE.HemisphereLight('white', 'grey', 3), rig);
const hands = createHands({ renderer, scene, camera });

function addBox(size, position, color, behavior) {
  const mesh = new THREE.Mesh(new THREE.BoxGeometry(...size), new THREE.MeshStandardMaterial({ color }));
  scene.add(mesh);
  mesh.position.fromArray(position);
  hands.add(mesh, { behavior });
  return mesh;
}

const key = button({ axis: [0, -1, 0], travel: 0.01 });
const events = [];
for (const name of ['press', 'unpress']) key.on(name, () => events.push(name));
addBox([0.05, 0.02, 0.05], [0, 1.52, -0.3], 'red', key);
addBox([0.3, 0.03, 0.03], [0.35, 1.8, -0.6], 'orange', climbable());
const model = addBox([0.15, 0.15, 0.15], [-0.4, 1.6, -0.8], 'teal', transformable());

renderer.setAnimationLoop((time, frame) => {
  hands.update(time, frame);
  renderer.render(scene, camera);
});
Object.assign(window, { app: { hands, events, rig, model } });
