import { refuse } from '../../errors/refuse.js';
import { type GripPoint, parseGrips } from '../../index.js';
import type { GripNode } from '../scene/grip-nodes.js';
import type { Component, Entity } from './aframe-types.js';
import { componentsOf } from './entities.js';
import { report } from './report.js';

const files = /* @__PURE__ */ new WeakMap<Component, { src: string; grips: GripPoint[] }>();

/** Empty until the file has come. */
function gripsInFile(component: Component, src: string, onLoad: () => void): GripPoint[] {
  const known = files.get(component);
  if (known?.src === src) return known.grips;
  const file = { src, grips: [] as GripPoint[] };
  files.set(component, file);
  fetch(src)
    .then(async (response) => {
      if (!response.ok) refuse(`the grips file ${src} could not be loaded (${response.status}). Check its address`);
      file.grips = parseGrips(await response.text(), { name: src });
      onLoad();
    })
    .catch((error) => report(component.el, error));
  return file.grips;
}

/** `#hilt` is an entity, and anything else names a node of the model. */
function findNode(name: unknown): unknown {
  if (typeof name !== 'string' || !name.startsWith('#')) return name;
  const el = document.getElementById(name.slice(1)) as Entity | null;
  return el?.object3D ?? refuse(`there is no entity ${name} for a grip. Check its id`);
}

export function gripsOf(el: Entity, onLoad: () => void): (GripPoint | GripNode)[] {
  return componentsOf(el, 'handfeel-grip').flatMap((component) => {
    const { src, node, endNode, oriented, position, rotation, end, ...rest } = component.options;
    if (src) return gripsInFile(component, src as string, onLoad);
    const place = node
      ? { node: findNode(node), endNode: findNode(endNode), oriented }
      : { position, orientation: rotation, end };
    return { ...rest, ...place, name: component.id } as GripPoint | GripNode;
  });
}
