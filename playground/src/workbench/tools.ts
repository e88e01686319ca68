import { TorusGeometry } from 'three';
import { solid } from '../stage/bodies.js';
import { ball, box, type Placement, part, rod } from '../stage/model.js';
import { type Design, gripAt } from '../stage/objects.js';
import { palette } from '../stage/palette.js';

// Each is modelled as it is held: upright, and facing -Z.
const FORWARD: Placement['turn'] = [-Math.PI / 2, 0, 0];
const EDGEWAYS: Placement['turn'] = [0, Math.PI / 2, 0];
/** A fist at rest leans forward about this much from upright. */
const RELAXED = 1.05;
/** At this pitch a barrel lies along a controller's pointing ray. */
const AIMING = Math.PI / 4;

export const mallet = (): Design => ({
  name: 'Mallet',
  note: 'Always comes to hand by its handle',
  mass: 0.5,
  parts: [
    rod(0.012, 0.26, palette.sand),
    rod(0.016, 0.11, palette.ink, { at: [0, -0.08, 0] }),
    rod(0.032, 0.08, palette.coral, { at: [0, 0.11, 0], turn: FORWARD }),
    rod(0.028, 0.11, palette.cream, { at: [0, 0.11, 0], turn: FORWARD }),
  ],
  colliders: [solid.capsule(0.016, 0.27), solid.rod(0.032, 0.11, { at: [0, 0.11, 0], turn: FORWARD })],
  gripPoints: [gripAt([0, -0.08, 0])],
});

export const mug = (): Design => ({
  name: 'Mug',
  note: 'Taken by the handle, in either hand',
  mass: 0.3,
  parts: [
    rod(0.038, 0.1, palette.sky, { top: 0.044, sides: 12 }),
    rod(0.037, 0.004, '#6b4028', { at: [0, 0.049, 0], sides: 12 }),
    rod(0.0425, 0.022, palette.cream, { top: 0.0435, at: [0, 0.012, 0], sides: 12 }),
    part(new TorusGeometry(0.034, 0.008, 5, 10), palette.sky, { at: [0, 0, 0.048], turn: EDGEWAYS }),
  ],
  colliders: [solid.rod(0.043, 0.1), solid.capsule(0.009, 0.07, { at: [0, 0, 0.08] })],
  gripPoints: [gripAt([0, 0, 0.085], RELAXED)],
});

export const torch = (): Design => ({
  name: 'Torch',
  note: 'Stays in your hand until you press again',
  mass: 0.25,
  roll: 4,
  parts: [
    rod(0.018, 0.15, palette.plum),
    rod(0.018, 0.04, palette.steel, { at: [0, 0.09, 0], top: 0.032 }),
    rod(0.033, 0.014, palette.plum, { at: [0, 0.115, 0] }),
    rod(0.027, 0.004, palette.sun, { at: [0, 0.122, 0] }),
    box([0.012, 0.024, 0.01], palette.sun, { at: [0, 0.04, 0.017] }),
  ],
  colliders: [solid.rod(0.018, 0.15), solid.box([0.058, 0.045, 0.058], { at: [0, 0.1, 0] })],
  gripPoints: [gripAt([0, -0.01, 0])],
  settings: { holdMode: 'toggle' },
});

export const NOZZLE = [0, 0.06, -0.15] as const;

export const bubbleGun = (): Design => ({
  name: 'Bubble gun',
  note: 'Hold it by the squeeze and pull the trigger, or just wave it',
  mass: 0.3,
  parts: [
    box([0.028, 0.11, 0.036], palette.teal, { turn: [-0.3, 0, 0] }),
    ball(0.034, palette.sun, { at: [0, 0.06, -0.03], scale: [0.9, 1, 1.8] }),
    rod(0.016, 0.06, palette.coral, { at: [0, 0.06, -0.11], turn: FORWARD }),
    part(new TorusGeometry(0.022, 0.007, 5, 10), palette.cream, { at: [0, 0.06, -0.142] }),
    box([0.008, 0.03, 0.01], palette.coral, { at: [0, 0.018, -0.045], turn: [0.3, 0, 0] }),
  ],
  colliders: [
    solid.box([0.028, 0.11, 0.036], { turn: [-0.3, 0, 0] }),
    solid.box([0.056, 0.06, 0.17], { at: [0, 0.06, -0.06] }),
  ],
  gripPoints: [gripAt([0, -0.01, 0], AIMING)],
  settings: { grabWith: 'squeeze' },
});
