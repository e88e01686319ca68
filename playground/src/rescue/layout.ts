import type { Vec3 } from 'handfeel';
import { Vector3 } from 'three';

/** The burning house: its front wall's z, and its size. */
export const HOUSE = { front: -7.6, width: 5.2, height: 5.3, depth: 4 };
/** The middles of its upper windows, as x and y, and whether each is alight. */
export const WINDOWS = [2.85, 4.3].flatMap((y, floor) =>
  [-1.65, 0, 1.65].map((x, column) => ({ x, y, burning: column === (floor === 0 ? 2 : 0) })),
);
/** Where fallers wait: every window that is not alight, and three places on the roof. */
export const PERCHES: Vec3[] = [
  ...WINDOWS.filter(({ burning }) => !burning).map(({ x, y }): Vec3 => [x, y - 0.2, HOUSE.front + 0.25]),
  ...[-1.7, 0.8, 1.9].map((x): Vec3 => [x, HOUSE.height + 0.38, HOUSE.front + 0.1]),
];
export const FIRE = new Vector3(0, HOUSE.height, HOUSE.front);
export const ROAD_Z = -5.8;
export const NET = new Vector3(-1.4, 0.62, -3.6);
export const CART = new Vector3(1.5, 0.85, -3.9);
/** Where the rescued sit and cheer, as x and z. */
export const SEATS = [
  [-0.62, -2.7],
  [0.68, -2.75],
  [-1.08, -2.6],
  [1.12, -2.7],
  [-1.55, -2.6],
  [1.58, -2.65],
  [-2, -2.7],
  [2.04, -2.7],
];
/** Where the simulated player's eyes are: just ahead of a screen's camera, or off to one side of a headset's wearer. */
export const DEMO_EYES: Record<'screen' | 'headset', Vec3> = { screen: [0, 1.62, -0.45], headset: [1.8, 1.12, -1.55] };
