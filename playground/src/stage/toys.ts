import { TorusGeometry } from 'three';
import { solid } from './bodies.js';
import { ball, part } from './model.js';
import { palette } from './palette.js';
import type { Design } from './things.js';

/** A ball that fits a hand, with a stripe that shows its spin. */
export const stripedBall = (name: string, color: string, radius = 0.04): Design => ({
  name,
  mass: 0.15,
  bounce: 0.7,
  roll: 3,
  parts: [
    ball(radius, color, { detail: 2 }),
    part(new TorusGeometry(radius * 0.86, radius * 0.19, 6, 16), palette.cream, { turn: [1, 0.5, 0] }),
  ],
  colliders: [solid.ball(radius)],
});
