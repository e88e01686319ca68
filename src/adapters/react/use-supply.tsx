import { createPortal, useStore } from '@react-three/fiber';
import { type ReactNode, useState } from 'react';
import { Group, type Object3D } from 'three';
import type { Socket } from '../../interaction/handles.js';
import { createPose } from '../../math/pose.js';
import { setWorldPose } from '../three/transforms.js';
import { useHands } from './context.js';

/**
 * Copies of an element, for a socket's supply. React makes a copy over several frames, so `take` asks for one and
 * returns nothing until it is there.
 */
export function useSupply(element: ReactNode): { copies: ReactNode; take(socket: Socket): Object3D | undefined } {
  const hands = useHands();
  const store = useStore();
  const [groups, setGroups] = useState<Group[]>([]);
  const [take] = useState(() => {
    let pending: Group | undefined;
    return (socket: Socket): Object3D | undefined => {
      if (!pending) {
        const group = new Group();
        setWorldPose(group, socket.getPose(createPose()));
        pending = group;
        setGroups((before) => [...before, group]);
      }
      let made: Object3D | undefined;
      pending.traverse((node) => {
        if (hands.grabbableOf(node)) made ??= node;
      });
      if (made) pending = undefined;
      return made;
    };
  });
  // Copies lie in the scene itself, or those that have been taken would still move with the socket.
  const copies = groups.map((group) => (
    <primitive key={group.id} object={group}>
      {element}
    </primitive>
  ));
  return { copies: copies.length > 0 && createPortal(copies, store.getState().scene), take };
}
