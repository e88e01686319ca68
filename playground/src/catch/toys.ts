import { solid } from '../stage/bodies.js';
import { box, rod } from '../stage/model.js';
import { addObject, type Design, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { stripedBall } from '../stage/toys.js';
import { addShadow, onTable } from './lawn.js';

const BALL_RADIUS = 0.055;
const DISC_RADIUS = 0.11;
const { coral, sky, sun, plum, rose, teal, cream } = palette;
const BALLS = { Red: coral, Blue: sky, Yellow: sun, Purple: plum, Pink: rose, Green: teal };
const DISCS = { Yellow: sun, Purple: plum };

export interface Toy extends StageObject {
  kind: 'ball' | 'disc';
  /** The seat on whose table it belongs. */
  seat: number;
}

const disc = (name: string, color: string): Design => ({
  name,
  mass: 0.15,
  roll: 0.3,
  parts: [
    rod(DISC_RADIUS, 0.024, color, { top: DISC_RADIUS - 0.015, sides: 20 }),
    rod(0.04, 0.028, cream, { sides: 14 }),
    box([0.18, 0.026, 0.02], cream),
  ],
  colliders: [solid.rod(DISC_RADIUS, 0.024)],
});

/** A ball for every seat, and a disc for the first in each row. A toy's name is also its id in the room. */
export function addToys(stage: Stage): Toy[] {
  const balls = Object.entries(BALLS).map(([name, color], seat): Toy => {
    const design = { ...stripedBall(`${name} ball`, color, BALL_RADIUS), bounce: 0.3, roll: 8 };
    return { ...addObject(stage, design, onTable(seat, 0.12, BALL_RADIUS)), kind: 'ball', seat };
  });
  const discs = Object.entries(DISCS).map(
    ([name, color], seat): Toy => ({
      ...addObject(stage, disc(`${name} disc`, color), onTable(seat, -0.075, 0.012)),
      kind: 'disc',
      seat,
    }),
  );
  const toys = [...balls, ...discs];
  for (const { mesh, kind } of toys) addShadow(stage, mesh, kind === 'ball' ? BALL_RADIUS : DISC_RADIUS);
  return toys;
}
