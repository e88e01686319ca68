import { FreeCamera } from '@babylonjs/core/Cameras/freeCamera.js';
import { NullEngine } from '@babylonjs/core/Engines/nullEngine.js';
import { Quaternion, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import { CreateBox } from '@babylonjs/core/Meshes/Builders/boxBuilder.js';
import { TransformNode } from '@babylonjs/core/Meshes/transformNode.js';
import { PhysicsShapeType } from '@babylonjs/core/Physics/v2/IPhysicsEnginePlugin.js';
import { HavokPlugin } from '@babylonjs/core/Physics/v2/Plugins/havokPlugin.js';
import { PhysicsAggregate } from '@babylonjs/core/Physics/v2/physicsAggregate.js';
import { Scene } from '@babylonjs/core/scene.js';
import { quat, vec3 } from 'gl-matrix';
import { belt, captureGrip, keyhole, parseGrips, stringifyGrips, supply } from 'handfeel';
import { createHands, havokPhysics } from 'handfeel/babylon';
import { hinge } from 'handfeel/behaviors';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { at, expectNear, placeOf, turn } from '../interaction/table.js';
import { havokModule } from '../support/havok.js';

const RATE = 90;

describe.each([
  ['left-handed', -1, true],
  ['left-handed', -1, false],
  ['right-handed', 1, true],
])('in a %s scene (z %d, physics %s)', (_, z, physics) => {
  /** The hand moves in WebXR's coordinates, whose Z is the scene's times `z`. */
  function setScene() {
    const engine = new NullEngine();
    engine.getDeltaTime = () => 1000 / RATE;
    const scene = new Scene(engine);
    onTestFinished(() => engine.dispose());
    scene.useRightHandedSystem = z > 0;
    new FreeCamera('camera', Vector3.Zero(), scene);
    if (physics) scene.enablePhysics(Vector3.Zero(), new HavokPlugin(true, havokModule));
    const hands = createHands({ scene, physics: physics ? havokPhysics(scene) : undefined, showHands: false });
    const right = { ...at([0, 1, -0.4]), squeeze: 0 };
    hands.input = { poll: (time, feed) => feed({ time, right, head: at([0, 1.6, 0]), rig: at([0, 0, 0]) }) };
    function move(velocity, seconds, each = undefined) {
      for (let i = 1; i <= Math.round(seconds * RATE); i++) {
        vec3.scaleAndAdd(right.position, right.position, velocity, 1 / RATE);
        each?.(i / RATE);
        scene.render();
      }
    }
    function addBox(position, depth, options = {}) {
      const box = CreateBox('box', { width: 0.03, height: 0.03, depth }, scene);
      box.position.fromArray(position);
      if (physics) new PhysicsAggregate(box, PhysicsShapeType.BOX, { mass: 0.2 }, scene);
      hands.add(box, options);
      return box;
    }
    const squeeze = (value) => move([0, 0, 0], 0.3, (time) => (right.squeeze = time > 0.05 ? value : right.squeeze));
    return { scene, hands, right, move, addBox, squeeze };
  }
  const where = (node) => node.computeWorldMatrix(true).getTranslation().asArray();

  it("slides to the end of a line that is given in the scene's coordinates", () => {
    const { addBox, squeeze, move, hands } = setScene();
    const pole = addBox([0, 1, -0.4 * z], 1);
    hands.setGripPoints(pole, [{ position: [0, 0, 0], end: [0, 0, -0.2 * z] }]);
    squeeze(1);
    squeeze(0.5);
    move([0, 0, -0.5], 1);
    move([0, 0, 0], 0.2);
    expectNear(where(pole), [0, 1, -0.7 * z], 0.01);
  });

  it.each(['captured', 'file', 'read back', 'typed'])('warns if it mirrors a right-handed grip (%s)', (kind) => {
    const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
    onTestFinished(() => warn.mockRestore());
    const { addBox, squeeze, hands } = setScene();
    const typed = { position: [0, 0, 0.1] as [number, number, number] };
    const pole = addBox([0, 1, -0.4 * z], 1, { gripPoints: [typed] });
    squeeze(1);
    const grip = {
      captured: captureGrip(hands.player.right),
      file: parseGrips(stringifyGrips([typed]))[0],
      'read back': hands.grabbableOf(pole).gripPoints[0],
      typed,
    }[kind];
    hands.setGripPoints(pole, [{ ...grip, name: 'haft' }]);
    const warnings = warn.mock.calls.filter(([message]) => message.includes('Assign it to grabbable.gripPoints'));
    expect(warnings).toHaveLength(z < 0 && kind !== 'typed' ? 1 : 0);
  });

  it("reads a glTF model's grip node as the file has it", () => {
    const { scene, hands } = setScene();
    const root = new TransformNode('__root__', scene);
    // As the glTF loader does.
    if (z < 0) Object.assign(root, { rotationQuaternion: new Quaternion(0, 1, 0, 0), scaling: new Vector3(1, 1, -1) });
    CreateBox('mug', { size: 0.1 }, scene).parent = root;
    const orientation = turn([0.6, 0, 0.8], 70);
    Object.assign(new TransformNode('grip', scene), {
      parent: root,
      position: new Vector3(0.01, 0.02, 0.06),
      rotationQuaternion: Quaternion.FromArray(orientation),
    });
    const [grip] = hands.add(root, { gripPoints: [{ node: 'grip' }] }).gripPoints;
    expectNear(grip.position, [0.01, 0.02, 0.06]);
    expect(Math.abs(quat.dot(grip.orientation, orientation))).toBeCloseTo(1, 5);
  });

  it.each(['root', 'part'])(
    "keeps an object upright in a socket on a glTF model's %s, where a child would be",
    (on) => {
      const { scene, hands, addBox, move } = setScene();
      const root = new TransformNode('__root__', scene);
      if (z < 0)
        Object.assign(root, { rotationQuaternion: new Quaternion(0, 1, 0, 0), scaling: new Vector3(1, 1, -1) });
      const part = Object.assign(new TransformNode('shelf', scene), { parent: root, rotation: new Vector3(0.2, 1, 0) });
      const parent = { root, part }[on];
      const pose = at([0.1, 0.2, 0.3], turn([0.6, 0, 0.8], 30));
      const child = Object.assign(new TransformNode('child', scene), {
        parent,
        position: Vector3.FromArray(pose.position),
        rotationQuaternion: Quaternion.FromArray(pose.orientation),
      });
      const mug = addBox([0, 3, 0], 0.03);
      hands.addSocket({ parent, pose }).insert(mug);
      move([0, 0, 0], 0.2);
      expectNear(where(mug), where(child));
      for (const axis of [Vector3.Up(), Vector3.Right()]) {
        expectNear(mug.getDirection(axis).asArray(), child.getDirection(axis).asArray());
      }
    },
  );

  it("keeps a glTF model's part upright in a socket, as its ghost showed it", () => {
    const { scene, hands, squeeze, move } = setScene();
    const root = new TransformNode('__root__', scene);
    if (z < 0) Object.assign(root, { rotationQuaternion: new Quaternion(0, 1, 0, 0), scaling: new Vector3(1, 1, -1) });
    const mug = Object.assign(CreateBox('mug', { size: 0.05 }, scene), { parent: root });
    mug.position.set(0, 1, -0.4 * z);
    mug.computeWorldMatrix(true);
    if (physics) new PhysicsAggregate(mug, PhysicsShapeType.BOX, { mass: 0.2 }, scene);
    hands.add(mug);
    const socket = hands.addSocket({ pose: at([0.05, 1, -0.4 * z]) });
    function expectAsInFile(node) {
      node.computeWorldMatrix(true);
      expectNear(node.getDirection(Vector3.Up()).asArray(), [0, 1, 0]);
      expectNear(node.getDirection(Vector3.Right()).asArray(), [1, 0, 0]);
    }
    squeeze(1);
    expectAsInFile(scene.getMeshByName('handfeel ghost'));
    squeeze(0);
    move([0, 0, 0], 0.1);
    expect(socket.heldObject).toBe(mug);
    expectAsInFile(mug);
  });

  it('takes from a supply, shows a ghost on the belt and leaves none behind', () => {
    const { scene, hands, addBox, squeeze, move } = setScene();
    const quiver = hands.addSocket({ pose: at([0, 1, -0.4 * z]), behavior: supply(() => addBox([0, 0, 0], 0.2)) });
    const holster = hands.addSocket({ parent: belt(hands.player), pose: at([0.3, 0, -0.1 * z]) });
    squeeze(1);
    const arrow = hands.player.right.heldObject;
    move([0.6, 0, 0.8], 0.45);
    move([0, 0, 0], 0.2);
    const ghost = scene.getMeshByName('handfeel ghost');
    expectNear(where(ghost), [0.3, 0.958, 0]);
    squeeze(0);
    expectNear(where(arrow), placeOf(holster));
    expect([ghost.isDisposed(), arrow.getTotalVertices(), quiver.held && quiver.heldObject !== arrow]).toEqual([
      true,
      24,
      true,
    ]);
  });

  it('turns a key in a lock, and pulls it out', () => {
    const { hands, addBox, squeeze, move, right } = setScene();
    const turning = hinge({ axis: [0, 0, 1], range: [-2, 2] });
    const cylinder = addBox([0, 1, -0.8 * z], 0.02, { behavior: turning });
    const key = addBox([0, 1, -0.4 * z], 0.06);
    const lock = hands.addSocket({ parent: cylinder, pose: at([0, 0, 0.03 * z]), behavior: keyhole() });
    squeeze(1);
    move([0, 0, -0.5], 0.7);
    move([0, 0, 0], 0.5, (time) => (right.orientation = turn([0, 0, 1], 120 * time)));
    move([0, 0, 0], 0.1);
    expect(turning.value).toBeCloseTo(Math.PI / 3, 1);
    expectNear(where(key), [0, 1, -0.77 * z]);
    expect(Math.abs(key.rotationQuaternion.z)).toBeCloseTo(0.5, 1);
    move([0, 0, 0], 0.5, (time) => (right.orientation = turn([0, 0, 1], 60 - 120 * time)));
    move([0, 0, 0.5], 0.5);
    expect([lock.held, hands.player.right.heldObject === key]).toEqual([undefined, true]);
  });
});
