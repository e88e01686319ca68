import type { HandInput, InputFrame, Quat, Vec3 } from 'handfeel';
import { createSimulatedPlayer } from 'handfeel/testing';
import {
  BoxGeometry,
  BufferGeometry,
  CylinderGeometry,
  Group,
  Mesh,
  type Object3D,
  Quaternion,
  SphereGeometry,
  Vector3,
} from 'three';
import { describe, expect, test, vi } from 'vitest';
import { distance } from '../support/distance.js';
import { createSource, enter, pose, yaw } from '../webxr/runtime.js';
import { createSet, speedOf, weightlessWorld, worldPosition } from './set.js';

/** A set whose right hand is wherever the test puts it. */
function withHand(options?: Parameters<typeof createSet>[0]) {
  const set = createSet(options);
  let time = 0;
  let right: HandInput;
  set.hands.input = { poll: (seconds, feed) => feed({ time: seconds, right }) };
  function hand(position: Vec3, trigger = 0, orientation?: Quat) {
    right = { ...pose(position, orientation), trigger };
    for (let frame = 0; frame < 5; frame++, time += 1000 / 90) set.tick(time);
  }
  return { ...set, hand };
}

describe.each(['with', 'without'])('%s physics', (how) => {
  const world = () => (how === 'with' ? weightlessWorld() : undefined);

  test('an object under a turned, scaled parent follows a hand on a distant rig, and keeps its parent and size', () => {
    const source = createSource('right', [0, 1, -0.4]);
    const play = enter([source], { world: world() });
    play.rig.position.set(20, 0, -7);
    const ball = play.addBall([20, 1, -7.4]);
    const parent = new Group().translateX(3).rotateY((70 * Math.PI) / 180);
    parent.scale.setScalar(2);
    play.scene.add(parent);
    parent.attach(ball);
    play.run(0.1);
    source.press(1);
    play.run(0.1);
    play.move(source, [0.5, 0, 0], 0.2);
    play.run(0.2);
    source.press(0);
    play.run(0.2);
    expect(play.releases).toHaveLength(1);
    expect(distance(worldPosition(ball), [20.1, 1, -7.4])).toBeLessThan(1e-3);
    expect(ball.parent).toBe(parent);
    expect(ball.scale.x).toBeCloseTo(0.5, 9);
  });

  test('dispose cancels the hold, and leaves the scene and the world as they were', async () => {
    const physics = world();
    const set = withHand({ world: physics });
    const [held, hovered] = [set.addBall([0, 1, 0]), set.addBall([1, 1, 0])];
    const census = () => [set.scene.getObjectsByProperty('isObject3D', true).length, physics?.bodies.len()];
    const before = census();
    set.hand([0, 1, 0]);
    set.hand([0, 1, 0], 1);
    const { right } = set.hands.player;
    await expect.poll(() => set.hands.meshOf(right), { timeout: 60_000 }).toBeDefined();
    set.hands.player.update({ time: 0.12, right: { ...pose([0, 1, 0]), trigger: 1 }, left: pose([1, 1, 0]) });
    expect(hovered.children).toHaveLength(1);
    set.hands.dispose();
    set.hand([0, 2, 0], 1);
    expect(set.releases.map(({ kind, object }) => [kind, object === held])).toEqual([['cancel', true]]);
    expect(census()).toEqual(before);
  });
});

test.each([0, 0.001, 0.05])('grabbing from %f m moves nothing, and the object turns with the wrist', (gap) => {
  const { addBall, hand } = withHand();
  const ball = addBall([gap, 1, 0]);
  hand([0, 1, 0]);
  hand([0, 1, 0], 1);
  expect(distance(worldPosition(ball), [gap, 1, 0])).toBeLessThan(1e-9);
  for (let degrees = 10; degrees <= 90; degrees += 10) hand([0, 1, 0], 1, yaw(degrees));
  expect(ball.quaternion.angleTo(new Quaternion(...yaw(90)))).toBeLessThan(1e-6);
  expect(distance(worldPosition(ball), [0, 1, -gap])).toBeLessThan(1e-6);
});

