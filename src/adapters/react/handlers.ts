import type { RefObject } from 'react';
import type { Object3D } from 'three';
import type { SceneEvents } from '../scene/scene-hands-api.js';
import type { Hands } from '../three/hands-api.js';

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

// Looked up by object, so that an event costs the same however many objects there are.
const handlersOf = new WeakMap<Object3D, RefObject<GrabbableHandlers>>();
const heard = new WeakSet<object>();

function routeEvents(hands: Pick<Hands, 'player' | 'on'>): void {
  if (heard.has(hands.player)) return;
  heard.add(hands.player);
  for (const prop of Object.keys(HANDLERS) as (keyof GrabbableHandlers)[]) {
    hands.on(HANDLERS[prop], (event) => handlersOf.get(event.object)?.current[prop]?.(event as never));
  }
}

/** Sends an object's events to whichever handlers are the latest. */
export function listen(
  hands: Pick<Hands, 'player' | 'on'>,
  object: Object3D,
  handlers: RefObject<GrabbableHandlers>,
): void {
  routeEvents(hands);
  handlersOf.set(object, handlers);
}

export const withoutHandlers = <Props extends GrabbableHandlers>(props: Props): Omit<Props, keyof GrabbableHandlers> =>
  Object.fromEntries(Object.entries(props).filter(([name]) => !(name in HANDLERS))) as Props;
