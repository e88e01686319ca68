export type ThrowStyle = 'overhand' | 'underhand' | 'sidearm' | 'dart' | 'push' | 'flick' | 'pitch' | 'drop';

/** The angle in mid-swing and the sweep, in radians; then its lag and its length, as shares of the swing's time. */
export type Joint = [middle: number, sweep: number, lag: number, share: number];

interface Style {
  /** The usual range, in m/s. */
  speeds: [number, number];
  /** The usual range, in radians above the horizontal. */
  elevations: [number, number];
  /** How far the plane of the swing leans from the vertical. */
  lean: number;
  /** The trunk's turn; the shoulder, elbow and wrist, from hanging straight down; and the forearm's twist. */
  joints: Joint[];
}

// biome-ignore format: a table
export const STYLES: Record<ThrowStyle, Style> = {
  overhand: { speeds: [4, 12], elevations: [0, 0.5], lean: -0.4,
    joints: [[0, 0.7, -0.12, 1], [2.5, -1.4, -0.06, 1], [0.9, -1.5, 0.03, 0.75], [0.2, -1, 0.08, 0.55], [0, 0.8, 0.1, 0.8]] },
  underhand: { speeds: [2, 8], elevations: [0.3, 0.9], lean: 0.1,
    joints: [[0, 0.2, -0.1, 1], [0.2, 1.6, 0, 1], [0.3, 0.5, 0.06, 0.8], [0, 0.7, 0.08, 0.6], [0, 0.2, 0, 1]] },
  sidearm: { speeds: [3, 11], elevations: [0, 0.35], lean: 1.3,
    joints: [[0, 0.8, -0.1, 1], [-0.3, 1.3, -0.03, 1], [0.4, 0.7, 0.04, 0.75], [0, 1.1, 0.08, 0.55], [0, 0.6, 0.08, 0.8]] },
  dart: { speeds: [2, 7], elevations: [0.05, 0.4], lean: 0,
    joints: [[0, 0.05, 0, 1], [1.4, 0.25, 0.05, 1], [1.7, -1.8, 0, 1], [0.3, -1, 0.07, 0.65], [0, 0.2, 0.05, 0.8]] },
  push: { speeds: [2, 6], elevations: [0.1, 0.8], lean: 0.2,
    joints: [[0, 0.3, -0.05, 1], [0.5, 1.5, 0, 1], [1.7, -1.6, 0.03, 0.95], [0.3, -0.7, 0.1, 0.6], [0, 0.4, 0.05, 0.9]] },
  flick: { speeds: [2, 4], elevations: [0, 0.5], lean: 1.2,
    joints: [[0, 0.02, 0, 1], [0.2, -0.1, -0.05, 1], [1.4, -0.6, -0.04, 1], [0, -1.8, 0.04, 0.8], [0, 0.3, 0, 1]] },
  // A whip: the elbow and wrist move last and briefly, so the speed peaks sharply.
  pitch: { speeds: [10, 20], elevations: [-0.05, 0.25], lean: -0.6,
    joints: [[0, 1.1, -0.1, 1], [2.4, -1.5, -0.02, 0.8], [0.9, -1.6, 0.02, 0.3], [0.2, -1.3, 0.04, 0.22], [0, 1.2, 0.06, 0.4]] },
  drop: { speeds: [0.1, 0.8], elevations: [-0.9, 0.2], lean: 0.1,
    joints: [[0, 0.03, 0, 1], [0.4, 0.25, 0, 1], [1.1, -0.1, 0.05, 0.9], [0, 0.1, 0.1, 0.7], [0, 0.1, 0, 1]] },
};
