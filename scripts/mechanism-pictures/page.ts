import type { HandInput } from 'handfeel';
import { createHands } from 'handfeel/three';
import * as THREE from 'three';
import { type Move, type Shot, shots } from './shots.js';

const RATE = 90;
// The hands close in this frame, and take as many again for their moves.
const CLOSING = 45;

const renderer = new THREE.WebGLRenderer({ antialias: true });
renderer.setSize(innerWidth, innerHeight);

function inputOf({ pathAt, angles = [0, 0, 0], points }: Move, frame: number): HandInput {
  const turn = new THREE.Quaternion().setFromEuler(new THREE.Euler(...angles, 'ZYX'));
  // A grip's -Z runs through the fist toward the thumb, which in a handshake is up.
  turn.multiply(new THREE.Quaternion().setFromAxisAngle(new THREE.Vector3(1, 0, 0), Math.PI / 2));
  return {
    position: pathAt(THREE.MathUtils.smoothstep(frame, CLOSING + 10, 2 * CLOSING)),
    orientation: turn.toArray(),
    squeeze: points || frame > CLOSING ? 1 : 0,
    touches: { index: points ? 0 : 1, thumb: 1 },
  };
}

/** Plays the shot's controllers through the library, and draws what comes of that. */
async function show(shot: Shot): Promise<void> {
  const scene = new THREE.Scene();
  scene.background = new THREE.Color('#35335c');
  const sun = new THREE.DirectionalLight('#fff3e0', 2);
  sun.position.set(0.2, 0.8, 1);
  scene.add(sun, new THREE.HemisphereLight('#e8eeff', '#6b5560', 1.1));
  const camera = new THREE.PerspectiveCamera(28, innerWidth / innerHeight);
  camera.position.fromArray(shot.eye);
  camera.lookAt(...shot.target);
  const hands = createHands({ renderer, scene, camera, pointer: false, highlight: false });
  shot.build(scene, hands);
  const { left, right } = shot;
  let frame = 0;
  hands.input = {
    poll: (time, feed) => feed({ time, left: left && inputOf(left, frame), right: right && inputOf(right, frame) }),
  };
  hands.update(0);
  for (const side of ['left', 'right'] as const) {
    while (shot[side] && !hands.meshOf(hands.player[side])) await new Promise((resolve) => setTimeout(resolve, 30));
  }
  while (frame++ < 3 * CLOSING) hands.update((1000 * frame) / RATE);
  renderer.setAnimationLoop(() => renderer.render(scene, camera));
}

document.body.append(renderer.domElement);
await show(shots[location.search.slice(1)]);
document.body.dataset.state = 'ready';
