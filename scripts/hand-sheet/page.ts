import { createInteraction, type HandInput, type Pose, type Shape, type Side } from 'handfeel';
import { loadHandMesh } from 'handfeel/three';
import * as THREE from 'three';

interface Panel {
  title: string;
  input: Partial<HandInput>;
  /** Radians that the palm is turned toward the viewer. */
  open: number;
  /** Radians that the fingers lean inward from upright. */
  lean: number;
  held?: { shape: Shape; geometry: THREE.BufferGeometry; color: string };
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

const [WIDTH, HEIGHT] = [0.36, 0.28];
const scene = new THREE.Scene();
const createPose = (): Pose => ({ position: [0, 0, 0], orientation: [0, 0, 0, 1] });

/** Plays one second of a controller through the library, and shows the hand that results. */
async function addHand({ input, open, lean, held }: Panel, side: Side, x: number, y: number): Promise<void> {
  const sign = side === 'left' ? -1 : 1;
  const angles = new THREE.Euler(Math.PI, sign * open, sign * lean, 'ZYX');
  const orientation = new THREE.Quaternion().setFromEuler(angles).toArray();
  const grip: HandInput = { position: [x + sign * 0.064, y, 0], orientation };
  const interaction = createInteraction();
  const gripPoints = [{ position: [0, 0, 0], orientation: [Math.SQRT1_2, 0, 0, Math.SQRT1_2] } as Pose];
  const object = held && interaction.add({ shape: held.shape, pose: grip, gripPoints });
  for (let frame = 0; frame < 90; frame++) {
    interaction.update({ time: frame / 90, [side]: frame < 10 ? grip : { ...grip, ...input } });
  }
  const hand = await loadHandMesh(interaction.player[side]);
  hand.update();
  hand.object.material.color.set('#e8bd9d');
  scene.add(hand.object);
  if (!object) return;
  const mesh = new THREE.Mesh(held.geometry, new THREE.MeshStandardMaterial({ color: held.color, roughness: 0.5 }));
  const pose = object.getPose(createPose());
  mesh.position.fromArray(pose.position);
  mesh.quaternion.fromArray(pose.orientation);
  scene.add(mesh);
}

for (const [i, panel] of PANELS.entries()) {
  const [x, y] = [((i % 4) - 1.5) * WIDTH, (0.49 - Math.floor(i / 4)) * HEIGHT];
  for (const side of ['left', 'right'] as const) await addHand(panel, side, x, y);
  document.body.append(Object.assign(document.createElement('div'), { textContent: panel.title }));
}

const sun = new THREE.DirectionalLight('#fff3e0', 2);
sun.position.set(-0.3, 0.8, 1);
scene.add(sun, new THREE.HemisphereLight('#e8eeff', '#6b5560', 1.1));
const camera = new THREE.OrthographicCamera(-2 * WIDTH, 2 * WIDTH, HEIGHT, -HEIGHT, -1, 1);
const renderer = new THREE.WebGLRenderer({ antialias: true, alpha: true });
renderer.setPixelRatio(2);
renderer.setSize(innerWidth, innerHeight);
renderer.setAnimationLoop(() => renderer.render(scene, camera));
document.body.append(renderer.domElement);
document.body.dataset.state = 'ready';
