import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { Scene } from '@babylonjs/core/scene.js';
import RAPIER from '@dimforge/rapier3d-compat';
import { vec3 } from 'gl-matrix';
import * as babylon from 'handfeel/babylon';
import { button, climbable, transformable } from 'handfeel/behaviors';
import * as three from 'handfeel/three';
import { BoxGeometry, Group, Mesh } from 'three';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { at, expectNear } from '../interaction/table.js';
import { havokModule } from '../support/havok.js';
import { createSet, weightlessWorld, worldPosition } from '../three/set.js';

// Each renderer is described in its scene's own coordinates, whose Z is WebXR's times `z`.

function inThree(options) {
  const world = weightlessWorld();
  const { hands, scene, rig, tick } = createSet({ world, showHands: false, ...options });
  let frames = 0;
  const into = (parent, node, position) => (parent ?? scene).add(node) && node.position.fromArray(position) && node;
  return {
    ...{ hands, rig, z: 1, placeOf: worldPosition },
    tick: () => tick((++frames * 1000) / 90),
    group: (position, parent) => into(parent, new Group(), position),
    cube: (size, position, parent) => into(parent, new Mesh(new BoxGeometry(size, size, size)), position),
    scaleOf: (node) => node.scale,
    addProp: (node, how) => three.addProp(hands, node, { rapier: RAPIER, world, ...how }),
    isSolidAt: (x, y, z) => world.projectPoint({ x, y, z }, true).isInside,
  };
}

const inBabylon = (z) => (options) => {
  const engine = new NullEngine();
  engine.getDeltaTime = () => 1000 / 90;
  onTestFinished(() => engine.dispose());
  const scene = Object.assign(new Scene(engine), { useRightHandedSystem: z > 0 });
  const rig = new TransformNode('rig', scene);
  new FreeCamera('camera', new Vector3(0, 1.6, 0), scene).parent = rig;
  scene.enablePhysics(Vector3.Zero(), new HavokPlugin(true, havokModule));
  const hands = babylon.createHands({ scene, physics: babylon.havokPhysics(scene), showHands: false, ...options });
  const into = (parent, node, position) => Object.assign(node, { parent, position: Vector3.FromArray(position) });
  return {
    ...{ hands, rig, z },
    placeOf: (node) => node.computeWorldMatrix(true).getTranslation().asArray(),
    tick: () => scene.render(),
    group: (position, parent) => into(parent, new TransformNode('group', scene), position),
    cube: (size, position, parent = null) => into(parent, CreateBox('cube', { size }, scene), position),
    scaleOf: (node) => node.scaling,
    addProp: (node, how) => babylon.addProp(hands, node, how),
    isSolidAt: (x, y, z) => scene.getPhysicsEngine().raycast(new Vector3(x, 9, z), new Vector3(x, y, z)).hasHit,
  };
};

