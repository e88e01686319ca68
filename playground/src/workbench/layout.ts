import type { Triple } from '../stage/model.js';

/** The bench's top: its height, width and depth, and the Z of its middle. */
export const TOP = 0.85;
export const WIDTH = 1.8;
export const DEPTH = 0.58;
export const MIDDLE = -0.6;

/** A place `height` above the bench, with `z` from its middle toward the player. */
export const onBench = (x: number, height: number, z: number): Triple => [x, TOP + height, MIDDLE + z];
