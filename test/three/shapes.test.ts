import { ColliderDesc, RigidBodyDesc } from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import { instanceOf } from 'handfeel/three';
import * as THREE from 'three';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { bowl } from '../support/models.js';
import { createPlay, weightlessWorld, worldPosition } from './set.js';

const { BoxGeometry, Group, InstancedMesh, Matrix4, Mesh, Vector3 } = THREE;
const CLOSE = { settings: { reach: 0.02, palm: false } };

const cube = (name = 'cube', side = 0.1) => Object.assign(new Mesh(new BoxGeometry(side, side, side)), { name });
const expectNear = (actual, wanted, within = 1e-3) => expect(vec3.distance(actual, wanted)).toBeLessThan(within);

function addBody(world, collider, at = [0, 0, 0]) {
  const body = world.createRigidBody(RigidBodyDesc.dynamic().setTranslation(...at));
  world.createCollider(collider.setMass(0.2).setCollisionGroups(0), body);
  return body;
}

afterEach(() => vi.restoreAllMocks());

describe('a bowl is hollow', () => {
  const geometry = bowl().scale(2, 2, 2);
  const points = geometry.attributes.position.array;
  test.each([
    ['with no body', undefined],
    ['with a mesh collider', () => ColliderDesc.trimesh(points, new Uint32Array(geometry.index.array))],
    ['with a convex collider', () => ColliderDesc.convexHull(points)],
    ['with a box around it', () => ColliderDesc.cuboid(0.22, 0.08, 0.22).setTranslation(0, 0.08, 0)],
  ])('%s', (_, collider) => {
    const world = collider && weightlessWorld();
    const { scene, hands, take } = createPlay({ world, ...CLOSE });
    const dish = Object.assign(new Mesh(geometry), { name: 'bowl' });
    scene.add(dish);
    hands.add(dish, collider && { body: addBody(world, collider()) });
    expect(take([0, 0.1, 0])?.name).toBeUndefined();
    expect(take([0.21, 0.17, 0])?.name).toBe('bowl');
  });

  test('but a collider that is far larger than the mesh is kept', () => {
    const world = weightlessWorld();
    const { hands, take } = createPlay({ world, ...CLOSE });
    hands.add(new Mesh(geometry), { body: addBody(world, ColliderDesc.cuboid(0.5, 0.5, 0.5)) });
    expect(take([0.45, 0, 0])).toBeDefined();
  });
});

describe('a grabbable that is the child of another', () => {
  function setBoard(order = ['board', 'piece'], world = undefined) {
    const play = createPlay({ world, ...CLOSE });
    const [board, piece] = [cube('board'), cube('piece').translateX(0.5)];
    play.scene.add(board.add(new Group().add(piece)));
    const parts = { board, piece };
    for (const name of order) {
      const body = world && addBody(world, ColliderDesc.cuboid(0.05, 0.05, 0.05), worldPosition(parts[name]));
      play.hands.add(parts[name], body && { body });
    }
    return { ...play, board, piece };
  }

  test.each([
    ['board', 'piece'],
    ['piece', 'board'],
  ])('is no part of its shape or its highlight, when the %s is added first', (...order) => {
    const { hands, take, board, piece, right, run } = setBoard(order);
    hands.grabbableOf(piece).enabled = false;
    expect(take([0.5, 0, 0])?.name).toBeUndefined();
    take([1, 1, 1]);
    Object.assign(right, { position: [0, 0, 0], squeeze: 0 });
    run(0.1);
    expect([board.children.length, piece.children.length]).toEqual([2, 0]);
    hands.remove(piece);
    expect(take([0.5, 0, 0])?.name).toBe('board');
  });

  describe.each([false, true])('with bodies: %s', (physics) => {
    test.each([
      ['board', 'piece'],
      ['piece', 'board'],
    ])('is drawn where it is held while its parent moves, when the %s is added first', (...order) => {
      const { hands, take, board, piece, run } = setBoard(order, physics ? weightlessWorld() : undefined);
      take([0.5, 0, 0]);
      run(0.3, (time) => {
        expectNear(worldPosition(piece), [0.5, 0, 0]);
        hands.grabbableOf(board).setPose({ position: [0, 3 * time, 0], orientation: [0, 0, 0, 1] });
      });
      expectNear(worldPosition(board), [0, 0.9, 0]);
    });
  });

  test('stays with its sleeping body when its parent is carried off', () => {
    const world = weightlessWorld();
    const { take, piece, move, run } = setBoard(undefined, world);
    run(4);
    take([0, 0, 0]);
    move([0, 1, 0], 0.2, () => expectNear(worldPosition(piece), [0.5, 0, 0]));
  });
});

