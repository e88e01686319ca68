import {
  BallCollider,
  InstancedRigidBodies,
  Physics,
  type RapierContext,
  RigidBody,
  useRapier,
} from '@react-three/rapier';
import { Grabbable, Hands, Prop } from 'handfeel/react';
import { instanceOf } from 'handfeel/three';
import { act, createRef, Suspense, use, useEffect } from 'react';
import { Box3, Vector3 } from 'three';
import { expect, test, vi } from 'vitest';
import { bowl } from '../support/models.js';
import { mount } from './mount.js';

// The engines warn of their own deprecations.
vi.spyOn(console, 'warn').mockImplementation(() => {});

const geometry = bowl();
const RIM = [0.105, 1.08, 0];
const MIDDLE = [0, 1.06, 0];

const Bowl = ({ loading = undefined }) => <mesh name="bowl" geometry={loading ? use(loading) : geometry} />;

async function setStage() {
  const stage = await mount();
  let physics: RapierContext;
  const Spy = () => {
    physics = useRapier();
    return null;
  };
  const frames = (count, position, squeeze) =>
    Array.from({ length: count }, (_, i) => ({
      jump: i === 0,
      right: { position, orientation: [0, 0, 0, 1], squeeze },
    }));
  return {
    ...stage,
    world: () => physics.world,
    show: (children) =>
      stage.render(
        <Physics gravity={[0, 0, 0]}>
          <Spy />
          <Hands ref={stage.ref} showHands={false} settings={{ reach: 0.02, palm: false }}>
            {children}
          </Hands>
        </Physics>,
      ),
    /** Whether a hand that closes at a point holds something. */
    async takes(position) {
      stage.ref.current.player.right.release('cancel');
      await stage.play([...frames(25, position, 0), ...frames(5, position, 1)]);
      return !!stage.ref.current.player.right.held;
    },
  };
}

function deferred() {
  let resolve: (value: unknown) => void;
  const loading = new Promise((done) => {
    resolve = done;
  });
  return { loading, load: () => act(async () => resolve(geometry)) };
}

test('a model that loads under <Suspense> inside its <RigidBody> becomes grabbable, with its mass', async () => {
  const { show, takes } = await setStage();
  const { loading, load } = deferred();
  const body = createRef();
  await show(
    <Grabbable>
      <RigidBody ref={body} colliders="hull" mass={0.7} position={[0, 1, 0]}>
        <Suspense>
          <Bowl loading={loading} />
        </Suspense>
      </RigidBody>
    </Grabbable>,
  );
  expect(await takes(RIM)).toBe(false);
  await load();
  expect([await takes(MIDDLE), await takes(RIM)]).toEqual([false, true]);
  expect(body.current.mass()).toBeCloseTo(0.7);
});

test('a grabbable follows its colliders when React makes them again', async () => {
  const { show, takes } = await setStage();
  const ball = (radius) => (
    <Grabbable>
      <RigidBody colliders={false}>
        <BallCollider args={[radius]} />
      </RigidBody>
    </Grabbable>
  );
  await show(ball(0.05));
  expect(await takes([0.3, 0, 0])).toBe(false);
  await show(ball(0.3));
  expect(await takes([0.3, 0, 0])).toBe(true);
});

test.each([false, true])('<Prop> has one body while it is mounted, and can be resized (late: %s)', async (late) => {
  const { show, takes, world, scene } = await setStage();
  const { loading, load } = deferred();
  const onGrab = vi.fn();
  const prop = (size) => (
    <Prop collider="hollow" size={size} position={[0, 1, 0]} onGrab={onGrab}>
      <Suspense>
        <Bowl loading={late ? loading : undefined} />
      </Suspense>
    </Prop>
  );
  await show(prop(0.22));
  await load();
  expect([await takes(MIDDLE), await takes(RIM)]).toEqual([false, true]);
  expect(onGrab).toHaveBeenCalledOnce();
  expect(world().bodies.len()).toBe(1);
  await show(prop(0.44));
  expect(await takes([0.21, 1.16, 0])).toBe(true);
  scene.updateMatrixWorld();
  expect(new Box3().setFromObject(scene.getObjectByName('bowl')).getSize(new Vector3()).x).toBeCloseTo(0.44, 2);
  await show(null);
  expect(world().bodies.len()).toBe(0);
});

test('one of <InstancedRigidBodies> can be added through its instance', async () => {
  const { show, takes, ref } = await setStage();
  const [bodies, mesh] = [createRef(), createRef()];
  await show(
    <InstancedRigidBodies ref={bodies} instances={[0, 1].map((key) => ({ key, position: [key, 1, 0] }))}>
      <instancedMesh ref={mesh} args={[undefined, undefined, 2]}>
        <boxGeometry args={[0.1, 0.1, 0.1]} />
      </instancedMesh>
    </InstancedRigidBodies>,
  );
  ref.current.add(instanceOf(mesh.current, 1), { body: bodies.current[1] });
  expect([await takes([0, 1, 0]), await takes([1, 1, 0])]).toEqual([false, true]);
});

test('a prop has no body to fall with until the table that mounts with it has its collider', async () => {
  const stage = await setStage();
  let atFirst: number[];
  const Count = () => {
    const { world } = useRapier();
    useEffect(() => {
      atFirst ??= [world.bodies.len(), world.colliders.len()];
    }, [world]);
    return null;
  };
  await stage.show(
    <>
      <RigidBody type="fixed">
        <mesh>
          <boxGeometry />
        </mesh>
      </RigidBody>
      <Prop position={[0, 1, 0]}>
        <Bowl />
      </Prop>
      <Count />
    </>,
  );
  // A frame can come between the two renders, when the table is a body with no collider.
  expect(atFirst).toEqual([1, 0]);
  expect([stage.world().bodies.len(), stage.world().colliders.len()]).toEqual([2, 2]);
});
