import { ExtrudeGeometry, Shape, Vector2 } from 'three';
import { solid } from '../stage/bodies.js';
import { addFurniture, addSign, table } from '../stage/furniture.js';
import { part } from '../stage/model.js';
import { addObject, type Design, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';

const [X, HEIGHT, Z] = [-1.2, 1.1, -2.4];
const RADIUS = 0.085;

function star(name: string, color: string): Design {
  const corners = Array.from({ length: 10 }, (_, n) =>
    new Vector2(Math.sin((n * Math.PI) / 5), Math.cos((n * Math.PI) / 5)).multiplyScalar(n % 2 ? RADIUS / 2 : RADIUS),
  );
  const puffed = { depth: 0.01, bevelThickness: 0.018, bevelSize: 0.02, bevelOffset: -0.02, bevelSegments: 1 };
  return {
    name,
    note: 'Comes to your hand',
    mass: 0.1,
    parts: [part(new ExtrudeGeometry(new Shape(corners), puffed), color, { at: [0, 0, -0.005] })],
    colliders: [solid.box([RADIUS * 1.4, RADIUS * 1.6, 0.046])],
    settings: { distanceGrab: true, respawnDistance: 0 },
  };
}

/** Stars out of reach, which fly to a hand that points at them and closes. */
export function addShelf(stage: Stage): StageObject[] {
  addFurniture(stage, table([0.8, HEIGHT, 0.26], palette.cream, palette.plum), { at: [X, 0, Z] });
  addSign(stage, 'Out of reach?\nPoint at a star and take it', [X, HEIGHT + 0.34, Z], { size: 0.1 });
  const stars = [star('Pink star', palette.rose), star('Gold star', palette.sun), star('Blue star', palette.sky)];
  return stars.map((design, n) =>
    addObject(stage, design, [X + 0.25 * (n - 1), HEIGHT + 0.8 * RADIUS, Z], [0, 0.4, 0]),
  );
}
