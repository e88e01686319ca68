import { SphereGeometry } from 'three';
import { solid } from '../stage/bodies.js';
import { addFurniture, rim, table } from '../stage/furniture.js';
import { ball, box, part, rod, type Triple } from '../stage/model.js';
import { addObject, type Design, gripAt, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { duck, stripedBall } from '../stage/toys.js';

const TOP = 0.85;
const MIDDLE = -0.58;
const SIDEWAYS: Triple = [0, 0, Math.PI / 2];

const beanBag = (): Design => ({
  name: 'Bean bag',
  note: 'Stays where it lands',
  mass: 0.3,
  bounce: 0,
  friction: 2,
  roll: 2,
  parts: [
    ball(0.055, palette.plum, { scale: [1, 0.42, 1] }),
    box([0.095, 0.014, 0.095], palette.plum),
    box([0.03, 0.046, 0.03], palette.rose, { turn: [0, Math.PI / 4, 0] }),
  ],
  colliders: [solid.box([0.09, 0.04, 0.09])],
});

const ironBall = (): Design => ({
  name: 'Iron ball',
  note: '4 kg, and it throws like it',
  mass: 4,
  bounce: 0,
  roll: 4,
  parts: [ball(0.055, palette.slate)],
  colliders: [solid.ball(0.055)],
  settings: { weight: 0.5 },
});

const skittle = (): Design => ({
  name: 'Skittle',
  note: 'Flick your wrist to spin it',
  mass: 0.4,
  parts: [
    rod(0.028, 0.06, palette.cream, { at: [0, -0.07, 0], top: 0.038 }),
    rod(0.038, 0.09, palette.cream, { at: [0, 0.005, 0], top: 0.016 }),
    rod(0.017, 0.022, palette.coral, { at: [0, 0.06, 0] }),
    ball(0.025, palette.cream, { at: [0, 0.09, 0] }),
  ],
  colliders: [solid.rod(0.033, 0.12, { at: [0, -0.04, 0] }), solid.capsule(0.021, 0.1, { at: [0, 0.065, 0] })],
});

const beachBall = (): Design => ({
  name: 'Beach ball',
  note: 'Toss it and bat it with an open palm',
  mass: 0.08,
  bounce: 1.3,
  roll: 3,
  parts: [palette.coral, 'white', palette.sky, 'white', palette.sun, 'white'].map((color, index) =>
    part(new SphereGeometry(0.095, 3, 10, (index * Math.PI) / 3, Math.PI / 3), color, { turn: [0.7, 0, 0.4] }),
  ),
  colliders: [solid.ball(0.095)],
});

const ballOnStick = (): Design => ({
  name: 'Ball on a stick',
  note: 'Has leverage: a small flick sends it far',
  mass: 0.4,
  roll: 1,
  parts: [
    rod(0.011, 0.42, palette.wood, { at: [0, -0.03, 0] }),
    rod(0.016, 0.12, palette.ink, { at: [0, -0.19, 0] }),
    ball(0.05, palette.teal, { at: [0, 0.2, 0] }),
  ],
  colliders: [solid.rod(0.015, 0.42, { at: [0, -0.04, 0] }), solid.ball(0.05, { at: [0, 0.2, 0] })],
  gripPoints: [gripAt([0, -0.19, 0])],
  settings: { leverage: 1 },
});

/** The table, and everything on it. */
export function addObjects(stage: Stage): StageObject[] {
  const frill = Array.from({ length: 13 }, (_, index) =>
    rod(0.05, 0.012, index % 2 ? palette.cream : palette.coral, {
      at: [(index - 6) * 0.1, TOP - 0.05, 0.225],
      turn: [Math.PI / 2, 0, 0],
      sides: 12,
    }),
  );
  const blocks = [
    ...table([1.3, TOP, 0.48], palette.wood, palette.bark),
    ...rim([1.285, 0.02, 0.465], palette.cream, [0, TOP, 0]),
  ];
  const on = (x: number, height: number, z: number): Triple => [x, TOP + height, MIDDLE + z];
  addFurniture(stage, blocks, { at: [0, 0, MIDDLE] }, frill);
  return [
    addObject(stage, stripedBall('Red ball', palette.coral), on(0.15, 0.04, 0.12)),
    addObject(stage, stripedBall('Yellow ball', palette.sun), on(0, 0.04, 0.12)),
    addObject(stage, stripedBall('Blue ball', palette.sky), on(-0.15, 0.04, 0.12)),
    addObject(stage, duck(), on(-0.36, 0.036, 0.1), [0, -0.6, 0]),
    addObject(stage, beanBag(), on(0.34, 0.02, 0.12), [0, 0.4, 0]),
    addObject(stage, ironBall(), on(0.53, 0.055, 0.1)),
    addObject(stage, skittle(), on(-0.54, 0.1, -0.02)),
    addObject(stage, beachBall(), on(0.42, 0.095, -0.11)),
    addObject(stage, ballOnStick(), on(0, 0.05, -0.1), SIDEWAYS),
  ];
}
