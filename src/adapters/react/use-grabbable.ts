import { useFrame } from '@react-three/fiber';
import type { RapierRigidBody } from '@react-three/rapier';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Object3D } from 'three';
import type { Grabbable } from '../../interaction/handles.js';
import type { ObjectOptions, SceneEvents } from '../scene/scene-hands-api.js';
import { changesBetween } from './changes.js';
import { useEarlyCleanup, useHands, useLatest, usePhysics } from './context.js';
import { findBodiless, findBody } from './find-target.js';

/** Listeners for the events of one object. */
export interface GrabbableHandlers {
  onHover?: (event: SceneEvents<Object3D>['hover']) => void;
  onUnhover?: (event: SceneEvents<Object3D>['unhover']) => void;
  onBeforeGrab?: (event: SceneEvents<Object3D>['beforegrab']) => void;
  onGrab?: (event: SceneEvents<Object3D>['grab']) => void;
  onBeforeRelease?: (event: SceneEvents<Object3D>['beforerelease']) => void;
  onRelease?: (event: SceneEvents<Object3D>['release']) => void;
  onUse?: (event: SceneEvents<Object3D>['use']) => void;
  onImpact?: (event: SceneEvents<Object3D>['impact']) => void;
  onRespawn?: (event: SceneEvents<Object3D>['respawn']) => void;
}

const HANDLERS = {
  onHover: 'hover',
  onUnhover: 'unhover',
  onBeforeGrab: 'beforegrab',
  onGrab: 'grab',
  onBeforeRelease: 'beforerelease',
  onRelease: 'release',
  onUse: 'use',
  onImpact: 'impact',
  onRespawn: 'respawn',
} as const satisfies Record<keyof GrabbableHandlers, keyof SceneEvents<Object3D>>;
const PATIENCE_FRAMES = 300;

/** `enabled`, `settings` and the handlers may change at any time. The other options are read once. */
export interface UseGrabbableOptions extends Omit<ObjectOptions, 'body'>, GrabbableHandlers {}

// Looked up by object, so that an event costs the same however many objects there are.
const handlersOf = new WeakMap<Object3D, RefObject<GrabbableHandlers>>();
const heard = new WeakSet<object>();

function routeEvents(hands: ReturnType<typeof useHands>): void {
  if (heard.has(hands.player)) return;
  heard.add(hands.player);
  for (const prop of Object.keys(HANDLERS) as (keyof GrabbableHandlers)[]) {
    hands.on(HANDLERS[prop], (event) => handlersOf.get(event.object)?.current[prop]?.(event as never));
  }
}

/**
 * Lets hands take the `<RigidBody>` or object that `ref` points at. The result holds its grabbable from the first
 * frame in which it is ready.
 */
export function useGrabbable(
  ref: RefObject<RapierRigidBody | Object3D | null>,
  options: UseGrabbableOptions = {},
): RefObject<Grabbable | null> {
  const hands = useHands();
  const physics = usePhysics();
  const latest = useLatest(options);
  const grabbable = useRef<Grabbable | null>(null);
  const configured = useRef(options.settings);
  const watched = useRef(ref.current);
  const waited = useRef(0);
  const [failure, fail] = useState<{ error: unknown }>();
  if (failure) throw failure.error;

  function detach(): void {
    grabbable.current?.remove();
    grabbable.current = null;
  }

  function attach(wanted: RapierRigidBody | Object3D): void {
    const { shape, mass, gripPoints, settings, enabled, draw } = latest.current;
    const target = physics && !shape ? findBody(wanted, physics) : findBodiless(wanted, !!shape);
    if (!target) {
      if (++waited.current !== PATIENCE_FRAMES) return;
      console.warn('handfeel: nothing to grab yet. A grabbable needs a <RigidBody> with a collider, or a `shape`.');
      return;
    }
    const { object, ...body } = target;
    routeEvents(hands);
    grabbable.current = hands.add(object, { ...body, shape, mass, gripPoints, settings, enabled, draw });
    handlersOf.set(object, latest);
    configured.current = settings;
  }

  // <RigidBody> makes its body and colliders over several renders, and may make them again, without telling anyone.
  useFrame(() => {
    if (ref.current !== watched.current) detach();
    watched.current = ref.current;
    if (!ref.current || grabbable.current?.removed === false) return;
    try {
      attach(ref.current);
    } catch (error) {
      fail({ error });
    }
  }, -2);

  useEarlyCleanup(detach);

  const { enabled = true, settings } = options;
  useLayoutEffect(() => {
    if (grabbable.current) grabbable.current.enabled = enabled;
  }, [enabled]);
  useLayoutEffect(() => {
    const changes = changesBetween(configured.current, settings);
    if (changes) grabbable.current?.configure(changes);
    configured.current = settings;
  }, [settings]);

  return grabbable;
}
