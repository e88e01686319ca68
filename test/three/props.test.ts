import { readFileSync } from 'node:fs';
import RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { rapierPhysics } from 'handfeel/rapier';
import { addProp, instanceOf } from 'handfeel/three';
import { Box3, BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, PlaneGeometry, SphereGeometry, Vector3 } from 'three';
import { GLTFLoader } from 'three/addons/loaders/GLTFLoader.js';
import { describe, expect, test, vi } from 'vitest';
import { axe, bowl, mug } from '../support/models.js';
import { hasRealProps, realProp } from '../support/real-props.js';
import { createPlay, worldPosition } from './set.js';

/** As a loader gives it: nested, in centimetres, and away from its own origin. */
function loaded(geometry) {
  const mesh = new Mesh(geometry.scale(100, 100, 100).translate(30, 0, 0));
  const inner = new Group().add(mesh).translateZ(0.2);
  inner.scale.setScalar(0.01);
  return new Group().add(inner);
}

function setRoom(gravity = 9.81) {
  const world = Object.assign(new RAPIER.World({ x: 0, y: -gravity, z: 0 }), { timestep: 1 / 90 });
  const play = createPlay({ world });
  function prop(model, options = {}) {
    play.scene.add(model);
    return addProp(play.hands, model, { rapier: RAPIER, world, ...options });
  }
  const floor = () => world.createCollider(RAPIER.ColliderDesc.cuboid(9, 0.5, 9).setTranslation(0, -0.5, 0));
  return { ...play, world, prop, floor };
}

const boundsOf = (model) => new Box3().setFromObject(model, true);
const centerOf = (model) => boundsOf(model).getCenter(new Vector3()).toArray();

describe.each(['convex', 'hollow'])('a %s prop', (collider) => {
  test('stays where it was, has its mass, and is thrown', () => {
    const { prop, take, move, right, run, releases } = setRoom(0);
    const model = loaded(mug()).translateY(1).rotateY(1);
    const before = centerOf(model);
    const { body } = prop(model, { collider, mass: 0.4 });
    run(0.1);
    expect(vec3.distance(centerOf(model), before)).toBeLessThan(1e-4);
    expect(body.mass()).toBeCloseTo(0.4, 4);
    expect(take(before)?.id).toBe(model.id);
    move([0, 2, -4], 0.3, (time) => (right.squeeze = time < 0.28 ? 1 : 0));
    expect(vec3.distance(releases[0].velocity, [0, 2, -4])).toBeLessThan(0.1);
    expect(body.linvel().z).toBeCloseTo(-4, 0);
  });

  test('lets a hand take the die in it, and is itself taken by the rim', () => {
    const { prop, take, hands, scene } = setRoom(0);
    const dish = new Mesh(bowl().scale(2, 2, 2));
    prop(dish, { collider });
    const die = new Mesh(new BoxGeometry(0.02, 0.02, 0.02)).translateY(0.04);
    scene.add(die);
    hands.add(die);
    expect(take([0, 0.065, 0])).toBe(die);
    expect(take([0.21, 0.17, 0])).toBe(dish);
  });

  test.each([
    ['a flat card', () => new PlaneGeometry(0.06, 0.09).rotateX(-Math.PI / 2)],
    ['a ball', () => new SphereGeometry(0.05).translate(0.1, 0.05, 0)],
    ['an axe', () => axe().rotateX(Math.PI / 2)],
  ])('rests on the floor as %s', (_, make) => {
    const { prop, floor, run } = setRoom();
    const model = new Mesh(make()).translateY(0.1);
    prop(model, { collider });
    floor();
    run(1);
    expect(Math.abs(boundsOf(model).min.y)).toBeLessThan(0.006);
  });
});

test.each([
  ['a bowl', () => loaded(bowl())],
  ['a mug', () => loaded(mug())],
  ['an open shell', () => loaded(new SphereGeometry(0.1, 24, 12, 0, 2 * Math.PI, Math.PI / 2, Math.PI / 2))],
  ...(hasRealProps ? ['bowl', 'mug_empty'].map((name) => [`the real ${name}`, () => new Mesh(realProp(name))]) : []),
])('a marble falls into %s and stays there only if that is hollow', (_, make) => {
  const heights = ['convex', 'hollow'].map((collider) => {
    const { prop, world, run } = setRoom();
    const model = make();
    const { body } = prop(model, { collider, size: 0.2 });
    body.setBodyType(RAPIER.RigidBodyType.Fixed, false);
    const { min, max } = boundsOf(model);
    // A mug's handle is toward +X.
    const [x, z] = [min.x + (max.z - min.z) / 2, (min.z + max.z) / 2];
    const marble = world.createRigidBody(RAPIER.RigidBodyDesc.dynamic().setTranslation(x + 0.02, max.y + 0.01, z));
    world.createCollider(RAPIER.ColliderDesc.ball(0.008), marble);
    run(collider === 'hollow' ? 1.5 : 0.2);
    return (marble.translation().y - min.y) / (max.y - min.y);
  });
  expect(heights[0]).toBeGreaterThan(0.95);
  expect(heights[1]).toBeGreaterThan(0);
  expect(heights[1]).toBeLessThan(0.5);
});