test.each([
  { own: [1, 1, -1], parent: [1, 1, 1] },
  { own: [-1, -1, 1], parent: [1, 1, 1] },
  { own: [1, 1, 1], parent: [2, 2, -2] },
  { own: [1, -1, 1], parent: [-1, 1, 1] },
])('an object scaled by $own under a parent scaled by $parent turns only as the wrist does', ({ own, parent }) => {
  const { hands, hand } = withHand();
  const box = new Mesh(new BoxGeometry(0.1, 0.1, 0.1)).rotateX(0.3).rotateY(0.4);
  box.scale.fromArray(own);
  new Group().rotateZ(0.5).add(box).scale.fromArray(parent);
  const corner = () => box.localToWorld(new Vector3(0.1, 0.2, 0.3));
  const wanted = corner().applyQuaternion(new Quaternion(...yaw(30)));
  hands.add(box);
  for (const degrees of [0, 10, 20, 30]) hand([0, 0, 0], 1, yaw(degrees));
  expect(corner().distanceTo(wanted)).toBeLessThan(1e-6);
});

test('a mesh with too few corners for a solid is left out of the shape', () => {
  const { hands } = createSet();
  const triangle = new BufferGeometry().setFromPoints([new Vector3(9), new Vector3(9, 1), new Vector3(9, 0, 1)]);
  const { solid } = hands.add(new Mesh(new SphereGeometry(0.1)).add(new Mesh(triangle)));
  expect(solid.radius).toBeCloseTo(0.1, 3);
});

test('an object with no body is taken from wherever the app or its parent has moved it', () => {
  const { addBall, hand, hands, scene } = withHand();
  const ball = addBall([0, 1, 0]);
  scene.add(new Group().translateZ(2).add(ball));
  ball.position.x = 1;
  hand([1, 1, 2]);
  expect(hands.player.right.hovered).toBe(ball.grabbable);
  ball.grabbable.setPose(pose([5, 1, 0]));
  hand([1, 1, 2]);
  expect(worldPosition(ball)).toEqual([5, 1, 0]);
});

test.each([
  { draw: 'held', free: 0, held: 3.1 },
  { draw: 'never', free: 0, held: 0 },
] as const)('draw: $draw leaves the rest of the drawing to the app', ({ draw, free, held }) => {
  const { addBall, hand } = withHand({ world: weightlessWorld() });
  const ball = addBall([0, 1, 0], { draw });
  ball.grabbable.setPose(pose([3, 1, 0]));
  hand([3, 1, 0]);
  expect(ball.position.x).toBe(free);
  for (const x of [3, 3.05, 3.1]) hand([x, 1, 0], 1);
  expect(ball.position.x).toBeCloseTo(held, 3);
});

test.each([
  { name: 'a scaled sphere', make: () => new Mesh(new SphereGeometry(0.1)), tip: [0.2, 0, 0] },
  { name: 'a scaled box', make: () => new Mesh(new BoxGeometry(0.1, 1, 0.02)), tip: [0.1, 1, 0] },
  {
    name: 'a cylinder off its origin',
    make: () => new Mesh(new CylinderGeometry(0.1, 0.1, 0.2).translate(1, 0, 0)),
    tip: [2.2, 0.1, 0],
  },
  {
    name: 'a group with a gap',
    make: () => new Group().add(...[-1, 1].map((x) => new Mesh(new BoxGeometry(0.2, 0.2, 0.2)).translateX(x))),
    tip: [-1.8, 0, 0],
  },
])('$name is reached at the surface of its meshes', ({ make, tip: [x, y, z] }) => {
  const { hands, hand } = withHand({ settings: { reach: 0.02 } });
  const object: Object3D = make();
  object.scale.setScalar(2);
  const grabbable = hands.add(object);
  hand([x + 0.01, y, z]);
  expect(hands.player.right.hovered).toBe(grabbable);
  hand([x + 0.03, y, z]);
  expect(hands.player.right.hovered).toBeUndefined();
});

