import { Physics, RigidBody } from '@react-three/rapier';
import { Grabbable, Hands, useButton, useClimbable, useHinge, useSlider, useTransformable } from 'handfeel/react';
import { Profiler, useState } from 'react';
import { expect, test, vi } from 'vitest';
import { expectNear } from '../interaction/table.js';
import { mount } from './mount.js';

// Rapier warns of its own deprecations.
vi.spyOn(console, 'warn').mockImplementation(() => {});

const Cube = ({ name = 'ball' }) => (
  <mesh name={name}>
    <boxGeometry args={[0.1, 0.1, 0.1]} />
  </mesh>
);

const idle = (count) => Array.from({ length: count }, () => ({ time: 0 }));

/** The right hand closes at a place, moves by an offset, and keeps hold. */
const pull = (from, by) =>
  Array.from({ length: 60 }, (_, i) => {
    const share = Math.min(1, Math.max(0, (i - 20) / 30));
    const position = from.map((start, axis) => start + by[axis] * share);
    return { time: 0, right: { position, orientation: [0, 0, 0, 1], squeeze: +(i > 10) } };
  });

function Drawer({ body = false, ...options }) {
  const drawer = useSlider({ axis: [0, 0, 1], range: [0, 0.3], ...options });
  return (
    <group position={[0, 1, 0]}>
      <Grabbable behavior={drawer}>
        {body ? (
          <RigidBody>
            <Cube />
          </RigidBody>
        ) : (
          <Cube />
        )}
      </Grabbable>
    </group>
  );
}

test.each([
  { where: 'with no physics', physics: false, body: false },
  { where: 'with a body', physics: true, body: true },
  { where: 'with no body, inside <Physics>', physics: true, body: false },
])('a drawer slides $where, and nothing renders for that', async ({ physics, body }) => {
  const { ref, render, play, ball } = await mount();
  const [onChange, onRender] = [vi.fn(), vi.fn()];
  const hands = (
    <Hands ref={ref} showHands={false}>
      <Profiler id="drawer" onRender={onRender}>
        <Drawer body={body} onChange={onChange} />
      </Profiler>
    </Hands>
  );
  await render(physics ? <Physics>{hands}</Physics> : hands);
  onRender.mockClear();
  await play(pull([0, 1, 0], [0.1, 0, 0.2]));
  expectNear(ball(), [0, 1, 0.2]);
  expect(onChange).toHaveBeenCalledTimes(30);
  expect(onRender).not.toHaveBeenCalled();
});

test('`value`, `range` and the handler follow their props', async () => {
  const { ref, render, play, ball } = await mount();
  const onChange = vi.fn();
  async function show(props) {
    await render(
      <Hands ref={ref} showHands={false}>
        <Drawer {...props} />
      </Hands>,
    );
    await play(idle(3));
    return ball()[2];
  }
  expect(await show({ value: 0.1 })).toBeCloseTo(0.1);
  expect(await show({ value: 0.25, onChange })).toBeCloseTo(0.25);
  expect(await show({ value: 0.25, range: [0, 0.2] })).toBeCloseTo(0.2);
  expect(await show({ value: 0.1 })).toBeCloseTo(0.1);
  expect(onChange.mock.calls).toMatchObject([[{ value: 0.25, previous: 0.1 }]]);
});

test('a value that is kept in state does not hold a spring back', async () => {
  const { ref, render, play, ball } = await mount();
  function Controlled() {
    const [value, setValue] = useState(0.3);
    return <Drawer rest={0} value={value} onChange={(event) => setValue(event.value)} />;
  }
  await render(
    <Hands ref={ref} showHands={false}>
      <Controlled />
    </Hands>,
  );
  for (let frame = 0; frame < 50; frame++) await play(idle(1));
  expect(ball()[2]).toBe(0);
});

test('a dial with no body rides on the <RigidBody> around it', async () => {
  const { ref, render, play, ball, scene } = await mount();
  function Radio() {
    return (
      <Grabbable>
        <RigidBody position={[0, 1, 0]} colliders="cuboid">
          <Cube name="case" />
          <group position={[0.3, 0, 0]}>
            <Grabbable behavior={useHinge({ axis: [0, 0, 1], value: 1 })}>
              <Cube />
            </Grabbable>
          </group>
        </RigidBody>
      </Grabbable>
    );
  }
  await render(
    <Physics gravity={[0, 0, 0]}>
      <Hands ref={ref} showHands={false}>
        <Radio />
      </Hands>
    </Physics>,
  );
  await play(pull([0, 1, 0], [0, 0.3, 0]));
  expectNear(ball(), [0.3, 1.3, 0], 0.005);
  expect(scene.getObjectByName('ball').parent.rotation.z).toBeCloseTo(1, 4);
});

test('a button, a ladder and a model each have a hook', async () => {
  const { ref, render, play, ball } = await mount();
  const heard = [];
  function Room({ pressed }) {
    const [onPress, onUnpress, onChange] = ['press', 'unpress', 'change'].map((name) => () => heard.push(name));
    const behaviors = [
      useButton({ axis: [0, -1, 0], travel: 0.01, latch: true, pressed, onPress, onUnpress }),
      useClimbable(),
      useTransformable({ translate: { y: true }, onChange }),
    ];
    return (
      <Hands ref={ref} showHands={false}>
        {['button', 'ladder', 'ball'].map((name, i) => (
          <group key={name} position={[i, 1, 0]}>
            <Grabbable behavior={behaviors[i]}>
              <Cube name={name} />
            </Grabbable>
          </group>
        ))}
      </Hands>
    );
  }
  for (const pressed of [false, true, true, false]) {
    await render(<Room pressed={pressed} />);
    await play(idle(3));
  }
  expect(heard).toEqual(['press', 'unpress']);
  await play(pull([2, 1, 0], [0, 0.2, 0.1]));
  expectNear(ball(), [2, 1.2, 0], 0.005);
  expect(heard.at(-1)).toBe('change');
  ref.current.player.right.release('cancel');
  const onMove = vi.fn();
  ref.current.on('rigmove', onMove);
  await play(pull([1, 1, 0], [0, -0.2, 0]));
  expect(onMove).toHaveBeenCalled();
});
