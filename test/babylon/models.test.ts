import '@babylonjs/loaders/glTF/2.0/glTFLoader.js';
import { readFileSync } from 'node:fs';
import { ImportMeshAsync } from '@babylonjs/core/Loading/sceneLoader.js';
import '@babylonjs/core/Meshes/instancedMesh.js';
import '@babylonjs/core/Meshes/thinInstanceMesh.js';
import { Bone } from '@babylonjs/core/Bones/bone.js';
import { Skeleton } from '@babylonjs/core/Bones/skeleton.js';
import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Matrix, Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { CreateSphere } from '@babylonjs/core/Meshes/Builders/sphereBuilder.js';
import { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { Scene } from '@babylonjs/core/scene.js';
import { vec3 } from 'gl-matrix';
import { addProp, createHands, havokPhysics, instanceOf } from 'handfeel/babylon';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { at, expectNear, turn } from '../interaction/table.js';
import { havokModule } from '../support/havok.js';
import { bowl } from '../support/models.js';

describe.each([
  ['left-handed', -1],
  ['right-handed', 1],
])('in a %s scene', (_, z) => {
  function setScene(gravity = 0) {
    const engine = new NullEngine();
    engine.getDeltaTime = () => 1000 / 90;
    engine.getCaps().instancedArrays = true;
    const scene = Object.assign(new Scene(engine), { useRightHandedSystem: z > 0 });
    onTestFinished(() => engine.dispose());
    new FreeCamera('camera', new Vector3(0, 1.6, 0), scene).maxZ = 0.1;
    scene.enablePhysics(new Vector3(0, -gravity, 0), new HavokPlugin(true, havokModule));
    const settings = { reach: 0.02, palm: false };
    const hands = createHands({ scene, physics: havokPhysics(scene), showHands: false, settings });
    const frame = { right: { ...at([9, 9, 9]), squeeze: 0 }, jump: false };
    hands.input = { poll: (time, feed) => feed({ time, ...frame }) };

    function run(seconds, each = undefined) {
      for (let i = 1; i <= Math.round(seconds * 90); i++) {
        each?.(i / 90);
        scene.render();
      }
    }
    /** `point` is in the scene's coordinates. Returns the name of what the hand then holds. */
    function take(point, squeeze = 1) {
      hands.player.right.release('cancel');
      Object.assign(frame.right, at(hands.convert(point)), { squeeze: 0 });
      run(0.15, (time) => {
        frame.jump = time < 0.02;
        frame.right.squeeze = time > 0.05 ? squeeze : 0;
      });
      const { held } = hands.player.right;
      return held && hands.objectOf(held).name;
    }
    const lift = (metres) => run(0.4, () => (frame.right.position[1] += metres / 36));
    const cube = (name = 'cube') => CreateBox(name, { size: 0.1 }, scene);
    function meshOf(geometry) {
      const mesh = new Mesh('bowl', scene);
      mesh.setVerticesData('position', geometry.attributes.position.array).setIndices([...geometry.index.array]);
      return mesh;
    }
    /** A bowl as the glTF loader gives it: in centimetres, off-centre, and under a root that mirrors it if need be. */
    function load() {
      const root = new Mesh('root', scene);
      const mesh = meshOf(bowl().scale(100, 100, 100).translate(30, 0, 20));
      mesh.parent = root;
      mesh.scaling.setAll(0.01);
      root.rotationQuaternion = z < 0 ? new Quaternion(0, 1, 0, 0) : Quaternion.Identity();
      root.scaling.z = z;
      root.position.y = 0.05;
      const inBowl = (x, y) =>
        Vector3.TransformCoordinates(new Vector3(30 + 100 * x, 100 * y, 20), mesh.computeWorldMatrix(true)).asArray();
      return { root, inBowl };
    }
    function floor() {
      const ground = CreateBox('floor', { size: 9, height: 1 }, scene);
      ground.position.y = -0.5;
      new PhysicsAggregate(ground, PhysicsShapeType.BOX, { mass: 0 }, scene);
    }
    return { scene, hands, frame, run, take, lift, cube, meshOf, load, floor };
  }

  const placeOf = (node) => node.computeWorldMatrix(true).getTranslation().asArray();

  it.each(['convex', 'hollow'])('makes a %s prop of a loaded model, and removes its body with it', (collider) => {
    const { hands, scene, load, take, lift, run, frame } = setScene();
    const { root, inBowl } = load();
    const rim = inBowl(0.105, 0.08);
    const prop = addProp(hands, root, { collider, mass: 0.4 });
    run(0.1);
    expectNear(inBowl(0.105, 0.08), rim);
    expect(prop.body.getMassProperties().mass).toBeCloseTo(0.4);
    expect(take(inBowl(0, 0.06))).toBeUndefined();
    expect(take(rim)).toBe('root');
    lift(0.8);
    expectNear(inBowl(0.105, 0.08), vec3.add([], rim, [0, 0.8, 0]), 0.04);
    frame.right.squeeze = 0;
    lift(0.8);
    expect(prop.body.getLinearVelocity().y).toBeCloseTo(2, 0);
    hands.remove(root);
    run(0.02);
    expect(scene.getPhysicsEngine().getBodies()).toHaveLength(0);
    expect(scene.meshes).toHaveLength(2);
  });

  it("loads the guides' mug, which stands on the floor and is taken by its handle", async () => {
    const { hands, scene, floor, run, take } = setScene(9.81);
    const file = `data:${readFileSync('examples/models/mug.gltf', 'utf8')}`;
    const { meshes } = await ImportMeshAsync(file, scene, { pluginExtension: '.gltf' });
    floor();
    meshes[0].position.y = 0.02;
    addProp(hands, meshes[0], { collider: 'hollow' });
    run(0.5);
    expect(Math.abs(meshes[0].getHierarchyBoundingVectors().min.y)).toBeLessThan(0.003);
    // Babylon mirrors X to bring a glTF file into a left-handed scene.
    expect([-0.09, 0.08].map((x) => take([x * z, 0.06, 0]))).toEqual([undefined, '__root__']);
  });

  it('keeps a marble in a hollow prop, also once that has been resized', () => {
    const { hands, scene, load, floor, run } = setScene(9.81);
    const { root, inBowl } = load();
    floor();
    addProp(hands, root, { collider: 'hollow', size: 0.11 });
    root.scaling.scaleInPlace(3);
    run(0.4);
    const marble = CreateSphere('marble', { diameter: 0.02 }, scene);
    marble.position.fromArray(inBowl(0, 0.1));
    new PhysicsAggregate(marble, PhysicsShapeType.SPHERE, { mass: 0.005, restitution: 0 }, scene);
    run(0.8);
    expectNear(marble.position.asArray(), inBowl(0, 0.015), 0.06);
    expect(marble.position.y).toBeGreaterThan(0.015);
    expect(Math.abs(inBowl(0, 0)[1])).toBeLessThan(0.01);
    root.dispose();
    run(0.02);
    expect(scene.getPhysicsEngine().getBodies()).toHaveLength(2);
  });

  it.each(['none', 'MESH', 'CONVEX_HULL'])('meets the real surface of a bowl whose collider is %s', (type) => {
    const { hands, scene, meshOf, take } = setScene();
    const dish = meshOf(bowl().translate(0, 0, 0.2));
    if (type !== 'none') new PhysicsAggregate(dish, PhysicsShapeType[type], { mass: 0.2 }, scene);
    hands.add(dish);
    expect([0, 0.1].map((x) => take([x, 0.06, 0.2]))).toEqual([undefined, 'bowl']);
  });

  it.each([false, true])('keeps a grabbable child apart from its parent (child first: %s)', (childFirst) => {
    const { hands, cube, take, run } = setScene();
    const [board, piece] = [cube('board'), cube('piece')];
    piece.parent = board;
    piece.position.x = 0.5;
    for (const node of childFirst ? [piece, board] : [board, piece]) hands.add(node);
    take([0, 0, 0], 0);
    expect([board.renderOverlay, !!piece.renderOverlay]).toEqual([true, false]);
    hands.grabbableOf(piece).enabled = false;
    expect(take([0.5, 0, 0])).toBeUndefined();
    hands.grabbableOf(piece).enabled = true;
    take([0.5, 0, 0]);
    run(0.1, (time) => {
      expectNear(placeOf(piece), [0.5, 0, 0]);
      hands.grabbableOf(board).setPose(at([0, 5 * time, 0]));
    });
  });

  it('takes a skinned mesh where its bones put it', () => {
    const { hands, scene, cube, take } = setScene();
    const mesh = cube();
    mesh.setVerticesData('matricesIndices', new Array(96).fill(0));
    mesh.setVerticesData(
      'matricesWeights',
      Array.from({ length: 96 }, (_, i) => (i % 4 ? 0 : 1)),
    );
    mesh.skeleton = new Skeleton('skeleton', 'skeleton', scene);
    new Bone('bone', mesh.skeleton, null, Matrix.Identity()).position = new Vector3(0, 0, 0.3);
    mesh.position.y = 1;
    hands.add(mesh);
    expect([0, 0.3].map((depth) => take([0, 1, depth]))).toEqual([undefined, 'cube']);
  });

  it('takes and lights an instance by itself', () => {
    const { hands, cube, take } = setScene();
    const source = cube();
    const copy = source.createInstance('copy');
    copy.position.z = 1;
    hands.add(copy);
    take([0, 0, 1], 0);
    expect([!!source.renderOverlay, ...copy.getChildMeshes().map((veil) => veil.renderOverlay)]).toEqual([false, true]);
    expect([1, 0].map((depth) => take([0, 0, depth]))).toEqual(['copy', undefined]);
    expect(copy.getChildMeshes()).toHaveLength(0);
    expect(source.getTotalVertices()).toBe(24);
  });

  it.each([false, true])('takes thin instances where they are drawn, and one alone (as a prop: %s)', (asProp) => {
    const { hands, cube, take, lift, run } = setScene();
    const row = cube('row');
    row.position.x = 1;
    const matrices = new Float32Array([0.4, 0.6, 0.8].flatMap((depth) => [...Matrix.Translation(0, 0, depth).m]));
    row.thinInstanceSetBuffer('matrix', matrices);
    hands.add(row);
    if (asProp) addProp(hands, instanceOf(row, 2));
    else hands.add(instanceOf(row, 2));
    expect([0, 0.4, 0.5, 0.8].map((depth) => take([1, 0, depth]))).toEqual([undefined, 'row', undefined, 'row[2]']);
    lift(0.5);
    run(0.2);
    expectNear([...matrices.subarray(44, 47)], [0, 0.5, 0.8], 0.005);
    expect(row.getVertexBuffer('world0').isUpdatable()).toBe(true);
  });

  it.each([false, true])('respects a pivot point (as a prop: %s)', (asProp) => {
    const { hands, scene, cube, take, run, frame } = setScene();
    const door = cube();
    door.parent = new TransformNode('frame', scene);
    door.parent.rotation.y = 1;
    door.setPivotPoint(new Vector3(0.5, 0, 0.2));
    door.rotation.z = 1;
    door.scaling.setAll(2);
    const start = placeOf(door);
    if (asProp) addProp(hands, door);
    else hands.add(door);
    expect(take(start)).toBe('cube');
    run(0.3, (time) => {
      frame.right.orientation = turn([1, 0, 0], 200 * time);
      expectNear(placeOf(door), start, 0.003);
    });
  });

  it('follows a change of size, and warns once of a mesh that has left the scene', () => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { hands, scene, cube, take, run } = setScene();
    const [mesh, disposed] = [cube(), cube()];
    for (const node of [mesh, disposed]) hands.add(node);
    disposed.dispose();
    mesh.scaling.z = 4;
    expect([0.25, 0.2].map((depth) => take([0, 0, depth]))).toEqual([undefined, 'cube']);
    expect(warn).not.toHaveBeenCalled();
    scene.removeMesh(mesh);
    run(0.1);
    expect(warn.mock.calls).toEqual([[expect.stringContaining('hands.remove(object)')]]);
  });

  it('names the remedy for a model that has not loaded', () => {
    const { hands, scene, cube } = setScene();
    for (const add of [hands.add, (model) => addProp(hands, model)]) {
      expect(() => add(Promise.resolve())).toThrow('Await the model');
      expect(() => add({ meshes: [cube()], scene })).toThrow('result.meshes[0]');
      expect(() => add(new TransformNode('empty', scene))).toThrow('still loading');
    }
  });
});
