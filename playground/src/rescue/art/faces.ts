import { type BufferGeometry, CircleGeometry, PlaneGeometry, RingGeometry, Shape, ShapeGeometry } from 'three';
import { type Part, part } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';

/** The radius of the head that faces are painted on. */
export const HEAD = 0.09;
const { PI } = Math;
const { ink, coral } = palette;

/** A heart two units wide. */
export function heartShape(): Shape {
  return new Shape()
    .moveTo(0, -1)
    .bezierCurveTo(1.9, 0.4, 0.6, 1.5, 0, 0.55)
    .bezierCurveTo(-0.6, 1.5, -1.9, 0.4, 0, -1);
}

/** Wraps a flat shape, in millimetres, round the front of the head. Higher layers cover lower ones. */
function paint(flat: BufferGeometry, color: string, x: number, y: number, layer = 1): Part {
  const { position } = flat.translate(x, y, 0).scale(0.001, 0.001, 1).attributes;
  const radius = HEAD + 0.0012 * (layer + 1);
  for (let i = 0; i < position.count; i++) {
    position.setZ(i, Math.sqrt(radius ** 2 - position.getX(i) ** 2 - position.getY(i) ** 2));
  }
  return part(flat, color);
}

const oval = (width: number, height: number): BufferGeometry => new CircleGeometry(1, 12).scale(width, height, 1);
const dash = (length: number, turn: number): BufferGeometry => new PlaneGeometry(length, 4.5).rotateZ(turn);
const arc = (radius: number, from: number, angle = PI): BufferGeometry =>
  new RingGeometry(radius - 2.2, radius + 2.2, 8, 1, from, angle);
const both = (draw: (side: number) => Part[]): Part[] => [...draw(-1), ...draw(1)];

const cheeks = (size: number): Part[] => both((side) => [paint(oval(size, size * 0.7), '#ff8f96', side * 55, -22, 0)]);
const openEyes = (size: number): Part[] =>
  both((side) => [
    paint(oval(size * 0.85, size), ink, side * 35, 8),
    paint(oval(size * 0.34, size * 0.34), 'white', side * 35 - size * 0.25, 8 + size * 0.38, 2),
    paint(oval(size * 0.16, size * 0.16), 'white', side * 35 + size * 0.3, 8 - size * 0.4, 2),
  ]);
const shutEyes = (from: number): Part[] => both((side) => [paint(arc(12, from), ink, side * 35, from ? 12 : 3)]);
const worriedBrows = (): Part[] => both((side) => [paint(dash(22, -side * 0.45), ink, side * 37, 35)]);
const smile = (): Part => paint(arc(15, PI * 1.12, PI * 0.76), ink, 0, -28);
const laugh = (): Part[] => [
  paint(new CircleGeometry(20, 10, PI, PI), '#7a2440', 0, -32),
  paint(oval(10, 5), '#ff8f96', 0, -45, 2),
];

/** Each mood's face, to be drawn unlit over a head that looks along +Z. */
export const FACES = {
  worried: () => [...cheeks(11), ...openEyes(16), ...worriedBrows(), paint(oval(7, 9), '#7a2440', 0, -44)],
  wail: () => [
    ...both((side) => [
      paint(dash(25, side * 0.42), ink, side * 35, 14),
      paint(dash(25, -side * 0.42), ink, side * 35, 5),
      paint(oval(6, 14), '#6fd0ff', side * 52, -16),
    ]),
    ...worriedBrows(),
    paint(oval(21, 18), '#7a2440', 0, -42),
    paint(oval(11, 6), '#ff8f96', 0, -52, 2),
  ],
  happy: () => [...cheeks(12), ...openEyes(16), smile()],
  blink: () => [...cheeks(12), ...shutEyes(PI), smile()],
  pucker: () => [...cheeks(15), ...shutEyes(PI), paint(oval(11, 10), coral, 0, -41), paint(oval(4, 3), ink, 0, -41, 2)],
  love: () => [
    ...cheeks(16),
    ...both((side) => [paint(new ShapeGeometry(heartShape(), 5).scale(20, 20, 1), '#f5305e', side * 35, 10, 2)]),
    ...laugh(),
  ],
  glee: () => [...cheeks(13), ...shutEyes(0), ...laugh()],
  dizzy: () => [
    ...both((side) =>
      [4, 8, 12, 16].map((radius, i) => paint(arc(radius, (i % 2) * PI), ink, side * 35 + (i % 2) * 4 - 2, 10)),
    ),
    paint(arc(7, 0), ink, -7, -42),
    paint(arc(7, PI), ink, 7, -42),
  ],
} satisfies Record<string, () => Part[]>;

export type Mood = keyof typeof FACES;
