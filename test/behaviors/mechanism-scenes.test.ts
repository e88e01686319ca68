import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { Scene } from '@babylonjs/core/scene.js';
import { vec3 } from 'gl-matrix';
import { createHands, havokPhysics } from 'handfeel/babylon';
import { hinge, slider } from 'handfeel/behaviors';
import * as THREE from 'three';
import { describe, expect, onTestFinished, test } from 'vitest';
import { at, expectNear } from '../interaction/table.js';
import { havokModule } from '../support/havok.js';
import { createPlay, worldPosition } from '../three/set.js';
import { turnBy, X, Y, Z } from './workbench.js';

const AXIS = vec3.normalize([], [1, 2, 3]);
const SCALES = [
  [1, 1, 1],
  [2, 2, 2],
  [-1, 1, 1],
  [1, 1, -1],
];

describe('in three.js', () => {
  const cube = (size = 0.1) => new THREE.Mesh(new THREE.BoxGeometry(size, size, size));

  function setCabinet(behavior, scale = [1, 1, 1]) {
    const play = createPlay();
    const part = cube();
    const cabinet = new THREE.Group().add(part);
    cabinet.position.set(0, 1, 0);
    cabinet.scale.fromArray(scale);
    part.position.set(0.3, 0, 0);
    play.scene.add(cabinet);
    return { ...play, part, cabinet, grabbable: play.hands.add(part, { behavior }) };
  }

  test.each(SCALES)("under a parent scaled by %d, %d, %d, values are the object's own turn and metres", (...scale) => {
    const [dial, drawer] = [hinge({ axis: AXIS, value: 0.7 }), slider({ axis: AXIS, value: 0.2 })];
    const [turned, slid] = [setCabinet(dial, scale), setCabinet(drawer, scale)];
    for (const { run, cabinet } of [turned, slid]) run(0.1, (time) => cabinet.rotation.set(time, 3 * time, 0));
    expectNear(turned.part.quaternion.toArray(), turnBy(AXIS, 0.7), 1e-6);
    expectNear(slid.part.position.toArray(), vec3.scaleAndAdd([], [0.3, 0, 0], AXIS, 0.2 / scale[1]), 1e-6);
    const from = worldPosition(slid.part);
    const way = new THREE.Vector3(...AXIS).transformDirection(slid.cabinet.matrixWorld);
    slid.take(from);
    slid.move(way.toArray(), 0.1);
    expect(drawer.value).toBeCloseTo(0.3, 5);
  });

  test('a held drawer keeps its place on a cabinet that the app moves between updating and drawing', () => {
    const drawer = slider({ axis: Z, value: 0.1 });
    const { hands, cabinet, part, take, right, run } = setCabinet(drawer);
    run(0.05);
    take([0.3, 1, 0.1]);
    for (let frame = 100; frame < 130; frame++) {
      hands.update(frame * 11);
      cabinet.position.z += 0.03;
      right.position[2] += 0.03;
      hands.draw();
      expectNear(part.position.toArray(), [0.3, 0, 0.1], 1e-6);
    }
    expect(drawer.value).toBeCloseTo(0.1, 6);
  });

  test('the app may resize the parent, move the object, give it another parent, and add it again', () => {
    const drawer = slider({ axis: Z, value: 0.1 });
    const { hands, scene, cabinet, part, run, grabbable } = setCabinet(drawer);
    const expectAt = (position) => {
      run(0.05);
      expectNear(worldPosition(part), position, 1e-6);
      expectNear(hands.grabbableOf(part).getPose(at([0, 0, 0])).position, position, 1e-6);
    };
    cabinet.scale.setScalar(0);
    run(0.05);
    cabinet.scale.setScalar(2);
    expectAt([0.6, 1, 0.2]);
    part.position.x = 0;
    expectAt([0, 1, 0.2]);
    scene.attach(part);
    cabinet.position.y = 5;
    drawer.value = 0.2;
    expectAt([0, 1, 0.4]);
    grabbable.remove();
    hands.add(part, { behavior: drawer });
    expectAt([0, 1, 0.4]);
  });

  test('a dial stays on a box that is carried, even if the box is added later', () => {
    const { hands, cabinet, part, take, move, run } = setCabinet(hinge({ axis: Z, value: 1 }));
    run(0.1);
    hands.add(cabinet.add(cube(0.2)));
    expect(take([0, 1, 0])).toBe(cabinet);
    move([0, 0, -2], 0.1);
    move([0, 0, -2], 0.2, () => {
      expectNear(part.position.toArray(), [0.3, 0, 0], 1e-6);
      expectNear(hands.grabbableOf(part).getPose(at([0, 0, 0])).position, worldPosition(part), 1e-6);
    });
    expectNear(worldPosition(part), [0.3, 1, -0.6], 1e-6);
  });

  test('an idle mechanism is never written to', () => {
    const { part, run } = setCabinet(hinge({ axis: Z, rest: 0, value: 1 }));
    run(1);
    let writes = 0;
    part.quaternion._onChange(() => writes++);
    run(0.2);
    expect(writes).toBe(0);
  });
});

