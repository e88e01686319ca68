import { TorusGeometry } from 'three';
import { ball, box, type Part, type Placement, part, place, rod, type Triple } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import type { Ware } from '../rules/secrets.js';

const { bark, coral, cream, ink, leaf, plum, slate, sun, teal, wood } = palette;

/** Turns what stands along Y to face +Z. */
export const FACING: Triple = [Math.PI / 2, 0, 0];

/** A disc that faces +Z. */
export const disc = (radius: number, depth: number, color: string, at: Triple = [0, 0, 0]): Part =>
  rod(radius, depth, color, { at, turn: FACING, sides: 24 });

/** A ring that faces +Z. */
export const ring = (radius: number, thickness: number, color: string, placement?: Placement): Part =>
  part(new TorusGeometry(radius, thickness, 6, 16), color, placement);

export function gear(radius: number, color: string): Part[] {
  const count = Math.round(radius * 50);
  const teeth = Array.from({ length: count }, (_, i) =>
    place([box([0.06, 0.08, 0.028], color, { at: [0, radius, 0] })], { turn: [0, 0, (2 * Math.PI * i) / count] }),
  );
  return [disc(radius, 0.03, color), ring(0.6 * radius, 0.02, bark), disc(0.04, 0.06, ink), ...teeth.flat()];
}

/** Each stands on the origin, and has an outline of its own as well as a colour. */
export const WARE_PARTS: Record<Ware, () => Part[]> = {
  apples: () => [
    ball(0.025, coral, { at: [0, 0.023, 0], scale: [1, 0.92, 1] }),
    rod(0.002, 0.016, bark, { at: [0, 0.05, 0], sides: 4 }),
    ball(0.009, leaf, { at: [0.009, 0.053, 0], scale: [1, 0.45, 0.6], detail: 0 }),
  ],
  bottles: () => [
    rod(0.019, 0.06, teal, { at: [0, 0.03, 0] }),
    rod(0.0195, 0.022, cream, { at: [0, 0.03, 0] }),
    rod(0.019, 0.016, teal, { at: [0, 0.068, 0], top: 0.007 }),
    rod(0.007, 0.024, teal, { at: [0, 0.088, 0] }),
    rod(0.006, 0.01, wood, { at: [0, 0.104, 0] }),
  ],
  books: () => [
    box([0.044, 0.075, 0.018], plum, { at: [0, 0.0375, 0] }),
    box([0.041, 0.078, 0.012], cream, { at: [0.003, 0.039, 0] }),
    box([0.005, 0.076, 0.02], ink, { at: [-0.02, 0.038, 0] }),
    box([0.022, 0.012, 0.02], sun, { at: [0.002, 0.052, 0] }),
  ],
};

export const barrel = (at: Triple): Part[] =>
  place(
    [
      rod(0.22, 0.36, wood, { at: [0, 0.18, 0], top: 0.27 }),
      rod(0.27, 0.36, wood, { at: [0, 0.54, 0], top: 0.22 }),
      ...[0.2, 0.52].map((y) => rod(0.258, 0.04, slate, { at: [0, y, 0] })),
    ],
    { at },
  );

export const pottedPlant = (at: Triple, size = 1): Part[] =>
  place(
    [
      rod(0.12, 0.24, coral, { at: [0, 0.12, 0], top: 0.16 }),
      ball(0.22, leaf, { at: [0, 0.42, 0] }),
      ball(0.14, '#6cc072', { at: [0.1, 0.6, 0.05], detail: 0 }),
    ],
    { at, scale: [size, size, size] },
  );

/** Asleep, with its face toward +Z. */
export function cat(at: Triple): Part[] {
  const fur = '#f59a4a';
  const face = [-1, 1].flatMap((side) => [
    rod(0.035, 0.07, fur, { at: [0.11 + 0.05 * side, 0.19, 0.1], top: 0, sides: 4, turn: [0, 0, -0.35 * side] }),
    box([0.03, 0.007, 0.01], ink, { at: [0.11 + 0.036 * side, 0.11, 0.178], turn: [0, 0, 0.2 * side] }),
  ]);
  const body = [
    ball(0.17, fur, { at: [-0.03, 0.09, 0], scale: [1.15, 0.65, 0.9] }),
    ball(0.088, fur, { at: [0.11, 0.1, 0.1] }),
    ball(0.011, palette.rose, { at: [0.11, 0.088, 0.187] }),
    ball(0.04, cream, { at: [-0.09, 0.035, 0.15], scale: [2.6, 0.8, 0.9] }),
  ];
  return place([...body, ...face], { at });
}
