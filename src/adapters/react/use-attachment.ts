import { useFrame } from '@react-three/fiber';
import type { RapierRigidBody } from '@react-three/rapier';
import { type RefObject, useLayoutEffect, useRef, useState } from 'react';
import type { Object3D } from 'three';
import type { Grabbable, GripPoint } from '../../interaction/handles.js';
import { type GripNode, isGripNode } from '../scene/grip-nodes.js';
import type { ObjectOptions } from '../scene/scene-hands-api.js';
import { meshesOf } from '../three/meshes.js';
import { changesBetween } from './changes.js';
import { useEarlyCleanup, useHands, useLatest } from './context.js';
import { hasColliders } from './find-target.js';
import { type GrabbableHandlers, listen } from './handlers.js';

/** An object that has been added to the hands. */
export interface Attachment {
  grabbable: Grabbable;
  object: Object3D;
  /** A body whose colliders are React's to change. */
  body?: RapierRigidBody;
}

type Options = Pick<ObjectOptions, 'enabled' | 'settings' | 'shape' | 'gripPoints'> & GrabbableHandlers;

const BEFORE_HANDS = -2;
const PATIENCE_FRAMES = 300;
/** Each object's meshes and colliders are looked over once in this many frames. */
const CHECK_FRAMES = 16;

/** Changes whenever a mesh or a collider comes, goes or is replaced. */
function partsOf({ object, body }: Attachment): string {
  const colliders = Array.from({ length: body?.numColliders() ?? 0 }, (_, i) => body?.collider(i).handle);
  return `${meshesOf(object, () => false).map((mesh) => mesh.geometry.id)} ${colliders}`;
}

const idOf = (node: unknown): unknown => (node as Object3D | undefined)?.id ?? node;

/** In JSON, a node would be written out with all its geometry. */
const withNodeIds = (grip: GripPoint | GripNode): object =>
  isGripNode(grip) ? { ...grip, node: idOf(grip.node), endNode: idOf(grip.endNode) } : grip;

/**
 * Keeps whatever `ref` points at added to the hands while the component is mounted. React makes bodies, colliders and
 * meshes over several renders, and may make them again, without telling anyone. So `attach` is tried in every frame
 * until it succeeds, and returns undefined until then. `attachNow` tries it at once.
 */
export function useAttachment<Wanted>(
  ref: RefObject<Wanted | null>,
  options: Options,
  attach: (wanted: Wanted) => Attachment | undefined,
  remedy: string,
): { grabbable: RefObject<Grabbable | null>; attachNow(): void } {
  const hands = useHands();
  const latest = useLatest(options);
  const grabbable = useRef<Grabbable | null>(null);
  const attached = useRef<Attachment & { wanted: Wanted; parts: string }>(undefined);
  const configured = useRef(options.settings);
  const frames = useRef({ all: 0, waited: 0 }).current;
  const [failure, fail] = useState<{ error: unknown }>();
  if (failure) throw failure.error;

  function detach(): void {
    grabbable.current?.remove();
    grabbable.current = null;
    attached.current = undefined;
  }

  function attachNow(): void {
    const wanted = ref.current;
    if (attached.current && (wanted !== attached.current.wanted || grabbable.current?.removed)) detach();
    const attachment = wanted && !attached.current && attach(wanted);
    if (!attachment) return;
    attached.current = { ...attachment, wanted, parts: partsOf(attachment) };
    grabbable.current = attachment.grabbable;
    configured.current = latest.current.settings;
    listen(hands, attachment.object, latest);
  }

  function followParts(): void {
    const { current } = attached;
    // Objects take turns, so that no frame checks them all.
    if (!current || latest.current.shape || (frames.all + current.object.id) % CHECK_FRAMES) return;
    if (current.body && !hasColliders(current.body)) return;
    const parts = partsOf(current);
    if (parts === current.parts) return;
    current.parts = parts;
    hands.reshape(current.object);
  }

  useFrame(() => {
    frames.all++;
    try {
      attachNow();
      followParts();
    } catch (error) {
      fail({ error });
    }
    if (ref.current && !attached.current && ++frames.waited === PATIENCE_FRAMES) {
      console.warn(`handfeel: nothing to grab yet. ${remedy}.`);
    }
  }, BEFORE_HANDS);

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
  // A list that is written inline is a new one in every render.
  const grips = JSON.stringify(options.gripPoints?.map?.(withNodeIds));
  const givenGrips = useRef(grips);
  useLayoutEffect(() => {
    const { current } = attached;
    const changed = givenGrips.current !== grips;
    givenGrips.current = grips;
    if (changed && current && !current.grabbable.removed)
      hands.setGripPoints(current.object, latest.current.gripPoints ?? []);
  }, [hands, latest, grips]);

  return { grabbable, attachNow };
}