describe.each([
  ['left-handed', -1],
  ['right-handed', 1],
])('in a %s Babylon.js scene', (_, z) => {
  function setScene(physics = false) {
    const engine = new NullEngine();
    engine.getDeltaTime = () => 1000 / 90;
    onTestFinished(() => engine.dispose());
    const scene = new Scene(engine);
    scene.useRightHandedSystem = z > 0;
    scene.activeCamera = new FreeCamera('camera', new Vector3(0, 1.6, 0), scene);
    if (physics) scene.enablePhysics(new Vector3(0, -9.81, 0), new HavokPlugin(true, havokModule));
    const hands = createHands({ scene, physics: physics ? havokPhysics(scene) : undefined, showHands: false });
    const right = { ...at([9, 9, 9]), squeeze: 0 };
    hands.input = { poll: (time, feed) => feed({ time, right }) };
    function run(seconds, each = undefined) {
      for (let i = 1; i <= Math.round(seconds * 90); i++) {
        each?.(i / 90);
        scene.render();
      }
    }
    /** Holds and follows a path that is given in the scene's coordinates. */
    function follow(pathAt) {
      right.position = hands.convert(pathAt(0));
      run(0.3, (time) => Object.assign(right, { squeeze: +(time > 0.2) }));
      run(0.5, (time) => Object.assign(right, { position: hands.convert(pathAt(time / 0.5)) }));
    }
    return { scene, hands, run, follow };
  }

  test.each(SCALES)('a hinge turns as the node itself would, under a parent scaled by %d, %d, %d', (...scale) => {
    const { scene, hands, follow } = setScene();
    const parent = new TransformNode('parent', scene);
    parent.scaling.fromArray(scale);
    parent.rotation.set(0.3, 2, 0);
    const wheel = CreateBox('wheel', { size: 0.4 }, scene);
    wheel.parent = parent;
    const turning = hinge({ axis: AXIS });
    hands.add(wheel, { behavior: turning });
    const world = parent.computeWorldMatrix(true);
    const rim = (share) => Vector3.FromArray(vec3.transformQuat([], [0.2, -0.1, 0], turnBy(AXIS, share)));
    follow((share) => Vector3.TransformCoordinates(rim(share), world).asArray());
    expect(turning.value).toBeCloseTo(1, 4);
    const wanted = Quaternion.RotationAxis(Vector3.FromArray(AXIS), 1);
    expect(Math.abs(Quaternion.Dot(wheel.rotationQuaternion, wanted))).toBeCloseTo(1, 6);
  });

  test('a drawer with a body slides along +Z, and stops at a wall', () => {
    const { scene, hands, run, follow } = setScene(true);
    const [drawer, wall] = [0, 0.4].map((depth, index) => {
      const mesh = CreateBox('box', { size: 0.2 }, scene);
      mesh.position.set(0, 1, depth);
      return new PhysicsAggregate(mesh, PhysicsShapeType.BOX, { mass: 1 - index }, scene).transformNode;
    });
    const sliding = slider({ axis: Z, range: [0, 0.5] });
    hands.add(drawer, { behavior: sliding });
    follow((share) => [0, 1, 0.4 * share]);
    run(0.1);
    expect(sliding.value).toBeCloseTo(0.2, 2);
    expectNear(drawer.position.asArray(), [0, 1, sliding.value]);
    expectNear(wall.position.asArray(), [0, 1, 0.4]);
  });

  test('a slider does not creep on a parent that travels far from the origin', () => {
    const { scene, hands, run } = setScene();
    const ship = new TransformNode('ship', scene);
    const part = CreateBox('part', { size: 0.1 }, scene);
    part.parent = ship;
    const sliding = slider({ axis: X });
    hands.add(part, { behavior: sliding });
    run(3, (time) => {
      ship.position.set(500 + 30 * time, 0, 200 * time);
      ship.rotationQuaternion = Quaternion.FromArray(turnBy(Y, time));
      sliding.value = Math.sin(Math.PI * time);
    });
    expectNear(part.position.asArray(), [0, 0, 0], 3e-4);
  });
});
