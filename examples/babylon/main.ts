import * as BABYLON from '@babylonjs/core';
import HavokPhysics from '@babylonjs/havok';
import havokWasm from '@babylonjs/havok/lib/esm/HavokPhysics.wasm?url';
import { createHands, havokPhysics } from 'handfeel/babylon';

const { Color3, MeshBuilder, PhysicsAggregate, PhysicsShapeType, Vector3 } = BABYLON;

const engine = new BABYLON.Engine(document.querySelector('canvas'), true);
addEventListener('resize', () => engine.resize());
const scene = new BABYLON.Scene(engine);
const havok = await HavokPhysics({ locateFile: () => havokWasm });
scene.enablePhysics(new Vector3(0, -9.81, 0), new BABYLON.HavokPlugin(true, havok));
const camera = new BABYLON.FreeCamera('camera', new Vector3(0, 1.4, -0.2));
Object.assign(camera, { fov: 1.4, minZ: 0.05 });
new BABYLON.HemisphericLight('sky', new Vector3(0.3, 1, -0.5));

const paint = (color: string): BABYLON.Material =>
  Object.assign(new BABYLON.StandardMaterial(color), { diffuseColor: Color3.FromHexString(color) });

const floor = MeshBuilder.CreateBox('floor', { size: 40, height: 1 });
floor.position.y = -0.5;
floor.material = paint('#5d7f6a');
new PhysicsAggregate(floor, PhysicsShapeType.BOX, { mass: 0 });

const stand = MeshBuilder.CreateBox('stand', { size: 0.3, height: 1 });
stand.position.set(0, 0.5, 0.4);
stand.material = paint('#d2b48c');
new PhysicsAggregate(stand, PhysicsShapeType.BOX, { mass: 0 });

const ball = MeshBuilder.CreateSphere('ball', { diameter: 0.1 });
ball.position.set(0, 1.05, 0.4);
ball.material = paint('#ff6347');
new PhysicsAggregate(ball, PhysicsShapeType.SPHERE, { mass: 0.2, restitution: 0.6 });

// #region hands
const xr = await scene.createDefaultXRExperienceAsync({
  floorMeshes: [floor],
  optionalFeatures: ['hand-tracking'],
  // handfeel draws the hands, so Babylon need not fetch models of its own.
  inputOptions: { doNotLoadControllerMeshes: true, disableOnlineControllerRepository: true },
  disableHandTracking: true,
  disableNearInteraction: true,
  // Babylon's VR button throws on any other http:// page, where the mouse and touch can still play.
  disableDefaultUI: location.protocol === 'http:' && location.hostname !== 'localhost',
});

const hands = createHands({ scene, xr, physics: havokPhysics(scene), settings: { solidHands: true } });
hands.add(ball);
hands.on('release', ({ velocity }) => console.log('released at', velocity));

engine.runRenderLoop(() => scene.render());
// #endregion

// Brings the ball back from the floor.
hands.configure({ respawn: true });