test('a skinned mesh is taken where its bones put it, before any render', () => {
  const { scene, hands, take } = createPlay(CLOSE);
  const geometry = new BoxGeometry(0.1, 0.1, 0.1);
  const weights = Array.from({ length: 4 * 24 }, (_, i) => (i % 4 ? 0 : 1));
  geometry.setAttribute('skinWeight', new THREE.Float32BufferAttribute(weights, 4));
  geometry.setAttribute('skinIndex', new THREE.Uint16BufferAttribute(4 * 24, 4));
  const [bone, mesh] = [new THREE.Bone(), new THREE.SkinnedMesh(geometry)];
  const model = new Group().add(mesh, bone);
  mesh.bind(new THREE.Skeleton([bone]));
  bone.position.x = 0.3;
  scene.add(model.translateY(1));
  hands.add(model);
  expect([0, 1, 2].map((y) => !!take([0.3, y, 0]))).toEqual([false, true, false]);
  expect(take([0, 1, 0])?.id).toBeUndefined();
});

describe('an instanced mesh', () => {
  function setRow() {
    const play = createPlay(CLOSE);
    const row = new InstancedMesh(new BoxGeometry(0.1, 0.1, 0.1), undefined, 3);
    for (const i of [0, 1, 2]) row.setMatrixAt(i, new Matrix4().makeTranslation(0.4 + 0.2 * i, 0, 0));
    play.scene.add(Object.assign(row.translateY(1), { name: 'row' }));
    return { ...play, row };
  }

  test('is taken where its instances are drawn, less those that are grabbables', () => {
    const { hands, take, row } = setRow();
    hands.add(row);
    hands.add(instanceOf(row, 2), { enabled: false });
    expect([0, 0.4, 0.5, 0.6, 0.8].map((x) => !!take([x, 1, 0]))).toEqual([false, true, false, true, false]);
  });

  test('lets one instance be carried, and moved by the app', () => {
    const { hands, take, move, row } = setRow();
    row.computeBoundingSphere();
    for (const i of [0, 1, 2]) hands.add(instanceOf(row, i));
    expect(take([0.6, 1, 0])?.name).toBe('row[1]');
    move([0, 2, 0], 0.5);
    expect([0, 1, 2].map((i) => +row.instanceMatrix.array[16 * i + 13].toFixed(3))).toEqual([0, 1, 0]);
    expect(row.boundingSphere.containsPoint(new Vector3(0.6, 1, 0))).toBe(true);
    row.setMatrixAt(0, new Matrix4().makeTranslation(-1, 0, 0));
    expect(take([-1, 1, 0])?.name).toBe('row[0]');
  });

  test.each([-1, 3, 0.5, undefined])('has no instance %s', (index) => {
    expect(() => instanceOf(setRow().row, index)).toThrow('from 0 to 2');
  });
});

test('an object with a pivot does not jump when taken, and turns about the hand', () => {
  const { scene, hands, take, right, run } = createPlay(CLOSE);
  const door = Object.assign(cube().rotateZ(1), { pivot: new Vector3(0.5, 0, 0.2) });
  door.scale.setScalar(2);
  scene.add(new Group().rotateY(1).add(door));
  hands.add(door);
  const start = worldPosition(door);
  expect(take(start)?.name).toBe('cube');
  run(0.3, (time) => {
    right.orientation = [Math.sin(time), 0, 0, Math.cos(time)];
    expectNear(worldPosition(door), start);
  });
});

