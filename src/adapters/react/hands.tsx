import { addEffect, useFrame, useStore } from '@react-three/fiber';
import { type RapierRigidBody, useBeforePhysicsStep } from '@react-three/rapier';
import { type ReactNode, type Ref, useImperativeHandle, useLayoutEffect, useRef, useState } from 'react';
import { settingRules } from '../../settings/settings.js';
import { rapierPhysics } from '../rapier/index.js';
import { createHands } from '../three/create-hands.js';
import type { HandsOptions, Hands as ThreeHands } from '../three/hands-api.js';
import { changesBetween } from './changes.js';
import { HandsContext, useHands, useLatest, usePhysics } from './context.js';

type Api = ThreeHands<RapierRigidBody>;

/** `settings` and `showHands` may change at any time. The other options are read once. */
export interface HandsProps extends Omit<HandsOptions, 'renderer' | 'scene' | 'camera' | 'rig' | 'physics'> {
  children?: ReactNode;
  ref?: Ref<Api | undefined>;
}

// Negative priorities run before <Physics> steps, and leave rendering to React Three Fiber.
const BEFORE_PHYSICS = -1;

function Stepper(): null {
  const hands = useHands();
  useBeforePhysicsStep((world) => hands.beforeStep(world.timestep));
  return null;
}

function Driver(): null {
  const hands = useHands();
  const time = useRef<number>(undefined);
  // `useFrame` is not told the frame's own time, and a clock read later than that jitters.
  useLayoutEffect(
    () =>
      addEffect((milliseconds) => {
        time.current = milliseconds;
      }),
    [],
  );
  useFrame(({ clock, frameloop }, _, frame) => {
    const byHand = frameloop === 'never' && !frame;
    hands.update(byHand || time.current === undefined ? clock.elapsedTime * 1000 : time.current, frame);
  }, BEFORE_PHYSICS);
  // Mounted after <Physics>, so it runs after the steps.
  useFrame(() => hands.draw());
  return null;
}

/** Gives the player hands. Put it inside `<Physics>`, and around whatever they may take. */
export function Hands({ children, ref, ...options }: HandsProps): ReactNode {
  const store = useStore();
  const world = usePhysics()?.world;
  const latest = useLatest(options);
  const configured = useRef(options.settings);
  const [hands, setHands] = useState<Api>();

  // A layout effect, because <Physics> frees its world in a passive one, and bodies must be given back before that.
  useLayoutEffect(() => {
    const { gl, scene } = store.getState();
    const created = createHands<RapierRigidBody>({
      ...latest.current,
      renderer: gl,
      scene,
      // In a session <XR> swaps in the headset's camera, whose parent is <XROrigin>.
      get camera() {
        return store.getState().camera;
      },
      physics: world && rapierPhysics(world),
    });
    configured.current = latest.current.settings;
    setHands(created);
    return () => created.dispose();
  }, [store, world, latest]);

  const { settings, showHands = true } = options;
  useLayoutEffect(() => {
    if (!hands) return;
    const changes = changesBetween(configured.current, settings, (name) => settingRules[name].default);
    if (changes) hands.configure(changes);
    configured.current = settings;
  }, [hands, settings]);
  useLayoutEffect(() => {
    if (hands) hands.showHands = showHands;
  }, [hands, showHands]);
  useImperativeHandle(ref, () => hands, [hands]);

  return (
    hands && (
      <HandsContext.Provider value={hands}>
        <Driver />
        {world && <Stepper />}
        {children}
      </HandsContext.Provider>
    )
  );
}
