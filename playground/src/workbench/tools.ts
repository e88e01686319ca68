import { CapsuleGeometry, TorusGeometry } from 'three';
import { solid } from '../stage/bodies.js';
import { ball, box, type Placement, part, rod, type Triple } from '../stage/model.js';
import { type Design, gripAt } from '../stage/objects.js';
import { palette } from '../stage/palette.js';

// Each is modelled as it is held: upright, and facing -Z.
const FORWARD: Placement['turn'] = [-Math.PI / 2, 0, 0];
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

/** The mug's handle: an upright bar on two arms, with room for three fingers. */
const HANDLE: [length: number, Placement][] = [
  [0.098, { at: [0, 0, 0.08] }],
  [0.056, { at: [0, 0.042, 0.059], turn: FORWARD }],
  [0.056, { at: [0, -0.042, 0.059], turn: FORWARD }],
];
const HANDLE_RADIUS = 0.007;

export const mug = (): Design => ({
  name: 'Mug',
  note: 'Taken by the handle, in either hand',
  mass: 0.3,
  parts: [
    rod(0.038, 0.1, palette.sky, { top: 0.044, sides: 12 }),
    rod(0.037, 0.004, '#6b4028', { at: [0, 0.049, 0], sides: 12 }),
    rod(0.0425, 0.022, palette.cream, { top: 0.0435, at: [0, 0.012, 0], sides: 12 }),
    ...HANDLE.map(([length, placement]) =>
      part(new CapsuleGeometry(HANDLE_RADIUS, length - 2 * HANDLE_RADIUS, 2, 8), palette.sky, placement),
    ),
  ],
  colliders: [
    solid.rod(0.043, 0.1),
    ...HANDLE.map(([length, placement]) => solid.capsule(HANDLE_RADIUS, length, placement)),
  ],
  gripPoints: [gripAt([0, -0.005, 0.1], RELAXED)],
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

const STOCK: [Triple, Placement] = [[0.026, 0.13, 0.03], { at: [0, -0.014, 0.004], turn: [-0.35, 0, 0] }];
/** It is solid, so the index finger comes to rest on it. */
export const TRIGGER: [Triple, Placement] = [[0.012, 0.052, 0.014], { at: [0, 0.006, -0.027], turn: [-0.2, 0, 0] }];

export const bubbleGun = (): Design => ({
  name: 'Bubble gun',
  note: 'Hold it by the squeeze and pull the trigger, or just wave it',
  mass: 0.3,
  parts: [
    box(STOCK[0], palette.teal, STOCK[1]),
    ball(0.034, palette.sun, { at: [0, 0.06, -0.03], scale: [0.9, 1, 1.8] }),
    rod(0.016, 0.06, palette.coral, { at: [0, 0.06, -0.11], turn: FORWARD }),
    part(new TorusGeometry(0.022, 0.007, 5, 10), palette.cream, { at: [0, 0.06, -0.142] }),
    box(TRIGGER[0], palette.coral, TRIGGER[1]),
  ],
  colliders: [
    solid.box(...STOCK),
    solid.box(...TRIGGER),
    solid.capsule(0.029, 0.115, { at: [0, 0.06, -0.03], turn: FORWARD }),
    solid.box([0.056, 0.056, 0.016], { at: [0, 0.06, -0.142] }),
    solid.rod(0.016, 0.06, { at: [0, 0.06, -0.11], turn: FORWARD }),
  ],
  gripPoints: [gripAt([0, -0.016, 0.006], AIMING)],
  settings: { grabWith: 'squeeze' },
});

export const POLE_RADIUS = 0.017;

export function pole(): Design {
  const [length, count] = [1.2, 12];
  const turn: Placement['turn'] = [0, 0, Math.PI / 2];
  const stripes = Array.from({ length: count }, (_, n) =>
    rod(POLE_RADIUS, length / count, n % 2 ? palette.cream : palette.coral, {
      at: [((n + 0.5) / count - 0.5) * length, 0, 0],
      turn,
    }),
  );
  const ends = [-0.5, 0.5].map((end): Placement => ({ at: [end * length, 0, 0] }));
  return {
    name: 'Pole',
    note: 'Take it in both hands',
    mass: 1,
    roll: 2,
    parts: [...stripes, ...ends.map((end) => ball(0.034, palette.sun, end))],
    colliders: [solid.capsule(POLE_RADIUS, length, { turn }), ...ends.map((end) => solid.ball(0.034, end))],
    settings: { twoHands: 'share' },
  };
}
