import { SphereGeometry } from 'three';
import { solid } from './bodies.js';
import { ball, part, rod } from './model.js';
import type { Design } from './objects.js';
import { palette } from './palette.js';

/** A ball that fits a hand, with a stripe that shows its spin. */
export const stripedBall = (name: string, color: string, radius = 0.04): Design => ({
  name,
  mass: 0.15,
  bounce: 0.7,
  roll: 3,
  parts: [
    ball(radius, color, { detail: 3 }),
    part(new SphereGeometry(radius * 1.02, 20, 2, 0, 2 * Math.PI, 1.32, 0.5), palette.cream, { turn: [-0.5, 0, 0.6] }),
  ],
  colliders: [solid.ball(radius)],
});

export const duck = (): Design => ({
  name: 'Duck',
  note: 'Flies better than it looks',
  mass: 0.08,
  bounce: 0.5,
  roll: 1,
  parts: [
    ball(0.045, palette.sun, { scale: [1.25, 0.85, 1] }),
    ball(0.03, palette.sun, { at: [0.028, 0.052, 0] }),
    rod(0.02, 0.04, palette.sun, { at: [-0.055, 0.022, 0], turn: [0, 0, 0.8], top: 0, sides: 5 }),
    ball(0.016, palette.coral, { at: [0.06, 0.046, 0], scale: [1.2, 0.45, 1] }),
    ...[-1, 1].flatMap((side) => [
      ball(0.005, palette.ink, { at: [0.044, 0.062, side * 0.021] }),
      ball(0.026, '#f5b02e', { at: [-0.008, 0.004, side * 0.038], scale: [1.2, 0.7, 0.45] }),
    ]),
  ],
  colliders: [solid.box([0.09, 0.072, 0.075]), solid.ball(0.03, { at: [0.028, 0.052, 0] })],
});
