import { Physics, type RapierRigidBody, RigidBody, type RigidBodyProps } from '@react-three/rapier';
import { Grabbable, Hands, useGrabbable, useHands, useHandsEvent } from 'handfeel/react';
import { simulateThrow } from 'handfeel/testing';
import {
  act,
  Component,
  Fragment,
  Profiler,
  type ReactNode,
  StrictMode,
  Suspense,
  use,
  useEffect,
  useRef,
} from 'react';
import type * as THREE from 'three';
import { expect, onTestFinished, test, vi } from 'vitest';
import { distance } from '../support/distance.js';
import { mount } from './mount.js';

const { frames, start, truth } = simulateThrow({ speed: 6, rate: 90 });
const [untilHeld, rest] = [frames.slice(0, 40), frames.slice(40)];

// The engines warn of their own deprecations, and React reports every error that a boundary catches.
vi.spyOn(console, 'warn').mockImplementation(() => {});
vi.stubGlobal('reportError', () => {});

const Sphere = () => (
  <mesh name="ball">
    <sphereGeometry args={[0.05]} />
  </mesh>
);

const Ball = (props: RigidBodyProps) => (
  <RigidBody colliders="ball" mass={0.2} position={start} {...props}>
    <Sphere />
    {props.children}
  </RigidBody>
);

const Weightless = ({ children }: { children: ReactNode }) => <Physics gravity={[0, 0, 0]}>{children}</Physics>;

function ByHook({ onRelease }: { onRelease(): void }) {
  const body = useRef<RapierRigidBody>(null);
  useGrabbable(body, { onRelease });
  return <Ball ref={body} />;
}

test.each([
  {
    way: 'a wrapper around it',
    make: (onRelease: () => void) => (
      <Grabbable onRelease={onRelease}>
        <Ball />
      </Grabbable>
    ),
  },
  {
    way: 'a wrapper inside it',
    make: (onRelease: () => void) => (
      <Ball>
        <Grabbable onRelease={onRelease} />
      </Ball>
    ),
  },
  { way: 'the hook', make: (onRelease: () => void) => <ByHook onRelease={onRelease} /> },
])('$way makes a rigid body throwable, drawn at the hand, with no render on the way', async ({ make }) => {
  const app = await mount();
  const [onRelease, onRender] = [vi.fn(), vi.fn()];
  await app.render(
    <Profiler id="app" onRender={onRender}>
      <Weightless>
        <Hands ref={app.ref}>{make(onRelease)}</Hands>
      </Weightless>
    </Profiler>,
  );
  expect(onRender).toHaveBeenCalled();
  onRender.mockClear();
  const gaps: number[] = [];
  await app.play(
    frames,
    ({ right }) => app.ref.current?.player.right.held && gaps.push(distance(app.ball(), right?.position ?? [0])),
  );
  expect(gaps.length).toBeGreaterThan(50);
  expect(Math.max(...gaps)).toBeLessThan(0.001);
  expect(onRelease).toHaveBeenCalledTimes(1);

  const before = app.ball();
  await app.play(Array(45).fill({}));
  const flown = app.ball().map((value, axis) => (value - before[axis]) / 0.5);
  expect(distance(flown, truth.velocity)).toBeLessThan(0.5);
  expect(distance(flown, onRelease.mock.calls[0][0].velocity)).toBeLessThan(0.05);
  expect(onRender).not.toHaveBeenCalled();
});

test.each(['the object', 'the hands', 'the physics'])('unmounting %s in mid-hold cancels once', async (what) => {
  const app = await mount();
  const onRelease = vi.fn();
  const errors = vi.spyOn(console, 'error');
  onTestFinished(() => errors.mockRestore());
  const tree = (gone?: string) =>
    gone !== 'the physics' && (
      <Weightless>
        {gone !== 'the hands' && (
          <Hands ref={app.ref}>
            {gone !== 'the object' && (
              <Grabbable onRelease={onRelease}>
                <Ball />
              </Grabbable>
            )}
          </Hands>
        )}
      </Weightless>
    );
  await app.render(tree());
  await app.play(untilHeld);
  await app.render(tree(what));
  await app.play(rest);
  expect(onRelease.mock.calls.map(([{ kind }]) => kind)).toEqual(['cancel']);

  await app.render(tree());
  await app.play(frames);
  expect(onRelease.mock.calls.map(([{ kind }]) => kind)).toEqual(['cancel', 'throw']);
  expect(errors).not.toHaveBeenCalled();
});

