import { TorusGeometry } from 'three';
import { ball, type Part, part, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import type { Kind } from '../rules/waves.js';
import { HEAD } from './faces.js';

export interface Costume {
  /** Colours of skin or fur, which tint whatever is white below. */
  coats: string[];
  /** Colours of the body, where it is dressed. */
  clothes?: string[];
  /** Ears, nose and hair, round a head at the origin. */
  head(): Part[];
  /** A tail or a nappy, round a tummy at the origin. */
  body(): Part[];
}

export const TUMMY = 0.066;
export const SKINS = ['#ffd7b8', '#c98d62', '#f3bd90', '#9c6644'];
const { ink, rose, sun, coral, teal, sky, plum } = palette;

export const pair = (make: (side: number) => Part | Part[]): Part[] => [make(-1), make(1)].flat();
export const skull = (): Part => ball(HEAD, 'white', { detail: 2 });
const nose = (color: string, size: number): Part =>
  ball(size, color, { at: [0, -0.014, HEAD], scale: [1.3, 0.85, 0.8] });
const curl = (radius: number, tube: number): TorusGeometry => new TorusGeometry(radius, tube, 4, 7, 4.6);
const collar = (color: string): Part[] => [
  rod(0.05, 0.02, color, { at: [0, 0.042, 0.004] }),
  ball(0.012, sun, { at: [0, 0.025, 0.063], detail: 0 }),
];
const pointedEars = (height: number, lean: number): Part[] =>
  pair((side) => [
    rod(0.036, height, 'white', { top: 0, sides: 4, at: [side * 0.058, 0.086, 0], turn: [0, 0, -side * lean] }),
    rod(0.023, height * 0.7, rose, { top: 0, sides: 4, at: [side * 0.057, 0.084, 0.016], turn: [0, 0, -side * lean] }),
  ]);

export const COSTUMES: Record<Kind, Costume> = {
  baby: {
    coats: SKINS,
    clothes: [sky, sun, rose, teal, plum],
    head: () => [
      ...pair((side) => ball(0.02, 'white', { at: [side * HEAD, -0.008, 0], scale: [0.7, 1, 0.7] })),
      nose('#ffe0d8', 0.008),
      part(curl(0.017, 0.007), '#7a4a35', { at: [0, 0.1, 0.025], turn: [0, 0, -1.6] }),
    ],
    body: () => [0.015, -0.015].map((y) => ball(0.008, '#8a86a8', { at: [0, y, TUMMY - 0.002], detail: 0 })),
  },
  kitten: {
    coats: ['#ffb05c', '#b9bdd0', '#fff1dc'],
    head: () => [
      ...pointedEars(0.065, 0.5),
      nose(coral, 0.008),
      ...[-0.022, 0, 0.022].map((x) => ball(0.02, '#c9a08a', { at: [x, 0.066, 0.055], scale: [0.3, 1, 0.6] })),
      ...pair((side) =>
        [-0.2, 0.15].map((tilt) =>
          rod(0.0016, 0.05, ink, {
            sides: 3,
            at: [side * 0.088, -0.018 + tilt * 0.04, 0.048],
            turn: [0, 0, side * (1.57 + tilt)],
          }),
        ),
      ),
    ],
    body: () => [...collar(coral), part(curl(0.04, 0.012), 'white', { at: [0.06, 0, -0.06], turn: [0, 0.6, -2.4] })],
  },
  puppy: {
    coats: ['#e8b87a', '#fff3e2', '#c98f5e'],
    head: () => [
      ...pair((side) =>
        ball(0.05, '#8c6552', { at: [side * 0.094, 0.005, 0], scale: [0.42, 1.15, 0.75], turn: [0, 0, side * 0.35] }),
      ),
      nose(ink, 0.014),
    ],
    body: () => [...collar(teal), rod(0.015, 0.07, '#8c6552', { top: 0.004, at: [0, 0, -0.08], turn: [-0.8, 0, 0] })],
  },
  duckling: {
    coats: ['#ffe45c'],
    head: () => [
      ball(0.028, '#ff8a3c', { at: [0, -0.022, HEAD], scale: [1.2, 0.42, 1] }),
      ...[-0.5, 0, 0.5].map((lean) =>
        rod(0.004, 0.045, 'white', { top: 0.01, sides: 4, at: [-lean * 0.025, 0.102, 0], turn: [0, 0, lean] }),
      ),
    ],
    body: () => [rod(0.035, 0.06, 'white', { top: 0, sides: 5, at: [0, -0.01, -0.075], turn: [-1, 0, 0] })],
  },
  piglet: {
    coats: ['#ffb9c4', '#ffcdbf'],
    head: () => [
      ...pointedEars(0.05, 0.8),
      rod(0.021, 0.03, '#ffb5c0', { at: [0, -0.012, HEAD], turn: [1.57, 0, 0], scale: [1.2, 1, 0.85] }),
      ...pair((side) => ball(0.0055, '#a04a60', { at: [side * 0.01, -0.012, HEAD + 0.014], detail: 0 })),
    ],
    body: () => [
      ball(TUMMY, 'white', { at: [0, -0.012, 0.004], scale: [1.14, 1, 1.1] }),
      part(curl(0.015, 0.006), 'white', { at: [0, -0.02, -0.082], turn: [0, 1.2, 0] }),
    ],
  },
  bunny: {
    coats: ['#ffffff', '#dccbf0', '#e2c9ae'],
    head: () => [
      ...pair((side) => [
        ball(0.06, 'white', { at: [side * 0.042, 0.13, 0], scale: [0.4, 1.1, 0.25], turn: [0, 0, -side * 0.2] }),
        ball(0.045, rose, { at: [side * 0.042, 0.13, 0.009], scale: [0.3, 1.1, 0.2], turn: [0, 0, -side * 0.2] }),
      ]),
      nose(coral, 0.008),
    ],
    body: () => [ball(0.026, 'white', { at: [0, -0.03, -0.07], detail: 0 })],
  },
};
