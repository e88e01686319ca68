import { type RapierContext, type RapierRigidBody, useRapier } from '@react-three/rapier';
import { createContext, type RefObject, useContext, useLayoutEffect, useRef } from 'react';
import type { Object3D } from 'three';
import { refuse } from '../../interaction/checks.js';
import type { SceneEvents } from '../scene/scene-hands-api.js';
import type { Hands } from '../three/hands-api.js';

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
  try {
    return useRapier();
  } catch {
    return undefined;
  }
}
