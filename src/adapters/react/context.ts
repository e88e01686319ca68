import type { RapierContext, RapierRigidBody } from '@react-three/rapier';
import {
  createContext,
  type RefObject,
  useContext,
  useEffect,
  useInsertionEffect,
  useLayoutEffect,
  useRef,
} from 'react';
import type { Object3D } from 'three';
import { refuse } from '../../errors/refuse.js';
import type { SceneEvents } from '../scene/scene-hands-api.js';
import type { Hands } from '../three/hands-api.js';
import { useRapierHooks } from './rapier-module.js';

export const HandsContext = /* @__PURE__ */ createContext<Hands<RapierRigidBody> | undefined>(undefined);

/** What `createHands` would return, from the nearest `<Hands>`. */
export const useHands = (): Hands<RapierRigidBody> =>
  useContext(HandsContext) ?? refuse('this must be inside <Hands>, which goes inside <Canvas> and <Physics>');

/** The latest value, for callbacks that should not be set up again whenever it changes. */
export function useLatest<Value>(value: Value): RefObject<Value> {
  const latest = useRef(value);
  useLayoutEffect(() => {
    latest.current = value;
  });
  return latest;
}

/**
 * Cleans up before `<Physics>` and `<RigidBody>` do, which is in passive effects. A layout effect alone would also do
 * it whenever Suspense hides the scene. `cleanUp` may be called more than once; `forGood` is false in a rehearsal.
 */
export function useEarlyCleanup(cleanUp: (forGood: boolean) => void): void {
  const latest = useLatest(cleanUp);
  const leaving = useRef(false);
  useInsertionEffect(() => {
    leaving.current = false;
    return () => {
      leaving.current = true;
    };
  }, []);
  useLayoutEffect(() => () => void (leaving.current && latest.current(true)), [latest]);
  useEffect(() => () => latest.current(leaving.current), [latest]);
}

/** Listens to one of the hands' events for as long as the component is mounted. */
export function useHandsEvent<Name extends keyof SceneEvents<Object3D>>(
  name: Name,
  listener: (event: SceneEvents<Object3D>[Name]) => void,
): void {
  const hands = useHands();
  const latest = useLatest(listener);
  useLayoutEffect(() => hands.on(name, (event) => latest.current(event)), [hands, name, latest]);
}

/** The surrounding `<Physics>`, if there is one. */
export function usePhysics(): RapierContext | undefined {
  const hooks = useRapierHooks();
  try {
    return hooks?.useRapier();
  } catch {
    return undefined;
  }
}
