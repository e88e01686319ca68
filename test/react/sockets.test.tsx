import { Physics, RigidBody } from '@react-three/rapier';
import { hinge } from 'handfeel/behaviors';
import { Grabbable, Hands, Socket } from 'handfeel/react';
import { Fragment, Profiler } from 'react';
import { describe, expect, test, vi } from 'vitest';
import { at, expectNear, turn } from '../interaction/table.js';
import { worldPosition } from '../three/set.js';
import { mount } from './mount.js';

// The engines warn of their own deprecations.
vi.spyOn(console, 'warn').mockImplementation(() => {});

/** Frames in which the right hand goes from one place to another, and then rests. */
const reach = (from, to, squeeze, orientation = (_) => [0, 0, 0, 1]) =>
  Array.from({ length: 70 }, (_, i) => {
    const share = Math.min(1, i / 50);
    const position = from.map((value, axis) => value + (to[axis] - value) * share);
    return { time: 0, head: at([0, 1.6, 0]), right: { ...at(position, orientation(share)), squeeze } };
  });
const stay = (place, squeeze) => reach(place, place, squeeze);

describe.each([false, true])('with physics %s', (physics) => {
  const World = physics ? ({ children }) => <Physics gravity={[0, 0, 0]}>{children}</Physics> : Fragment;
  const Body = physics ? RigidBody : 'group';
  const Thing = ({ position = [0, 0, 0], name = 'ball', children = undefined, ...props }) => (
    <Body position={position}>
      <Grabbable {...props}>
        <mesh name={name}>
          <boxGeometry args={[0.04, 0.04, 0.04]} />
        </mesh>
        {children}
      </Grabbable>
    </Body>
  );
  const START = [0, 1, -0.5];

  async function show(content) {
    const app = await mount();
    const render = (children) =>
      app.render(
        <World>
          <Hands ref={app.ref} showHands={false}>
            {children}
          </Hands>
        </World>,
      );
    await render(content);
    for (let i = 0; i < 2; i++) await app.play(stay(START, 0));
    return { ...app, render };
  }

  test('a socket on the belt takes a thing with no render, is locked by a prop, and drops it as it goes', async () => {
    const [onHover, onSocket, onRender] = [vi.fn(), vi.fn(), vi.fn()];
    const tree = (locked, worn = true) => (
      <Profiler id="scene" onRender={onRender}>
        <Thing position={START} />
        {worn && (
          <Socket belt position={[0.25, 0, 0]} locked={locked} onHover={onHover} onSocket={onSocket}>
            <group name="holster" />
          </Socket>
        )}
      </Profiler>
    );
    const { play, render, ref, ball, scene } = await show(tree(false));
    const hip = worldPosition(scene.getObjectByName('holster'));
    expectNear(hip, [0.25, 0.958, 0.1]);
    onRender.mockClear();
    await play([...stay(START, 1), ...reach(START, hip, 1), ...stay(hip, 0)]);
    expect([onHover, onSocket, onRender].map(({ mock }) => mock.calls.length)).toEqual([1, 1, 0]);
    expectNear(ball(), hip);
    await render(tree(true));
    await play(stay(hip, 1));
    expect(ref.current.player.right.held).toBeUndefined();
    const { socket } = onSocket.mock.calls[0][0];
    await render(tree(true, false));
    expect(socket.held).toBeUndefined();
  });

  test('a supply hands out copies of an element', async () => {
    const { play, scene, ref } = await show(<Socket position={START} supply={<Thing />} />);
    const taken = new Set();
    for (const away of [
      [0.5, 1, -0.5],
      [-0.5, 1, -0.5],
    ]) {
      await play([...stay(START, 1), ...reach(START, away, 1)]);
      taken.add(ref.current.player.right.heldObject);
      expectNear(worldPosition(ref.current.player.right.heldObject), away, 0.01);
      await play([...stay(away, 0), ...reach(away, START, 0)]);
    }
    expect([taken.size, scene.getObjectsByProperty('name', 'ball').length]).toEqual([2, 3]);
  });

  test('a keyhole turns what it is inside', async () => {
    const turning = hinge({ axis: [0, 0, 1], range: [0, 2] });
    const lock = [0, 1, -0.95];
    const { play, ball } = await show(
      <>
        <Thing position={START} />
        <Thing name="cylinder" position={[0, 1, -1]} behavior={turning}>
          <Socket keyhole position={[0, 0, 0.05]} />
        </Thing>
      </>,
    );
    await play([
      ...stay(START, 1),
      ...reach(START, lock, 1),
      ...reach(lock, lock, 1, (share) => turn([0, 0, 1], 60 * share)),
    ]);
    expect(turning.value).toBeCloseTo(Math.PI / 3, 1);
    expectNear(ball(), lock);
  });

  test('the gripPoints prop may change, and may name a node', async () => {
    const tree = (gripPoints) => (
      <Thing position={START} gripPoints={gripPoints}>
        <group name="handle" position={[0, 0.02, 0]} />
      </Thing>
    );
    const { play, render, ball } = await show(tree([{ position: [0.02, 0, 0] }]));
    await render(tree([{ node: 'handle' }]));
    await play(stay(START, 1));
    expectNear(ball(), [0, 0.98, -0.5]);
  });
});
