import type { Pose } from '../math/pose.js';

/** Millimetres from the wrist, measured on the default mesh: each finger's metacarpal (not the thumb's) and knuckle. */
export const METACARPALS = [[], [-10, -7, -29], [-3, -6, -29], [8, -6, -27], [23, -9, -34]];
export const KNUCKLES = [
  [-28, -19, -36],
  [-23.6, -7.3, -88.5],
  [-1.7, -2.5, -91.6],
  [17.5, -6.5, -84.7],
  [35, -13.7, -74],
];

/** Millimetres. The last bone ends one radius short of the skin. */
export const LENGTHS = [
  [32.5, 33.8, 16],
  [45.3, 24.3, 15.5],
  [46.9, 27.5, 17.5],
  [42.9, 26.6, 17],
  [34.6, 20.3, 15],
];

/** Millimetres from each joint to the skin on the palm's side. */
export const RADII = [
  19, 29, 18, 11.5, 10, 29, 15.5, 10.5, 8, 7.5, 27.5, 17.5, 11, 8, 7.5, 25, 15.5, 10, 7.5, 7, 20.5, 13.5, 8, 6.5, 6,
];

/** Metres from the wrist to the middle finger's last joint, bone by bone, in a hand of size 1. */
export const SPAN = 0.166;

/** Degrees. For each bone: bend, spread and roll when open, then when closed. */
// biome-ignore format: a table
export const LIMITS = [
  [[10, 45, 62, 51, 17, 100], [-2, 0, -6, 34, -4, -9], [-14, 6, 8, 58, 3, 8]],
  [[3, 3, 3, 82, -5, 2], [6, 0, 0, 108, 0, 0], [3, 0, 0, 62, 0, 0]],
  [[8, -3, 0, 86, -1, 0], [14, 0, 0, 106, 0, 0], [7, 0, 0, 62, 0, 0]],
  [[9, -7, -2, 89, 1, -2], [17, 0, 0, 106, 0, 0], [8, 0, 0, 62, 0, 0]],
  [[9, -13, -4, 92, 4, -5], [19, 0, 0, 102, 0, 0], [9, 0, 0, 62, 0, 0]],
];

/** The wrist in grip space when a controller is held: its handle lies 15 degrees aslant the palm. */
export const CONTROLLER_WRIST: Pose = {
  position: [0.036, 0.0632, 0.019],
  orientation: [-0.43045933, -0.43045933, -0.56098553, 0.56098553],
};
