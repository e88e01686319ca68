import { useFrame } from '@react-three/fiber';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Object3D } from 'three';
import { createPose, type Pose } from '../../math/pose.js';
import type { SceneSocket } from '../scene/scene-handles.js';
import type { SceneEvents, SceneSocketOptions } from '../scene/scene-hands-api.js';
import { useEarlyCleanup, useHands, useHandsEvent, useLatest } from './context.js';

/** `pose`, `accepts`, `locked` and the handlers may change at any time. The other options are read once. */
export interface UseSocketOptions extends Omit<SceneSocketOptions<Object3D>, 'pose' | 'parent'> {
  /** Default: the origin of its parent. */
  pose?: Pose;
  /** As in `addSocket`, or a ref to a node. */
  parent?: SceneSocketOptions<Object3D>['parent'] | RefObject<Object3D | null>;
  /** While true, hands cannot take its object. */
  locked?: boolean;
  onSocket?: (event: SceneEvents<Object3D>['socket']) => void;
  onUnsocket?: (event: SceneEvents<Object3D>['unsocket']) => void;
  onHover?: (event: SceneEvents<Object3D>['sockethover']) => void;
  onUnhover?: (event: SceneEvents<Object3D>['socketunhover']) => void;
}

const BEFORE_HANDS = -2;

/** Adds a socket for as long as the component is mounted. The result holds it from its first frame on. */
export function useSocket(options: UseSocketOptions = {}): RefObject<SceneSocket<Object3D> | null> {
  const hands = useHands();
  const latest = useLatest(options);
  const socket = useRef<SceneSocket<Object3D> | null>(null);
  const [failure, fail] = useState<{ error: unknown }>();
  if (failure) throw failure.error;
  const { pose = createPose(), locked, parent, radius, behavior, ghost, pointerDepth } = options;

  function attach(): void {
    const resolved = parent && 'current' in parent ? parent.current : parent;
    if (resolved === null) return;
    const accepts = (object: Object3D): boolean => latest.current.accepts?.(object) ?? !latest.current.accepts;
    socket.current = hands.addSocket({ pose, parent: resolved, radius, behavior, ghost, pointerDepth, accepts });
    socket.current.locked = !!locked;
  }

  // A ref may be filled later than any effect of this component runs.
  useFrame(() => {
    try {
      if (!socket.current) attach();
    } catch (error) {
      fail({ error });
    }
  }, BEFORE_HANDS);

  useEarlyCleanup(() => {
    socket.current?.remove();
    socket.current = null;
  });

  const poseText = JSON.stringify(pose);
  useLayoutEffect(() => socket.current?.setPose(JSON.parse(poseText)), [poseText]);
  useLayoutEffect(() => {
    if (socket.current) socket.current.locked = !!locked;
  }, [locked]);

  useHandsEvent('socket', (event) => event.socket === socket.current && options.onSocket?.(event));
  useHandsEvent('unsocket', (event) => event.socket === socket.current && options.onUnsocket?.(event));
  useHandsEvent('sockethover', (event) => event.socket === socket.current && options.onHover?.(event));
  useHandsEvent('socketunhover', (event) => event.socket === socket.current && options.onUnhover?.(event));
  return socket;
}
