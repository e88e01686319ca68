import { ColliderDesc, init, type RigidBody, RigidBodyDesc, World } from '@dimforge/rapier3d-compat';
import type { GrabEvent, HandInput, ReleaseEvent, Vec3 } from 'handfeel';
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

/** A set with a right hand that the test moves, at 90 frames a second. */
export function createPlay(options: SetOptions = {}) {
  const set = createSet({ showHands: false, ...options });
  const right: HandInput = { position: [9, 9, 9], orientation: [0, 0, 0, 1], squeeze: 0 };
  let jump = false;
  set.hands.input = { poll: (time, feed) => feed({ time, right, jump }) };
  let frames = 0;

  function run(seconds: number, each?: (time: number) => unknown) {
    for (let i = 1; i <= Math.round(seconds * 90); i++) {
      each?.(i / 90);
      set.tick((++frames * 1000) / 90);
    }
  }

  /** Lets go of anything, reappears at a point and closes. Returns the scene object that the hand then holds. */
  function take(at: Vec3) {
    set.hands.player.right.release('cancel');
    Object.assign(right, { position: [...at], squeeze: 0 });
    jump = true;
    run(1 / 90);
    jump = false;
    run(0.15, (time) => (right.squeeze = time > 0.05 ? 1 : 0));
    const { held } = set.hands.player.right;
    return held && set.hands.objectOf(held);
  }

  const move = (velocity: Vec3, seconds: number, each?: (time: number) => unknown) =>
    run(seconds, (time) => {
      for (let axis = 0; axis < 3; axis++) right.position[axis] += velocity[axis] / 90;
      each?.(time);
    });

  return { ...set, right, run, take, move };
}
