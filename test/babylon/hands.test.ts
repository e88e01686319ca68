import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { Scene } from '@babylonjs/core/scene.js';
import { quat, vec3 } from 'gl-matrix';
import { reestimate } from 'handfeel';
import { createHands, havokPhysics } from 'handfeel/babylon';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { at, expectNear, turn } from '../interaction/table.js';
import { havokModule } from '../support/havok.js';

const RATE = 90;

describe.each([
  ['left-handed', -1],
  ['right-handed', 1],
])('in a %s scene', (_, z) => {
  /** The hand moves in WebXR's coordinates, whose Z is the scene's times `z`. */
  function setScene({ physics = true, gravity = 0, fixedStep = false, ...options } = {}) {
    const engine = new NullEngine();
    engine.getDeltaTime = () => 1000 / RATE;
    const scene = new Scene(engine);
    onTestFinished(() => engine.dispose());
    scene.useRightHandedSystem = z > 0;
    const camera = new FreeCamera('camera', new Vector3(0, 1.6, 0), scene);
    if (physics) scene.enablePhysics(new Vector3(0, -gravity, 0), new HavokPlugin(true, havokModule));
    if (fixedStep) scene.getPhysicsEngine().setSubTimeStep(1000 / 60);
    const hands = createHands({ scene, physics: physics ? havokPhysics(scene) : undefined, ...options });
    const right = { ...at([0, 1, -0.4]), squeeze: 0 };
    hands.input = { poll: (time, feed) => feed({ time, right }) };
    const releases = [];
    hands.on('release', (release) => releases.push(release));

    function run(seconds, each = undefined) {
      for (let i = 1; i <= Math.round(seconds * RATE); i++) {
        each?.(i / RATE);
        scene.render();
      }
    }
    function addBall(position = [0, 1, -0.4 * z], how = {}) {
      const ball = CreateSphere('ball', { diameter: 0.08, segments: 8 }, scene);
      ball.position.fromArray(position);
      if (physics) new PhysicsAggregate(ball, PhysicsShapeType.SPHERE, { mass: 0.2 }, scene);
      hands.add(ball, how);
      return ball;
    }
    const squeeze = (value) => run(0.05, () => Object.assign(right, { squeeze: value }));
    const move = (velocity, seconds, each = undefined) =>
      run(seconds, (time) => {
        vec3.scaleAndAdd(right.position, right.position, velocity, 1 / RATE);
        each?.(time);
      });
    return { scene, camera, hands, right, releases, run, addBall, squeeze, move };
  }

  const placeOf = (node) => node.computeWorldMatrix(true).getTranslation().asArray();

  it.each([false, true])("throws, and reports the throw in the scene's coordinates (fixed step: %s)", (fixedStep) => {
    const { right, releases, addBall, squeeze, move, run } = setScene({ fixedStep });
    const ball = addBall();
    squeeze(1);
    move([1, 2, -5], 0.3, (time) => {
      if (time < 0.25) expectNear(placeOf(ball), vec3.multiply([], right.position, [1, 1, z]), 0.07);
      right.orientation = turn([1, 0, 0], (180 / Math.PI) * 4 * time);
      right.squeeze = time < 0.25 ? 1 : 0;
    });
    run(0.02);
    expect(releases).toHaveLength(1);
    expect(releases[0].object).toBe(ball);
    expectNear(releases[0].velocity, [1, 2, -5 * z], 0.05);
    expectNear(releases[0].angularVelocity, [4 * z, 0, 0], 0.1);
    expectNear(releases[0].trace.samples.at(-1).velocity, [1, 2, -5 * z], 0.05);
    expectNear(reestimate(releases[0], { boost: 2 }).velocity, [2, 4, -10 * z], 0.1);
    expectNear(ball.physicsBody.getLinearVelocity().asArray(), releases[0].velocity, 0.1);
    expectNear(ball.physicsBody.getAngularVelocity().asArray(), releases[0].angularVelocity, 0.1);
  });

  it("launches with a listener's velocity, given in the scene's coordinates", () => {
    const { hands, addBall, squeeze } = setScene();
    const ball = addBall();
    hands.on('beforerelease', (release) => Object.assign(release, { velocity: [0, 0, 3] }));
    squeeze(1);
    squeeze(0);
    expectNear(ball.physicsBody.getLinearVelocity().asArray(), [0, 0, 3], 0.05);
  });

  it('catches a ball in flight', () => {
    const { hands, addBall, run, squeeze } = setScene();
    const ball = addBall([0, 1, -4.4 * z]);
    ball.physicsBody.setLinearVelocity(new Vector3(0, 0, 8 * z));
    run(0.42);
    squeeze(1);
    run(0.4);
    expect(hands.objectOf(hands.player.right.held)).toBe(ball);
    expectNear(placeOf(ball), [0, 1, -0.4 * z], 0.04);
  });

  it("holds against a wall, under the camera's parent", () => {
    const { scene, camera, releases, addBall, squeeze, move } = setScene();
    camera.parent = Object.assign(new TransformNode('rig', scene), { position: new Vector3(5, 0, 3) });
    const wall = Object.assign(CreateBox('wall', { size: 1 }, scene), { position: new Vector3(5, 1, 3 - 1.1 * z) });
    new PhysicsAggregate(wall, PhysicsShapeType.BOX, { mass: 0 }, scene);
    const ball = addBall([5, 1, 3 - 0.4 * z]);
    squeeze(1);
    move([0, 0, -1], 0.7);
    expect(releases.map(({ kind }) => kind)).toEqual(['break']);
    expectNear(placeOf(ball), [5, 1, 3 - 0.56 * z], 0.01);
  });

  it("takes grip points, sockets and targets in the scene's coordinates", () => {
    const { hands, right, releases, addBall, squeeze, move, run } = setScene({
      gravity: 0,
      settings: { aimAssist: 1 },
    });
    const ball = addBall(undefined, { gripPoints: [{ position: [0, 0, 0.03] }] });
    hands.addSocket({ pose: at([9, 9, 9]) }).setPose(at([0, 1.05, -0.45 * z]));
    hands.addTarget({ position: [9, 9, 9] }).move([0.5, 1, -6 * z]);
    squeeze(1);
    run(0.2);
    expectNear(placeOf(ball), [0, 1, -0.4 * z - 0.03]);
    squeeze(0);
    run(0.2);
    expectNear(placeOf(ball), [0, 1.05, -0.45 * z]);
    expectNear(hands.convert(hands.grabbableOf(ball).getPose(at([0, 0, 0]))).position, placeOf(ball));
    squeeze(1);
    move([0, 0, -5], 0.3, (time) => Object.assign(right, { squeeze: time < 0.25 ? 1 : 0 }));
    expect(releases[1].velocity[0]).toBeGreaterThan(0.4);
  });

  it.each([
    ['under a turned and scaled parent', [2, 2, 2], [1, 1, 1]],
    ["under a mirrored parent, such as a glTF file's root", [1, 1, -1], [1, 1, 1]],
    ['that is mirrored itself', [1, 1, 1], [1, 1, -1]],
    ['that is mirrored under a mirrored parent', [1, 1, -1], [-1, 1, 1]],
  ])('moves and turns a mesh with no body %s', (_, scaling, own) => {
    const { scene, hands, right, squeeze, run } = setScene({ physics: false });
    const parent = new TransformNode('parent', scene);
    parent.scaling.fromArray(scaling);
    parent.rotation.set(0.2, 1.2, 0);
    const box = Object.assign(CreateBox('box', { size: 0.05 }, scene), { parent });
    box.scaling.fromArray(own);
    box.rotationQuaternion = Quaternion.FromEulerAngles(0.3, 0.5, 0.7);
    box.setAbsolutePosition(new Vector3(0, 1, -0.4 * z));
    const corner = () =>
      Vector3.TransformCoordinates(new Vector3(0.1, 0.2, 0.3), box.computeWorldMatrix(true)).asArray();
    const arm = vec3.multiply([], vec3.subtract([], corner(), placeOf(box)), [1, 1, z]);
    hands.add(box);
    squeeze(1);
    run(0.5, (time) => Object.assign(right, at([0.2 * time, 1, -0.4], turn([0, 0.6, 0.8], 120 * time))));
    const wanted = vec3.add([], right.position, vec3.transformQuat([], arm, quat.normalize([], right.orientation)));
    expectNear(corner(), vec3.multiply([], wanted, [1, 1, z]));
    expect(box.parent).toBe(parent);
    expect(box.scaling.asArray()).toEqual(own);
  });

  it('warns of a mesh that has a body, where the hands were given no physics', () => {
    const { scene, addBall } = setScene();
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const ball = addBall();
    expect(warn).not.toHaveBeenCalled();
    createHands({ scene }).add(ball);
    expect(warn).toHaveBeenCalledExactlyOnceWith(expect.stringContaining('physics: havokPhysics(scene)'));
  });

  it('lights a hovered mesh, and puts its overlay back', () => {
    const { addBall, run, move } = setScene();
    const ball = addBall();
    run(0.05);
    expect(ball.renderOverlay).toBe(true);
    move([0, 1, 0], 0.5);
    expect(ball.renderOverlay).toBeFalsy();
  });

  it('draws a skinned hand at the grip, whose fingers close', async () => {
    const { hands, run, squeeze } = setScene({ physics: false });
    run(0.5);
    const mesh = await vi.waitUntil(() => hands.meshOf(hands.player.right), { timeout: 100_000 });
    const bone = (name) => mesh.skeleton.bones.find((each) => each.name === name).position.asArray();
    const span = () => vec3.distance(bone('wrist'), bone('middle-finger-tip'));
    run(0.5);
    expectNear(bone('wrist'), [0, 1, -0.4 * z], 0.12);
    expect(span()).toBeGreaterThan(0.15);
    squeeze(1);
    run(0.3);
    expect(span()).toBeLessThan(0.1);
  });

  it('cancels the hold of a mesh that is disposed, and leaves nothing behind itself', () => {
    const { scene, hands, releases, addBall, squeeze, run } = setScene({ showHands: false });
    const [ball] = [addBall(), addBall([1, 1, 0])];
    squeeze(1);
    ball.dispose();
    run(0.6);
    expect(releases.map(({ kind }) => kind)).toEqual(['cancel']);
    hands.input = { poll: vi.fn() };
    hands.dispose();
    run(0.1);
    expect(hands.input.poll).not.toHaveBeenCalled();
    expect(scene.getPhysicsEngine().getBodies()).toHaveLength(1);
    expect([scene.meshes.length, scene.transformNodes.length]).toEqual([1, 0]);
  });
});

it('names the remedy for wrong arguments', () => {
  const scene = new Scene(new NullEngine());
  expect(() => createHands({})).toThrow(/\{ scene, xr \}/);
  expect(() => createHands({ scene, xr: Promise.resolve() })).toThrow(/await/);
  expect(() => createHands({ scene }).add({})).toThrow(/mesh/);
  expect(() => createHands({ scene }).addSocket({ pose: { position: [0, 0] } })).toThrow(/pose must be/);
});
