import { addEffect, useFrame, useStore } from '@react-three/fiber';
import type { RapierRigidBody } from '@react-three/rapier';
import { type ReactNode, type Ref, useImperativeHandle, useLayoutEffect, useRef, useState } from 'react';
import type { Physics } from '../../physics/port.js';
import { settingRules } from '../../settings/settings.js';
import { rapierPhysics } from '../rapier/index.js';
import { createHands } from '../three/create-hands.js';
import type { HandsOptions, Hands as ThreeHands } from '../three/hands-api.js';
import { changesBetween } from './changes.js';
import { HandsContext, useEarlyCleanup, useHands, useLatest, usePhysics } from './context.js';
import { useRapierHooks } from './rapier-module.js';
import { createRenewable } from './renewable.js';

/** `settings` and `showHands` may change at any time. The other options are read once. */
export interface HandsProps extends Omit<HandsOptions, 'renderer' | 'scene' | 'camera' | 'rig' | 'physics'> {
  children?: ReactNode;
  ref?: Ref<ThreeHands<RapierRigidBody>>;
}

// Negative priorities run before <Physics> steps, and leave rendering to React Three Fiber.
const BEFORE_PHYSICS = -1;

function Stepper(): null {
  const hands = useHands();
  useRapierHooks()?.useBeforePhysicsStep((world) => hands.beforeStep(world.timestep));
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
  const [{ api: hands, end }] = useState(() =>
    createRenewable((): ThreeHands<RapierRigidBody> => {
      const { gl, scene } = store.getState();
      configured.current = latest.current.settings;
      return createHands<RapierRigidBody>({
        ...latest.current,
        renderer: gl,
        scene,
        // In a session <XR> swaps in the headset's camera, whose parent is <XROrigin>.
        get camera() {
          return store.getState().camera;
        },
        physics: world && (rapierPhysics(world) as Physics<RapierRigidBody>),
      });
    }),
  );
  useEarlyCleanup(end);

  const { settings, showHands = true } = options;
  useLayoutEffect(() => {
    const changes = changesBetween(configured.current, settings, (name) => settingRules[name].default);
    if (changes) hands.configure(changes);
    configured.current = settings;
  }, [hands, settings]);
  useLayoutEffect(() => {
    hands.showHands = showHands;
  }, [hands, showHands]);
  useImperativeHandle(ref, () => hands, [hands]);

  return (
    <HandsContext.Provider value={hands}>
      <Driver />
      {world && <Stepper />}
      {children}
    </HandsContext.Provider>
  );
}
