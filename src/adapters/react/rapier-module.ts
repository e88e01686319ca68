import type * as ReactRapier from '@react-three/rapier';
import { use } from 'react';

type RapierHooks = Pick<typeof ReactRapier, 'useRapier' | 'useBeforePhysicsStep'>;

/** Bundlers let an import fail, where the package is not installed, only if it is awaited in a `try`. */
async function loadHooks(): Promise<RapierHooks | undefined> {
  try {
    const { useRapier, useBeforePhysicsStep } = await import('@react-three/rapier');
    return { useRapier, useBeforePhysicsStep };
  } catch {
    return undefined;
  }
}

// React reads these fields, and then does not suspend for a promise that has already been kept.
const loading: Promise<RapierHooks | undefined> = loadHooks().then((value) => {
  Object.assign(loading, { status: 'fulfilled', value });
  return value;
});

/** Undefined in an app that has not installed @react-three/rapier. */
export const useRapierHooks = (): RapierHooks | undefined => use(loading);