test("the guides' mug loads, stands on the floor and is taken by its handle", async () => {
  vi.stubGlobal('ProgressEvent', Event);
  const gltf = await new GLTFLoader().parseAsync(readFileSync('examples/models/mug.gltf', 'utf8'), '');
  const { prop, floor, run, take } = setRoom();
  floor();
  prop(gltf.scene.translateY(0.02), { collider: 'hollow' });
  run(0.5);
  expect(Math.abs(boundsOf(gltf.scene).min.y)).toBeLessThan(0.003);
  expect(take([0.15, 0.06, 0])?.id).toBe(gltf.scene.id);
});

test('`size` is the length of its longest side', () => {
  const { prop } = setRoom();
  const model = loaded(axe());
  prop(model, { size: 0.8 });
  expect(boundsOf(model).getSize(new Vector3()).y).toBeCloseTo(0.8, 4);
});

test.each([
  ['hands.remove', ({ hands }, model) => hands.remove(model)],
  ['its own remove', (_, __, added) => added.remove()],
  ['dispose', ({ hands }) => hands.dispose()],
])('%s takes the body of a held prop out of the world', (_, remove) => {
  const room = setRoom(0);
  const model = new Mesh(mug());
  const added = room.prop(model, { collider: 'hollow' });
  room.take([0, 0.05, 0]);
  remove(room, model, added);
  expect(added.body.isValid()).toBe(false);
  room.run(0.1);
  expect(room.releases.length).toBeLessThanOrEqual(1);
  expect(room.world.colliders.len()).toBeLessThanOrEqual(1);
});

test.each([
  [2, 2, 2],
  [1, 2, 1],
])('a held prop that is scaled by %d, %d, %d gets colliders to match, and keeps its mass', (...scale) => {
  const { prop, take, run, hands, right, floor } = setRoom();
  const model = new Mesh(bowl().translate(0, -0.08, 0)).translateY(0.08);
  const added = prop(model, { collider: 'hollow' });
  floor();
  take([0.1, 0.08, 0]);
  run(0.3, (time) => (right.position[1] = 0.08 + time / 2));
  model.scale.fromArray(scale);
  run(0.1);
  expect(hands.player.right.held).toBe(added);
  take([2, 2, 2]);
  run(1);
  expect(Math.abs(boundsOf(model).min.y)).toBeLessThan(0.01);
  expect(added.body.mass()).toBeCloseTo(0.3, 4);
});

test('each instance of a mesh can be a prop', () => {
  const { scene, hands, world, floor, run } = setRoom();
  const dice = new InstancedMesh(new BoxGeometry(0.1, 0.1, 0.1), undefined, 2);
  scene.add(dice.translateX(1));
  for (const i of [0, 1]) dice.setMatrixAt(i, new Matrix4().makeTranslation(i, 0.3, 0));
  addProp(hands, instanceOf(dice, 1), { rapier: RAPIER, world });
  floor();
  run(1);
  const heights = [0, 1].map((i) => dice.instanceMatrix.array[16 * i + 13]);
  expect(heights[0]).toBeCloseTo(0.3, 5);
  expect(heights[1]).toBeCloseTo(0.05, 2);
  expect(worldPosition(instanceOf(dice, 1))[0]).toBeCloseTo(2, 2);
});

test.each([
  [{ collider: 'trimesh' }, /collider must be "convex" or "hollow"/],
  [{ mass: 0 }, /mass must be/],
  [{ mass: '1' }, /mass must be/],
  [{ size: Number.NaN }, /size must be/],
  [{ friction: -1 }, /friction must be/],
  [{ restitution: 2 }, /restitution must be/],
  [{ weight: 2 }, /no option "weight"/],
  [{ rapier: undefined }, /needs `rapier`/],
  [{ world: rapierPhysics(new RAPIER.World({ x: 0, y: 0, z: 0 })) }, /needs `world`/],
  [{ size: 3, settings: { reach: -1 } }, /reach/],
])('bad options %# are refused by name, and change nothing', (options, message) => {
  const { prop, world } = setRoom();
  const model = new Mesh(mug());
  expect(() => prop(model, options)).toThrow(message);
  expect(world.bodies.len()).toBe(0);
  expect(model.scale.x).toBeCloseTo(1, 9);
});
