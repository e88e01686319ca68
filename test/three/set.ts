import { ColliderDesc, init, type RigidBody, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import type { GrabEvent, ReleaseEvent, Vec3 } from 'handfeel';
import { rapierPhysics } from 'handfeel/rapier';
import { createHands, type HandsOptions, type ObjectOptions } from 'handfeel/three';
import { Group, Mesh, type Object3D, PerspectiveCamera, Scene, SphereGeometry, Vector3 } from 'three';
import { onTestFinished } from 'vitest';

await init();

/** What handfeel uses of an 800 x 600 canvas. */
export const createCanvas = () =>
  Object.assign(new EventTarget(), {
    style: { cursor: '' },
    clientHeight: 600,
    getBoundingClientRect: () => ({ left: 0, top: 0, width: 800, height: 600 }),
  }) as unknown as HTMLCanvasElement;

export const worldPosition = (object: Object3D) => object.getWorldPosition(new Vector3()).toArray();
export const speedOf = ({ velocity }: { velocity: Vec3 }) => Math.hypot(...velocity);

export type SetOptions = Partial<HandsOptions<RigidBody>> & { world?: World };

/** A real three.js scene with hands in it, and a renderer that draws nothing. */
export function createSet({ world, ...options }: SetOptions = {}) {
  const xr = { enabled: true, isPresenting: false, space: null as XRReferenceSpace | null };
  const renderer = { domElement: createCanvas(), xr: Object.assign(xr, { getReferenceSpace: () => xr.space }) };
  const camera = options.camera ?? new PerspectiveCamera(60, 800 / 600).translateY(1.5);
  const rig = new Group().add(camera);
  const scene = new Scene().add(rig);
  const hands = createHands({ renderer, scene, camera, physics: world && rapierPhysics(world), ...options });
  const grabs: GrabEvent<Object3D>[] = [];
  const releases: ReleaseEvent<Object3D>[] = [];
  hands.on('grab', (grab) => grabs.push(grab));
  hands.on('release', (release) => releases.push(release));
  onTestFinished(() => hands.dispose());

  function addBall(at: Vec3, how: ObjectOptions<RigidBody> = {}) {
    const ball = new Mesh(new SphereGeometry(0.05));
    scene.add(ball);
    ball.position.fromArray(at);
    const body = world?.createRigidBody(RigidBodyDesc.dynamic().setTranslation(...at));
    world?.createCollider(ColliderDesc.ball(0.05).setMass(0.2), body);
    return Object.assign(ball, { body: body as RigidBody, grabbable: hands.add(ball, body ? { body, ...how } : how) });
  }

  function tick(milliseconds: number, frame?: XRFrame) {
    hands.update(milliseconds, frame);
    hands.stepPhysics();
  }

  return { renderer, camera, rig, scene, hands, grabs, releases, addBall, tick };
}

export const weightlessWorld = () => Object.assign(new World({ x: 0, y: 0, z: 0 }), { timestep: 1 / 90 });
