import { type ReactNode, useRef } from 'react';
import type { Group } from 'three';
import { type UseGrabbableOptions, useGrabbable } from './use-grabbable.js';

export interface GrabbableProps extends UseGrabbableOptions {
  children?: ReactNode;
}

/** Lets hands take the `<RigidBody>` inside it, or with no physics the meshes inside it. */
export function Grabbable({ children, ...options }: GrabbableProps): ReactNode {
  const group = useRef<Group>(null);
  useGrabbable(group, options);
  return <group ref={group}>{children}</group>;
}