// Strict mode runs every effect again when a scene is revealed, and that gives <Physics> a new world.
test.each([
  { Mode: Fragment, kind: 'throw' },
  { Mode: StrictMode, kind: 'cancel' },
])('a model suspends in mid-hold: that ends in a $kind, and the hands go on working', async ({ Mode, kind }) => {
  const app = await mount(Mode);
  const onRelease = vi.fn();
  let arrive = () => {};
  const loading = new Promise<void>((resolve) => {
    arrive = resolve;
  });
  function Model() {
    use(loading);
    const hands = useHands();
    useEffect(() => {
      const target = hands.addTarget({ position: [0, 1, -5] });
      return () => target.remove();
    }, [hands]);
    return null;
  }
  const tree = (model?: ReactNode) => (
    <Suspense>
      <Weightless>
        <Hands ref={app.ref}>
          <Grabbable onRelease={onRelease}>
            <Ball />
          </Grabbable>
          {model}
        </Hands>
      </Weightless>
    </Suspense>
  );
  await app.render(tree());
  await vi.waitUntil(() => act(async () => !!app.ref.current), { timeout: 60_000 });
  await app.play(untilHeld);
  await app.render(tree(<Model />));
  await act(async () => arrive());
  await app.play(rest);
  app.ref.current
    ?.grabbableOf(app.scene.getObjectByName('ball')?.parent as THREE.Object3D)
    ?.setPose({ position: start, orientation: [0, 0, 0, 1] });
  expect(onRelease.mock.calls[0][0].kind).toBe(kind);
  onRelease.mockClear();
  await app.play(frames);
  expect(onRelease.mock.calls.map(([{ kind }]) => kind)).toEqual(['throw']);
});

test('a rigid body that is made anew is still throwable', async () => {
  const app = await mount();
  const onRelease = vi.fn();
  for (const key of [1, 2]) {
    await app.render(
      <Weightless>
        <Hands ref={app.ref}>
          <Grabbable onRelease={onRelease}>
            <Ball key={key} />
          </Grabbable>
        </Hands>
      </Weightless>,
    );
    await app.play(key === 1 ? untilHeld : frames);
  }
  expect(onRelease.mock.calls.map(([{ kind }]) => kind)).toEqual(['cancel', 'throw']);
});

test('props change in mid-hold without ending it, until `enabled` does', async () => {
  const app = await mount();
  const [stale, fresh] = [vi.fn(), vi.fn()];
  const tree = (onRelease: () => void, settings: { reach?: number }, enabled = true) => (
    <Weightless>
      <Hands ref={app.ref} settings={{ boost: settings.reach && 2 }}>
        <Grabbable {...{ onRelease, settings, enabled }}>
          <Ball />
        </Grabbable>
      </Hands>
    </Weightless>
  );
  const current = () => app.ref.current?.player.right.held?.settings;
  await app.render(tree(stale, {}));
  await app.play(untilHeld);
  await app.render(tree(fresh, { reach: 0.3 }));
  expect(current()).toMatchObject({ reach: 0.3, boost: 2 });
  await app.render(tree(fresh, {}));
  expect(current()).toMatchObject({ reach: 0.1, boost: 1 });
  await app.render(tree(fresh, {}, false));
  expect([stale.mock.calls.length, fresh.mock.calls.length]).toEqual([0, 1]);
});

test('with no <Physics> a mesh follows the hand, and any component can listen', async () => {
  const app = await mount();
  const heard = vi.fn();
  function Listener() {
    useHandsEvent('release', heard);
    return null;
  }
  await app.render(
    <Hands ref={app.ref}>
      <group position={start}>
        <Grabbable>
          <Sphere />
        </Grabbable>
      </group>
      <Listener />
    </Hands>,
  );
  await app.play(frames.slice(0, 80));
  expect(distance(app.ball(), frames[79].right?.position ?? [0])).toBeLessThan(1e-4);
  await app.play(frames.slice(80));
  expect(heard).toHaveBeenCalledTimes(1);
});

class Boundary extends Component<{ children: ReactNode; caught(error: Error): void }, { failed?: boolean }> {
  static getDerivedStateFromError = () => ({ failed: true });
  override componentDidCatch = this.props.caught;
  override render = () => !this.state?.failed && this.props.children;
}

test.each([
  { tree: <Grabbable />, remedy: /inside <Hands>/ },
  {
    tree: (
      <Hands>
        <Grabbable settings={{ reach: 9 }}>
          <Sphere />
        </Grabbable>
      </Hands>
    ),
    remedy: /reach/,
  },
])('a mistake reaches the error boundary: $remedy', async ({ tree, remedy }) => {
  const app = await mount();
  const caught = vi.fn();
  const errors = vi.spyOn(console, 'error').mockImplementation(() => {});
  onTestFinished(() => errors.mockRestore());
  await app.render(<Boundary caught={caught}>{tree}</Boundary>);
  await app.play(untilHeld);
  expect(caught.mock.calls[0][0].message).toMatch(remedy);
});
