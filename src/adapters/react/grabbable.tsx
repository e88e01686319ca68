import { type ReactNode, useRef } from 'react';
import type { Group } from 'three';
import { type UseGrabbableOptions, useGrabbable } from './use-grabbable.js';

export interface GrabbableProps extends UseGrabbableOptions {
  /** The name of the group, which is an event's `object` when there is no rigid body. */
  name?: string;
  children?: ReactNode;
}

/** Lets hands take the `<RigidBody>` inside it, or with no physics the meshes inside it. */
export function Grabbable({ name = '', children, ...options }: GrabbableProps): ReactNode {
  const group = useRef<Group>(null);
  useGrabbable(group, options);
  return (
    <group ref={group} name={name}>
      {children}
    </group>
  );
}
