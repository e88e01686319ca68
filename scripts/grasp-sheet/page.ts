import { loadHandMesh } from 'handfeel/three';
import * as THREE from 'three';
import { box } from '../../playground/src/stage/model.js';
import { APPROACHES, type Approach, type Device, HEAD, take } from '../../test/support/grasping.js';
import { TOOLS } from '../../test/support/workbench-tools.js';

const THINGS: typeof TOOLS = {
  ...TOOLS,
  Box: { shape: { type: 'box', halfExtents: [0.02, 0.05, 0.03] }, geometry: box([0.04, 0.1, 0.06], '#f2c14e') },
};
const DEVICES: [Device, string][] = [
  ['controller', 'controller'],
  ['fist', 'bare'],
];
const COLUMNS = (['left', 'right'] as const).flatMap((side) =>
  (Object.keys(APPROACHES) as Approach[]).map((approach) => ({ side, approach })),
);

function addCell(text: string): HTMLElement {
  return document.body.appendChild(Object.assign(document.createElement('div'), { textContent: text }));
}

const material = new THREE.MeshLambertMaterial({ vertexColors: true, flatShading: true });
const views: { cell: HTMLElement; objects: THREE.Object3D[]; target: THREE.Vector3 }[] = [];
for (const { side, approach } of COLUMNS) addCell(`${side}\n${approach}`);
for (const [name, thing] of Object.entries(THINGS)) {
  for (const [device, label] of DEVICES) {
    for (const [column, { side, approach }] of COLUMNS.entries()) {
      const { model, grip, pose } = take(thing, side, device, approach);
      const hand = await loadHandMesh(model);
      hand.update();
      hand.object.material.color.set('#e8bd9d');
      const mesh = new THREE.Mesh(thing.geometry, material);
      mesh.position.fromArray(pose.position);
      mesh.quaternion.fromArray(pose.orientation);
      const cell = addCell(column === 0 ? `${name}, ${label}` : '');
      views.push({ cell, objects: [hand.object, mesh], target: new THREE.Vector3(...grip.position) });
    }
  }
}

const sun = new THREE.DirectionalLight('#fff3e0', 2);
sun.position.set(-0.3, 0.8, 1);
const scene = new THREE.Scene().add(sun, new THREE.HemisphereLight('#e8eeff', '#6b5560', 1.1));
const camera = new THREE.PerspectiveCamera(24, 1, 0.05, 3);
camera.position.fromArray(HEAD.position);
const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setClearColor('#35335c');
renderer.setSize(innerWidth, innerHeight);
renderer.autoClear = false;
renderer.setAnimationLoop(() => {
  renderer.clear();
  for (const { cell, objects, target } of views) {
    const { left, bottom, width, height } = cell.getBoundingClientRect();
    renderer.setViewport(left, innerHeight - bottom, width, height);
    camera.lookAt(target);
    renderer.render(scene.add(...objects), camera);
    scene.remove(...objects);
  }
});
document.body.append(renderer.domElement);
document.body.dataset.state = 'ready';