test("events, sockets and targets speak of the scene's objects, and an edited velocity is launched", () => {
  const { hands, addBall, tick, releases } = createSet({ world: weightlessWorld(), settings: { aimAssist: 1 } });
  const ball = addBall([0.2, 1.1, -0.3]);
  const [bySocket, byTarget] = [vi.fn(() => false), vi.fn(() => false)];
  hands.addSocket({ pose: pose([0, 0, 0]), accepts: bySocket }).insert(ball.grabbable);
  hands.addTarget({ position: [0, 1.2, -4], accepts: byTarget });
  hands.on('beforerelease', (release) => {
    release.velocity = [0, 7, 0];
  });
  const player = createSimulatedPlayer();
  player.right.pickUp(ball.grabbable).throw([0, 0, -4]);
  hands.input = player;
  for (let frame = 0; frame < 300; frame++) tick((frame * 1000) / 90);
  for (const accepts of [bySocket, byTarget]) expect((accepts.mock.calls[0] as unknown[])[0]).toBe(ball);
  expect(releases[0].velocity).toEqual([0, 7, 0]);
  expect(ball.body.linvel().y).toBeCloseTo(7, 2);
});

test('a removed object is forgotten, names itself in its last release, and may be added again', () => {
  const { hands, addBall, hand, releases } = withHand();
  const ball = addBall([0, 1, 0]);
  hand([0, 1, 0], 1);
  hands.remove(ball);
  hands.remove(ball);
  expect(releases[0].object).toBe(ball);
  expect(hands.grabbableOf(ball)).toBeUndefined();
  const again = hands.add(ball);
  hand([0, 1, 0]);
  expect(hands.grabbableOf(ball)).toBe(again);
});

describe('the highlight', () => {
  test('by default veils what is hovered, and leaves its material alone', () => {
    const { addBall, hand } = withHand();
    const ball = addBall([0, 1, 0]);
    const material = JSON.stringify(ball.material);
    hand([0, 1, 0]);
    expect([ball.children.length, JSON.stringify(ball.material)]).toEqual([1, material]);
    hand([0, 1, 0], 1);
    expect(ball.children).toEqual([]);
  });

  test("can be replaced, stays on while either hand is near, and ignores other players' hands", () => {
    const lit: boolean[] = [];
    const { hands, addBall } = createSet({ highlight: (_, on) => lit.push(on) });
    addBall([0, 1, 0]);
    const near = pose([0, 1, 0]);
    hands.addPlayer().update({ time: 0, left: near });
    const frames: Partial<InputFrame>[] = [{}, { left: near }, { left: near, right: near }, { right: near }, {}];
    const seen = frames.map((frame, i) => {
      hands.player.update({ ...frame, time: i / 90 });
      return lit.join();
    });
    expect(seen).toEqual(['', 'true', 'true', 'true', 'true,false']);
  });
});

test("every player's hands are drawn, unless they are turned off, have no fingers or have left", async () => {
  const { hands, scene, tick } = createSet();
  const partner = hands.addPlayer({ input: createSimulatedPlayer({ rig: pose([0, 0, -3], yaw(180)) }) });
  let time = 0;
  function shown() {
    for (let frame = 0; frame < 30; frame++, time += 1000 / 90) tick(time);
    return scene.getObjectsByProperty('isSkinnedMesh', true).filter(({ visible }) => visible).length;
  }
  await expect.poll(shown, { timeout: 60_000 }).toBe(2);
  hands.showHands = false;
  expect(shown()).toBe(0);
  hands.showHands = true;
  partner.character = { fingers: false };
  expect(shown()).toBe(0);
  partner.character = {};
  expect(shown()).toBe(2);
  partner.remove();
  shown();
  expect(scene.getObjectsByProperty('isSkinnedMesh', true)).toEqual([]);
});

test('changing the input cancels a hold, and a press by the new input grabs', () => {
  const { hands, addBall, hand, tick, grabs, releases } = withHand();
  addBall([0, 1, 0]);
  hand([0, 1, 0], 1);
  hands.input = { poll: (time, feed) => feed({ time, right: { ...pose([0, 1, 0]), trigger: +(time > 0.15) } }) };
  expect(releases.map((release) => [release.kind, speedOf(release)])).toEqual([['cancel', 0]]);
  for (let time = 70; time < 200; time += 11) tick(time);
  expect(grabs).toHaveLength(2);
});
