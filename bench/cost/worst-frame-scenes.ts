import { PlaneGeometry, SphereGeometry } from 'three';
import type { Shape, Vec3 } from '../../src/index.js';
import { type BodyOptions, box, type Scene, sphere, type TestBody } from '../../test/support/worlds.js';

export interface WorstFrameScene {
  name: string;
  /** The most that its worst frame should cost, in worst bare steps. */
  target?: number;
  frames: number;
  gravity: number;
  /** Fills the world, `size` times as full as the name says. Returns what the hand does before each frame, if anything. */
  build(scene: Scene, add: (body: BodyOptions) => TestBody, size: number): ((frame: number) => void) | undefined;
}

const floor: BodyOptions = { shape: box(200, 1, 200), type: 'fixed', position: [0, -0.5, 0] };
/** From -1 to 1, evenly scattered and the same in every run. */
const scatter = (index: number): number => 2 * ((index * Math.SQRT2 * index) % 1) - 1;

function meshOf({ attributes, index }: PlaneGeometry | SphereGeometry): Shape {
  return { type: 'mesh', points: attributes.position.array, indices: index?.array ?? [] };
}

function ground(width: number, triangles: number): BodyOptions {
  const cells = Math.round(Math.sqrt(triangles / 2));
  return { shape: meshOf(new PlaneGeometry(width, width, cells, cells).rotateX(-Math.PI / 2)), type: 'fixed' };
}

/** Six layers of 6 cm cubes, 4 cm apart and a metre up, thrown at up to `speed` along each axis. */
const cubes =
  (speed: number): WorstFrameScene['build'] =>
  (scene, add, size) => {
    scene.world.add(floor);
    const side = Math.ceil(Math.sqrt((200 * size) / 6));
    for (let i = 0; i < 200 * size; i++) {
      const [x, y, z] = [i % side, Math.floor(i / side ** 2), Math.floor(i / side) % side];
      const cube = add({ shape: box(0.06), position: [20 + x / 10 + scatter(i) / 400, 1 + y / 10, z / 10] });
      cube.setVelocity([0, 1, 2].map((axis) => speed * scatter(3 * i + axis)) as Vec3);
    }
    return undefined;
  };

export const scenes: WorstFrameScene[] = [
  { name: '200 cubes fall', target: 2, frames: 60, gravity: 9.81, build: cubes(0) },
  { name: '200 cubes burst', target: 2, frames: 40, gravity: 9.81, build: cubes(5) },
  {
    name: '1,000 awake balls drift',
    target: 1.3,
    frames: 30,
    gravity: 0,
    build(scene, add, size) {
      scene.world.add(floor);
      for (let i = 0; i < 1000 * size; i++) {
        const position: Vec3 = [0.5 + 0.3 * (i % 100), 1, 0.3 * Math.floor(i / 100)];
        add({ shape: sphere(0.04), position }).setVelocity([0.6, 0, 0]);
      }
      return undefined;
    },
  },
  {
    name: 'A 480-triangle prop is pressed on a mesh table',
    target: 5,
    frames: 30,
    gravity: 0,
    build(scene, add, size) {
      const segments = Math.round(16 * Math.sqrt(size));
      scene.world.add(ground(2, 800 * size));
      add({ shape: meshOf(new SphereGeometry(0.06, segments, segments)), position: [0.03, 0.09, 0.01], mass: 0.3 });
      return (frame) => {
        scene.hand.position = [0.03 + 0.002 * frame, 0.14 - Math.min(0.04, 0.01 * Math.max(0, frame - 4)), 0.01];
        scene.hand.trigger = frame > 2 ? 1 : 0;
      };
    },
  },
  {
    name: 'Palms are made in a 100,000-triangle level',
    frames: 30,
    gravity: 0,
    build(scene, _add, size) {
      scene.world.add(ground(100 * Math.sqrt(size), 100_000 * size));
      scene.world.step();
      scene.frame.right = undefined;
      return (frame) => {
        if (frame === 10)
          Object.assign(scene.frame, { right: scene.hand, left: { ...scene.hand, position: [-1, 1, 0] } });
      };
    },
  },
];
