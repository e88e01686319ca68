import { createInteraction, type HandInput, type Pose, type Shape, type Side, type Vec3 } from 'handfeel';
import { loadHandMesh } from 'handfeel/three';
import * as THREE from 'three';
import { axe, bowl, mug, shapeOfGeometry } from '../../test/support/models.js';

interface Panel {
  title: string;
  input: Partial<HandInput>;
  /** Radians that the palm is turned toward the viewer. */
  open: number;
  /** Radians that the fingers lean inward from upright. */
  lean: number;
  held?: { shape: Shape; geometry: THREE.BufferGeometry; color: string };
}

/** A model that stands upright, and where a right hand comes to it. The fingers find their own places. */
interface ModelPanel {
  title: string;
  geometry: THREE.BufferGeometry;
  color: string;
  at: Vec3;
  /** The grip's turns about X, Y and Z. With none, the hand is held out along -Z as for a handshake. */
  angles: Vec3;
  /** The turns about X and Y that show it best. */
  view: [number, number];
}

const closed = (index: number, thumb: number): Partial<HandInput> => ({ squeeze: 1, touches: { index, thumb } });

const PANELS: Panel[] = [
  { title: 'Rest', input: { touches: { index: 1, thumb: 1 } }, open: 1.1, lean: 0.25 },
  { title: 'Fist', input: closed(1, 1), open: 1.4, lean: 0.3 },
  { title: 'Point', input: closed(0, 1), open: 1.3, lean: 0.35 },
  { title: 'Thumbs-up', input: closed(1, 0), open: 1.4, lean: 1.45 },
  { title: 'Finger gun', input: closed(0, 0), open: 1.4, lean: 0.65 },
  {
    title: 'Bottle',
    input: closed(1, 1),
    open: 1.1,
    lean: 1.5,
    held: {
      shape: { type: 'cylinder', radius: 0.03, halfHeight: 0.065 },
      geometry: new THREE.CylinderGeometry(0.03, 0.03, 0.13, 48),
      color: '#4fae72',
    },
  },
  {
    title: 'Ball',
    input: closed(1, 1),
    open: 1.2,
    lean: 0.5,
    held: {
      shape: { type: 'sphere', radius: 0.036 },
      geometry: new THREE.SphereGeometry(0.036, 48, 24),
      color: '#ff6b57',
    },
  },
  {
    title: 'Box',
    input: closed(1, 1),
    open: 1,
    lean: 1.4,
    held: {
      shape: { type: 'box', halfExtents: [0.018, 0.05, 0.026] },
      geometry: new THREE.BoxGeometry(0.036, 0.1, 0.052),
      color: '#6fbdf7',
    },
  },
];

const MODEL_PANELS: ModelPanel[] = [
  {
    title: "Bowl's rim",
    geometry: bowl(),
    color: '#f2c14e',
    at: [0, 0.1, 0.11],
    angles: [0, 0, 1.57],
    view: [0.45, 1.9],
  },
  {
    title: "Axe's haft",
    geometry: axe().rotateY(1.57),
    color: '#a9774f',
    at: [0, 0, 0],
    angles: [0, 0, 0],
    view: [0.2, 1.9],
  },
  {
    title: "Mug's handle",
    geometry: mug().rotateY(-1.57),
    color: '#8d7be0',
    at: [0, 0.045, 0.09],
    angles: [0, 0, 0],
    view: [0.3, -1.4],
  },
  {
    title: "Mug's body",
    geometry: mug().rotateY(3.14),
    color: '#8d7be0',
    at: [0.03, 0.055, 0],
    angles: [0, 0, 0],
    view: [0.4, 2.6],
  },
];

const [WIDTH, HEIGHT] = [0.36, 0.28];
const scene = new THREE.Scene();
const createPose = (): Pose => ({ position: [0, 0, 0], orientation: [0, 0, 0, 1] });

/** Plays one second of a controller through the library, and returns the hand and the object that result. */
async function play(side: Side, grip: Pose, input: Panel['input'], held: Panel['held'], gripPoints?: Pose[]) {
  const interaction = createInteraction();
  const object = held && interaction.add({ shape: held.shape, pose: gripPoints && grip, gripPoints });
  for (let frame = 0; frame < 90; frame++) {
    interaction.update({ time: frame / 90, [side]: frame < 10 ? grip : { ...grip, ...input } });
  }
  const hand = await loadHandMesh(interaction.player[side]);
  hand.update();
  hand.object.material.color.set('#e8bd9d');
  if (!object) return [hand.object];
  const mesh = new THREE.Mesh(held.geometry, new THREE.MeshStandardMaterial({ color: held.color, roughness: 0.5 }));
  const pose = object.getPose(createPose());
  mesh.position.fromArray(pose.position);
  mesh.quaternion.fromArray(pose.orientation);
  return [hand.object, mesh];
}

const turnOf = (x: number, y: number, z: number): THREE.Quaternion =>
  new THREE.Quaternion().setFromEuler(new THREE.Euler(x, y, z, 'ZYX'));

function addPanel(title: string, objects: THREE.Object3D[], place: number): THREE.Group {
  const panel = new THREE.Group().add(...objects);
  panel.position.set(((place % 4) - 1.5) * WIDTH, (1.03 - Math.floor(place / 4)) * HEIGHT, 0);
  scene.add(panel);
  document.body.append(Object.assign(document.createElement('div'), { textContent: title }));
  return panel;
}

for (const [i, { title, input, open, lean, held }] of PANELS.entries()) {
  const gripPoints: Pose[] = [{ position: [0, 0, 0], orientation: [Math.SQRT1_2, 0, 0, Math.SQRT1_2] }];
  const objects: THREE.Object3D[] = [];
  for (const side of ['left', 'right'] as const) {
    const sign = side === 'left' ? -1 : 1;
    const orientation = turnOf(Math.PI, sign * open, sign * lean).toArray();
    objects.push(...(await play(side, { position: [sign * 0.064, 0, 0], orientation }, input, held, gripPoints)));
  }
  addPanel(title, objects, i);
}

for (const [i, { title, geometry, color, at, angles, view }] of MODEL_PANELS.entries()) {
  // A grip's -Z runs through the fist toward the thumb, which in a handshake is up.
  const orientation = turnOf(...angles)
    .multiply(turnOf(Math.PI / 2, 0, 0))
    .toArray();
  const held = { shape: shapeOfGeometry(geometry), geometry, color };
  const objects = await play('right', { position: at, orientation }, closed(1, 1), held);
  const turned = new THREE.Group().add(...objects);
  turned.rotation.set(...view, 0);
  const bounds = new THREE.Box3().setFromObject(turned, true);
  turned.position.sub(bounds.getCenter(new THREE.Vector3()));
  const fit = (0.72 * HEIGHT) / bounds.getSize(new THREE.Vector3()).y;
  addPanel(title, [turned], PANELS.length + i).scale.setScalar(Math.min(1, fit));
}

const sun = new THREE.DirectionalLight('#fff3e0', 2);
sun.position.set(-0.3, 0.8, 1);
scene.add(sun, new THREE.HemisphereLight('#e8eeff', '#6b5560', 1.1));
const camera = new THREE.OrthographicCamera(-2 * WIDTH, 2 * WIDTH, 1.5 * HEIGHT, -1.5 * HEIGHT, -1, 1);
const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
renderer.setPixelRatio(2);
renderer.setSize(innerWidth, innerHeight);
renderer.setAnimationLoop(() => renderer.render(scene, camera));
document.body.append(renderer.domElement);
document.body.dataset.state = 'ready';
