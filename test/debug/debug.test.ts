import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { Scene } from '@babylonjs/core/scene.js';
import { ColliderDesc } from '@dimforge/rapier3d-compat';
import { createInteraction } from 'handfeel';
import { createHands } from 'handfeel/babylon';
import { showDebug } from 'handfeel/debug';
import { Box3, Group, Vector3 as Point } from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { at, expectNear } from '../interaction/table.js';
import { createPlay, weightlessWorld } from '../three/set.js';

const NOTHING = { shapes: false, reach: false, grips: false, sockets: false, strain: false, throws: false, log: false };

async function show(play, options) {
  const view = showDebug(play.hands, { ...NOTHING, ...options });
  const mesh = await vi.waitUntil(() => play.scene.getObjectByName('handfeel debug'), { timeout: 60_000 });
  function drawn() {
    play.run(1 / 90);
    const { attributes, drawRange } = mesh.geometry;
    const vertices = Array.from({ length: mesh.visible ? drawRange.count / 3 : 0 }, (_, i) => i);
    const read = (attribute) => vertices.map((i) => new Point().fromBufferAttribute(attribute, i));
    const box = new Box3().setFromPoints(read(attributes.position));
    const size = box.getSize(new Point()).toArray();
    return {
      count: vertices.length,
      center: box.getCenter(new Point()).toArray(),
      size,
      colors: read(attributes.color),
    };
  }
  return { view, drawn };
}

const corners = [-0.1, 0.1].flatMap((x) => [-0.2, 0.2].flatMap((y) => [x, y, -0.1, x, y, 0.1]));
const box = { type: 'box', halfExtents: [0.1, 0.2, 0.1] };

test.each([
  box,
  { type: 'capsule', radius: 0.1, halfHeight: 0.1 },
  { type: 'cylinder', radius: 0.1, halfHeight: 0.2 },
  { type: 'hull', points: corners },
  { type: 'mesh', points: corners, indices: [0, 3, 5, 0, 6, 3, 0, 5, 6, 3, 6, 5] },
  {
    type: 'compound',
    parts: [-0.1, 0.1].map((y) => ({ shape: { type: 'sphere', radius: 0.1 }, pose: at([0, y, 0]) })),
  },
])('a $type is outlined where it is', async (shape) => {
  const play = createPlay();
  const object = new Group()
    .translateY(1.5)
    .translateZ(-0.6)
    .rotateZ(Math.PI / 2);
  play.scene.add(object);
  play.hands.add(object, { shape });
  const { center, size } = (await show(play, { shapes: true })).drawn();
  expectNear(center, [0, 1.5, -0.6], 0.003);
  expectNear(size, [0.4, 0.2, 0.2], 0.008);
});

test('reach, grips and sockets are drawn at their places and sizes, each only while it is on', async () => {
  const play = createPlay({ settings: { reach: 0.2 } });
  play.right.position = [0.3, 1.2, -0.3];
  play.addBall([0, 1, -1], { gripPoints: [{ position: [0, 0.3, 0] }] });
  play.hands.addSocket({ pose: at([-1, 1, 0]), radius: 0.3 });
  const { view, drawn } = await show(play, {});
  expect(drawn().count).toBe(0);
  for (const [layer, center, across] of [
    ['reach', [0.3, 1.2, -0.3], 0.4],
    ['grips', [0, 1.3, -1], 0.016],
    ['sockets', [-1, 1, 0], 0.6],
  ] as const) {
    view.configure({ ...NOTHING, [layer]: true });
    expectNear(drawn().center, center, 0.003);
    expect(drawn().size[0]).toBeCloseTo(across, 2);
  }
  play.hands.dispose();
  expect(play.scene.getObjectByName('handfeel debug')).toBeUndefined();
});

