import type { Object3D } from 'three';
import type { Component, Entity } from './aframe-types.js';

const MODELS = ['gltf-model', 'obj-model'];

/** Entities whose model could not be loaded, which A-Frame has warned of. */
export const failedModels = /* @__PURE__ */ new WeakSet<EventTarget>();

/** A-Frame forgets an object's `el` when the entity leaves the page, which is before the object's last events. */
export const entitiesByObject = /* @__PURE__ */ new WeakMap<Object3D, Entity>();

export const entityOf = (object: Object3D | null | undefined): Entity | undefined =>
  object ? (entitiesByObject.get(object) ?? (object as { el?: Entity }).el ?? entityOf(object.parent)) : undefined;

/** An entity's components of one name. One that has left the page has none, though A-Frame keeps them for its return. */
export const componentsOf = (el: Entity, name: string): Component[] =>
  el.isConnected ? Object.values(el.components).filter((each): each is Component => each?.name === name) : [];

export const ancestorsOf = (el: Entity): Entity[] =>
  el.parentEl?.object3D ? [el.parentEl, ...ancestorsOf(el.parentEl)] : [];

/** Whether an entity has a body or a shape of its own, and so is no part of its parent's. */
export const isSeparate = (el: Entity): boolean =>
  Object.keys(el.components).some((name) => /^handfeel-(?!socket)/.test(name));

/** Whether a model of this entity, or of a part of it, is still on its way. */
export function isLoading(el: Entity): boolean {
  const hasModel = MODELS.some((name) => el.components[name]?.data);
  if (hasModel && !el.getObject3D('mesh') && !failedModels.has(el)) return true;
  return ([...el.children] as Entity[]).some((child) => child.object3D && !isSeparate(child) && isLoading(child));
}
