import { useFrame } from '@react-three/fiber';
import { type ReactNode, type RefObject, useRef } from 'react';
import { Euler, type Group, type Object3D, Quaternion } from 'three';
import { refuse } from '../../errors/refuse.js';
import { belt as beltOf } from '../../interaction/sockets/belt.js';
import { keyhole as createKeyhole, type KeyholeOptions } from '../../interaction/sockets/keyhole.js';
import { supply as createSupply } from '../../interaction/sockets/supply.js';
import { createPose, type Quat, type Vec3 } from '../../math/pose.js';
import type { SceneSocket } from '../scene/scene-handles.js';
import { setWorldPose } from '../three/transforms.js';
import { useHands } from './context.js';
import { type UseSocketOptions, useSocket } from './use-socket.js';
import { useSupply } from './use-supply.js';

/** `position`, `rotation`, `accepts`, `locked` and the handlers may change at any time. The rest is read once. */
export interface SocketProps extends Omit<UseSocketOptions, 'pose' | 'parent' | 'behavior'> {
  position?: Vec3;
  /** Euler angles in radians, as on a group. */
  rotation?: Vec3;
  /** Hangs it on the player's belt, in whose frame its `position` then is. */
  belt?: boolean;
  /** Makes it keep a key while the `<Grabbable>` around it turns. */
  keyhole?: boolean | KeyholeOptions;
  /** A `<Grabbable>` or a `<Prop>`, of which it hands out copies without end. */
  supply?: ReactNode;
  /** The most copies that its supply makes. After that it takes back the oldest. */
  limit?: number;
  /** What is drawn at the socket, such as a holster. */
  children?: ReactNode;
}

const pose = /* @__PURE__ */ createPose();

/** A place that takes an object from a hand and keeps it. It rides on whatever it is inside. */
export function Socket(props: SocketProps): ReactNode {
  const { position = [0, 0, 0], rotation = [0, 0, 0], belt, keyhole, supply, limit, children, ...options } = props;
  if (keyhole && supply) refuse('a <Socket> may have `keyhole` or `supply`, but not both');
  const { player } = useHands();
  const group = useRef<Group>(null);
  const { copies, take } = useSupply(supply);
  const next = (): Object3D | undefined => (socket.current ? take(socket.current) : undefined);
  const behavior = keyhole
    ? createKeyhole(keyhole === true ? {} : keyhole)
    : supply
      ? createSupply(next, { limit })
      : undefined;
  const orientation = new Quaternion().setFromEuler(new Euler(...rotation)).toArray() as Quat;
  const place = belt ? { parent: beltOf(player), pose: { position, orientation } } : { parent: group };
  const socket: RefObject<SceneSocket<Object3D> | null> = useSocket({ ...options, ...place, behavior });

  useFrame(() => {
    if (belt && group.current && socket.current) setWorldPose(group.current, socket.current.getPose(pose));
  });

  return (
    <>
      <group ref={group} position={position} rotation={rotation}>
        {children}
      </group>
      {copies}
    </>
  );
}