test('the gauge reddens as a hold is strained, and the console hears of the break and of a miss', async () => {
  const info = vi.spyOn(console, 'info').mockImplementation(() => {});
  const world = weightlessWorld();
  const play = createPlay({ world });
  world.createCollider(ColliderDesc.cuboid(1, 1, 0.05).setTranslation(0, 1, -0.5));
  play.addBall([0, 1, -0.4]).name = 'Ball';
  const { drawn } = await show(play, { strain: true, log: true });
  const isRed = ({ x, y }) => x > 0.9 && y < 0.3;
  play.take([0, 1, -0.4]);
  expect(drawn().colors.some(isRed)).toBe(false);
  play.move([0, 0, -0.36], 0.5);
  expect(drawn().colors.some(isRed)).toBe(true);
  play.move([0, 0, -0.4], 0.5);
  play.take([0, 1, 0]);
  play.run(0.5);
  expect(info.mock.calls.flat()).toEqual([
    'handfeel: the right hand lost "Ball" (break: blocked).',
    expect.stringMatching(/closed on nothing \(too-far\)\. The nearest, "Ball", at 35\.\d cm/),
  ]);
});

test('tells once of a respawn that something is in the way of', async () => {
  const info = vi
    .spyOn(console, 'info')
    .mockImplementation(() => {})
    .mockClear();
  const play = createPlay({ world: weightlessWorld() });
  const ball = Object.assign(play.addBall([0, 1, -0.4]), { name: 'Ball' });
  await show(play, { log: true });
  const grabbable = play.hands.grabbableOf(ball);
  grabbable.setPose(at([1, 1, -0.4]));
  play.addBall([0, 1, -0.4]);
  play.run(0.1);
  grabbable.respawn();
  play.run(3);
  expect(info.mock.calls.flat()).toEqual([expect.stringContaining('"Ball" cannot respawn')]);
});

test('the last throw is drawn to where it would land, until it is cleared', async () => {
  const play = createPlay();
  play.addBall([0, 1.5, 0]);
  const { view, drawn } = await show(play, { throws: true });
  play.take([0, 1.5, 0]);
  play.move([0, 0, -4], 0.3, (time) => (play.right.squeeze = time > 0.25 ? 0 : 1));
  const range = 4 * Math.sqrt(3 / 9.81);
  expect(view.legend.map(({ text }) => text)).toEqual([
    expect.any(String),
    `used (fit): 4.0 m/s, ${range.toFixed(1)} m`,
  ]);
  const { center, size } = drawn();
  expect(center[2] - size[2] / 2).toBeCloseTo(play.releases[0].position[2] - range, 0.8);
  view.configure({ estimators: true });
  expect(view.legend).toHaveLength(7);
  view.clear();
  expect(drawn().count).toBe(0);
});

test.each([false, true])(
  'Babylon.js gets the outline in its own coordinates, right-handed: %s',
  async (rightHanded) => {
    const engine = new NullEngine();
    onTestFinished(() => engine.dispose());
    const scene = Object.assign(new Scene(engine), { useRightHandedSystem: rightHanded });
    new FreeCamera('camera', new Vector3(0, 1.6, 0), scene);
    const hands = createHands({ scene });
    const cube = CreateBox('cube', { size: 0.2 }, scene);
    cube.position.set(0.5, 1, 2);
    hands.add(cube);
    const view = showDebug(hands);
    const mesh = await vi.waitUntil(() => scene.getMeshByName('handfeel debug'), { timeout: 60_000 });
    scene.render();
    const points = mesh.getVerticesData('position').slice(0, mesh.subMeshes[0].indexCount);
    expectNear(new Box3().setFromArray(points).getCenter(new Point()).toArray(), [0.5, 1, 2], 0.003);
    view.dispose();
    expect(scene.meshes).toEqual([cube]);
  },
);

test('wrong arguments are refused by name', () => {
  const { hands } = createPlay();
  expect(() => showDebug(createInteraction())).toThrow(/takes what createHands\(\)/);
  expect(() => showDebug(hands, { shape: true })).toThrow(/no option "shape"\. Use shapes/);
  expect(() => showDebug(hands, { reach: 1 })).toThrow(/reach must be true or false/);
});
