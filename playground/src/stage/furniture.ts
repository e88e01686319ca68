import type { ColliderDesc, RigidBody } from '@dimforge/rapier3d-compat';
import { Vector3 } from 'three';
import { addBody, solid } from './bodies.js';
import { createLabel, type Label, type LabelOptions } from './label.js';
import { ball, box, model, type Part, type Placement, rod, type Triple } from './model.js';
import { palette } from './palette.js';
import type { Stage } from './scene.js';

/** A box that is both seen and solid. */
export type Block = [size: Triple, color: string, placement: Placement];

export const partsOf = (blocks: Block[]): Part[] => blocks.map((block) => box(...block));
export const collidersOf = (blocks: Block[]): ColliderDesc[] =>
  blocks.map(([size, , placement]) => solid.box(size, placement));

/** Fixed blocks, with `trim` that is only seen, set down at a place. */
export function addFurniture(
  stage: Stage,
  blocks: Block[],
  { at = [0, 0, 0], turn = [0, 0, 0] }: Placement,
  trim: Part[] = [],
): RigidBody {
  const mesh = model([...partsOf(blocks), ...trim]);
  mesh.position.set(...at);
  mesh.rotation.set(...turn);
  return addBody(stage, mesh, collidersOf(blocks));
}

/** A table with its top at `height`, on the origin. */
export function table([width, height, depth]: Triple, top: string, legs: string): Block[] {
  const corners = [-1, 1].flatMap((x) => [-1, 1].map((z) => [x * (width / 2 - 0.07), z * (depth / 2 - 0.06)]));
  return [
    [[width, 0.05, depth], top, { at: [0, height - 0.025, 0] }],
    ...corners.map(([x, z]): Block => [[0.06, height - 0.05, 0.06], legs, { at: [x, (height - 0.05) / 2, z] }]),
  ];
}

/** A low rim around a surface centred on `at`. */
export function rim([width, height, depth]: Triple, color: string, [x, y, z]: Triple): Block[] {
  return [-0.5, 0.5].flatMap((side): Block[] => [
    [[width + 0.015, height, 0.015], color, { at: [x, y + height / 2, z + side * depth] }],
    [[0.015, height, depth], color, { at: [x + side * width, y + height / 2, z] }],
  ]);
}

/** Two posts with a string of flags between their tops. */
export function bunting(from: Triple, to: Triple, size = 0.3): Part[] {
  const colors = [palette.coral, palette.sun, palette.teal, palette.cream, palette.plum];
  const [start, end] = [new Vector3(...from), new Vector3(...to)];
  const count = Math.round(start.distanceTo(end) / size);
  const heading = Math.atan2(start.z - end.z, end.x - start.x);
  const flags = Array.from({ length: count }, (_, index) => {
    const along = (index + 0.5) / count;
    const at = start.clone().lerp(end, along);
    at.y -= size * (0.55 + 6 * along * (1 - along));
    const tilt = Math.atan((6 * (1 - 2 * along)) / count);
    const shape = { sides: 4, top: 0, scale: [1, 1, 0.08] as Triple };
    return rod(size / 2, size, colors[index % colors.length], {
      ...shape,
      at: at.toArray(),
      turn: [0, heading, Math.PI - tilt],
    });
  });
  const posts = [from, to].flatMap(([x, y, z]) => [
    rod(size / 8, y, palette.cream, { at: [x, y / 2, z], sides: 6 }),
    ball(size / 4, palette.coral, { at: [x, y, z] }),
  ]);
  return [...flags, ...posts];
}

/** A label that stays where it is, facing the player's end of the scene. */
export function addSign({ scene }: Stage, text: string, at: Triple, options?: LabelOptions): Label {
  const label = createLabel(text, { heading: true, ...options });
  label.position.set(...at);
  scene.add(label);
  return label;
}
