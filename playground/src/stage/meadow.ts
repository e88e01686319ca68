import { CircleGeometry, MathUtils, MeshLambertMaterial } from 'three';
import { addBody, solid } from './bodies.js';
import { ball, model, type Part, part, place, rod, type Triple } from './model.js';
import { palette } from './palette.js';
import type { Stage } from './scene.js';

const { seededRandom, lerp } = MathUtils;
const between = (low: number, high: number): number => lerp(low, high, seededRandom());
const pick = <Item>(items: Item[]): Item => items[Math.floor(between(0, items.length))];

/** A place on the ground this far from the player, in any direction. */
function around(near: number, far: number, height = 0): Triple {
  const [angle, distance] = [between(0, 2 * Math.PI), between(near, far)];
  return [distance * Math.sin(angle), height, distance * Math.cos(angle)];
}

function tree(): Part[] {
  const trunk = rod(0.16, 1.4, palette.bark, { at: [0, 0.7, 0], top: 0.11, sides: 6 });
  if (seededRandom() < 0.5) {
    const tiers = [0, 1, 2].map((n) =>
      rod(1.2 - 0.3 * n, 1.5, palette.leaf, { at: [0, 1.7 + 0.8 * n, 0], top: 0, sides: 7 }),
    );
    return [trunk, ...tiers];
  }
  const color = pick(['#6cc072', '#7fca68', '#6cc072', palette.rose, palette.sun]);
  return [trunk, ball(1.1, color, { at: [0, 2.2, 0] }), ball(0.7, color, { at: [0.7, 1.8, 0.3], detail: 0 })];
}

const flower = (): Part[] => [
  rod(0.008, 0.14, palette.leaf, { at: [0, 0.07, 0], sides: 3 }),
  ball(0.04, pick([palette.cream, palette.sun, palette.rose]), { at: [0, 0.15, 0], detail: 0 }),
];

const cloud = (): Part[] =>
  [-1, 0, 1].map((n) => ball(n ? 2.2 : 3.2, 'white', { at: [3.2 * n, n ? -0.5 : 0, 0], scale: [1.3, 0.65, 1] }));

/** Solid grass with trees, flowers, hills and clouds, the same on every visit. Nothing grows where `clear` says. */
export function addMeadow(stage: Stage, clear: (x: number, z: number) => boolean): void {
  seededRandom(11);
  const scatter = (count: number, where: () => Triple, make: () => Part[]): Part[] =>
    Array.from({ length: count }, where).flatMap((at) => {
      if (at[1] === 0 && clear(at[0], at[2])) return [];
      const size = between(0.8, 1.4);
      return place(make(), { at, turn: [0, Math.atan2(at[0], at[2]), 0], scale: [size, size, size] });
    });

  const hill = (): Part[] => [ball(14, pick(['#86c977', '#74bd7c']), { scale: [1.5, between(0.3, 0.65), 1] })];
  const land = model([
    // Off centre, since a software renderer blacks out a huge triangle that has a corner level with the eye.
    part(new CircleGeometry(200, 24), palette.grass, { at: [0, 0, 7.3], turn: [-Math.PI / 2, 0, 0] }),
    ...scatter(90, () => around(11, 42), tree),
    ...scatter(220, () => around(2.5, 15), flower),
    ...scatter(26, () => around(70, 85, -1), hill),
  ]);
  land.castShadow = false;
  addBody(stage, land, [solid.box([200, 2, 200], { at: [0, -1, 0] })], { friction: 1 });

  const clouds = model(scatter(18, () => around(75, 95, between(14, 34)), cloud));
  clouds.material = new MeshLambertMaterial({ color: '#777', emissive: '#d5deea', flatShading: true, fog: false });
  clouds.castShadow = false;
  stage.scene.add(clouds);
  stage.onFrame((seconds) => clouds.rotateY(0.002 * seconds));
}