describe('after it is added, an object', () => {
  test.each([
    ['evenly', (mesh) => mesh.scale.setScalar(4)],
    ['along one axis', (mesh) => mesh.scale.setX(4)],
    ['by its parent', (mesh) => mesh.parent.scale.setScalar(4)],
  ])('can be resized %s', (_, resize) => {
    const { scene, hands, take } = createPlay(CLOSE);
    const mesh = cube();
    scene.add(new Group().add(mesh));
    hands.add(mesh);
    expect(!!take([0.2, 0, 0])).toBe(false);
    resize(mesh);
    expect([0.25, 0.2].map((x) => !!take([x, 0, 0]))).toEqual([false, true]);
  });

  test('can shrink to nothing and grow back', () => {
    const { scene, hands, take, run } = createPlay(CLOSE);
    const mesh = new Mesh(bowl());
    scene.add(mesh);
    hands.add(mesh);
    mesh.scale.setScalar(0);
    run(0.1);
    mesh.scale.setScalar(2);
    expect(!!take([0.21, 0.16, 0])).toBe(true);
  });

  test('can be given other meshes, or a shape that its scale then leaves alone', () => {
    const { scene, hands, take } = createPlay(CLOSE);
    const mesh = cube();
    scene.add(mesh);
    const grabbable = hands.add(mesh);
    take([0, 0, 0]);
    mesh.add(cube().translateX(1));
    hands.reshape(mesh);
    expect(grabbable.heldBy).toHaveLength(1);
    expect(!!take([1, 0, 0])).toBe(true);
    grabbable.setShape({ type: 'sphere', radius: 0.3 });
    mesh.scale.setScalar(2);
    expect([0.5, 0.3].map((x) => !!take([x, 0, 0]))).toEqual([false, true]);
    expect(() => grabbable.setShape()).toThrow("shape's type");
    expect(() => hands.reshape(cube())).toThrow('has been added');
  });

  test("follows its body's new collider", () => {
    const world = weightlessWorld();
    const { hands, take } = createPlay({ world, ...CLOSE });
    const [mesh, body] = [cube(), addBody(world, ColliderDesc.ball(0.05))];
    hands.add(mesh, { body });
    body.collider(0).setRadius(0.3);
    expect(!!take([0.3, 0, 0])).toBe(false);
    hands.reshape(mesh);
    expect(!!take([0.3, 0, 0])).toBe(true);
  });

  test('is warned of once if it leaves the scene, unless it is disabled or was never there', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    const { scene, hands, run } = createPlay();
    const [pooled, proxy, lost] = [cube(), cube(), cube()];
    const room = new Group().add(lost);
    scene.add(pooled, room);
    for (const object of [proxy, lost]) hands.add(object);
    hands.add(pooled, { enabled: false });
    run(0.05);
    pooled.removeFromParent();
    run(0.05);
    expect(warn).not.toHaveBeenCalled();
    room.removeFromParent();
    run(0.05);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('hands.remove(object)')]]);
  });
});

test.each([
  [new Group(), 'still loading'],
  [undefined, 'still loading'],
  [Promise.resolve(cube()), 'Await the model'],
  [{ scene: cube(), scenes: [] }, 'gltf.scene'],
])('a model that has not loaded is refused with the remedy (%#)', (model, remedy) => {
  expect(() => createPlay().hands.add(model)).toThrow(remedy);
});

test('an empty group with a body is added, with one warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const world = weightlessWorld();
  const { hands } = createPlay({ world });
  for (const _ of [1, 2]) hands.add(new Group(), { body: addBody(world, ColliderDesc.ball(0.05)) });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('hands.reshape(group)')]]);
});

test("a label whose points have no Z, as in A-Frame's text, is no part of the shape", () => {
  const { scene, hands, take } = createPlay(CLOSE);
  const points = new THREE.Float32BufferAttribute([0, 0, 1, 0, 1, 1, 0, 0, 1, 1, 0, 1], 2);
  const key = cube('key').add(new Mesh(new THREE.BufferGeometry().setAttribute('position', points)));
  scene.add(key);
  hands.add(key);
  expect(take([1, 0, 1])?.name).toBeUndefined();
  expect(take([0.06, 0, 0])?.name).toBe('key');
});