describe.each([
  ['three.js', inThree],
  ['left-handed Babylon.js', inBabylon(-1)],
  ['right-handed Babylon.js', inBabylon(1)],
])('in %s', (_, create) => {
  function setUp(leftAt, rightAt, options = {}) {
    const set = create(options);
    const [left, right] = [leftAt, rightAt].map((place) => ({ ...at(place), squeeze: 0 }));
    set.hands.input = { poll: (time, feed) => feed({ time, left, right }) };
    set.hands.on('error', ({ error }) => expect.soft(error).toBeUndefined());
    function move(frames, leftBy = [0, 0, 0], rightBy = [0, 0, 0], each = undefined) {
      for (let i = 0; i < frames; i++) {
        vec3.scaleAndAdd(left.position, left.position, leftBy, 1 / frames);
        vec3.scaleAndAdd(right.position, right.position, rightBy, 1 / frames);
        each?.();
        set.tick();
      }
    }
    function squeeze(value) {
      move(3);
      left.squeeze = right.squeeze = value;
      move(5);
    }
    return { ...set, move, squeeze };
  }

  it('pushes a button along its axis, on a scaled panel in a fast vehicle', () => {
    const set = setUp([-2, 1, 0], [-0.019, 1.097, -0.4]);
    const panel = set.group([0, 1, -0.5 * set.z], set.rig);
    set.scaleOf(panel).fromArray([2, 2, 2]);
    const key = button({ axis: [0, 0, -set.z], travel: 0.01 });
    const cap = set.cube(0.02, [0, 0, 0], panel);
    set.hands.add(cap, { behavior: key });
    const log = [];
    for (const name of ['press', 'unpress']) key.on(name, () => log.push(name));
    const drive = () => (set.rig.position.z += (set.z * 20) / 90);
    set.move(30, undefined, undefined, drive);
    expect(log).toEqual([]);
    set.move(20, undefined, [0, 0, -0.05], drive);
    expectNear([cap.position.x, cap.position.y, cap.position.z], [0, 0, -0.005 * set.z], 1e-4);
    set.move(20, undefined, [0, 0, 0.05], drive);
    expect(log).toEqual(['press', 'unpress']);
  });

  it.each([false, true])('leaves the cap out when a button is removed while it is pressed (body: %s)', (hasBody) => {
    const set = setUp([-2, 1, 0], [-0.019, 1.097, -0.4]);
    const cap = set.cube(0.02, [0, 1, -0.5 * set.z]);
    const key = button({ axis: [0, 0, -set.z], travel: 0.01 });
    const onPress = vi.fn();
    key.on('press', onPress);
    for (let i = 0; i < 3; i++) {
      if (hasBody) set.addProp(cap, { behavior: key });
      else set.hands.add(cap, { behavior: key });
      set.move(20, undefined, [0, 0, -0.05]);
      set.hands.remove(cap);
      set.move(20, undefined, [0, 0, 0.05]);
    }
    expect(onPress).toHaveBeenCalledTimes(3);
    expectNear(set.placeOf(cap), [0, 1, -0.5 * set.z], 1e-5);
  });

  it('presses a button on a model that has been enlarged', () => {
    const set = setUp([-2, 1, 0], [-0.019, 1.097, -0.1]);
    const model = set.cube(0.2, [0, 1, -0.5 * set.z]);
    const [viewer, key] = [transformable(), button({ axis: [0, 0, -set.z], travel: 0.005 })];
    set.hands.add(model, { behavior: viewer });
    set.hands.add(set.cube(0.02, [0, 0, 0.1 * set.z], model), { behavior: key });
    viewer.scale = 3;
    set.move(5);
    // The cap's face is now 33 cm from the middle, and its travel is 15 mm.
    set.move(20, undefined, [0, 0, -0.0165]);
    expect(key.value).toBeCloseTo(0.5, 2);
  });

  it.each([true, false])("climbs, and reports that in the scene's coordinates (moveRig: %s)", (moveRig) => {
    const set = setUp([-2, 1, 0], [0, 1.5, -0.4], { moveRig });
    set.hands.add(set.cube(0.1, [0, 1.5, -0.4 * set.z]), { behavior: climbable() });
    const moves = [];
    set.hands.on('rigmove', (move) => moves.push(move));
    set.squeeze(1);
    set.move(30, undefined, [0, -0.4, 0.2]);
    expectNear(moves.at(-1).position, [0, 0.4, -0.2 * set.z]);
    expectNear(set.placeOf(set.rig), moveRig ? [0, 0.4, -0.2 * set.z] : [0, 0, 0]);
  });

  it.each(['meshes', 'a shape of its own', 'a body'])('scales the node and what hands meet, given %s', (kind) => {
    const set = setUp([-0.1, 1, -0.5], [0.1, 1, -0.5]);
    const model = set.cube(0.2, [0, 1, -0.5 * set.z]);
    const behavior = transformable();
    const shape = kind === 'meshes' ? undefined : { type: 'sphere', radius: 0.1 };
    const object = kind === 'a body' ? set.addProp(model, { behavior }) : set.hands.add(model, { behavior, shape });
    set.squeeze(1);
    set.move(40, [-0.2, 0, -0.1], [0.2, 0, -0.1]);
    set.squeeze(0);
    expect(set.scaleOf(model).y).toBeCloseTo(3, 4);
    expectNear(set.placeOf(model), [0, 1, -0.6 * set.z]);
    expectNear(behavior.getPose(at([0, 0, 0])).position, [0, 0, -0.1 * set.z]);
    set.move(20, [-0.15, 0, 0], [0.05, 0, 0]);
    expect([set.hands.player.left.hovered, set.hands.player.right.hovered === object]).toEqual([undefined, true]);
    if (kind === 'a body') expect([0.25, 0.35].map((x) => set.isSolidAt(x, 1, -0.6 * set.z))).toEqual([true, false]);
  });

  it.each(['meshes', 'a shape of its own', 'a body'])('stretches along one axis, given %s', (kind) => {
    const set = setUp([-0.1, 1.1, -0.5], [0.1, 1.1, -0.5]);
    const model = set.cube(0.2, [0, 1, -0.5 * set.z]);
    const behavior = transformable({ scale: { y: true } });
    const shape = kind === 'meshes' ? undefined : { type: 'box', halfExtents: [0.1, 0.1, 0.1] };
    const object = kind === 'a body' ? set.addProp(model, { behavior }) : set.hands.add(model, { behavior, shape });
    set.squeeze(1);
    set.move(40, [-0.2, 0, 0], [0.2, 0, 0]);
    set.squeeze(0);
    expect(set.scaleOf(model)).toMatchObject({ x: 1, y: expect.closeTo(3, 4), z: 1 });
    // Its top stays between the hands.
    expectNear(set.placeOf(model), [0, 0.8, -0.5 * set.z]);
    expect(object.solid.distance([0, 1, 0])).toBeCloseTo(0.7, 3);
    expect(object.solid.distance([1, 0, 0])).toBeCloseTo(0.9, 3);
    if (kind === 'a body') expect([1.05, 1.15].map((y) => set.isSolidAt(0, y, -0.5 * set.z))).toEqual([true, false]);
  });
});

it('says what climbing needs where the camera has no rig, and leaves the scene where it is', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const { hands, scene, camera, addBall, tick } = createSet();
  scene.add(camera);
  addBall([0, 1, 0], { behavior: climbable() });
  hands.input = { poll: (time, feed) => feed({ time, right: { ...at([0, 1 - time, 0]), squeeze: +(time > 0.02) } }) };
  for (let time = 0; time < 200; time += 11) tick(time);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('Put the camera in a group')]]);
  expect(scene.position.y).toBe(0);
  warn.mockRestore();
});
