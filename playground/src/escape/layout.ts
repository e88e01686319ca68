import type { Triple } from '../stage/model.js';
import type { View } from '../stage/scene.js';
import type { Step } from './rules/puzzle.js';

/** The inner faces of the workshop's walls. Everything to handle is along the front one. */
export const ROOM = { left: -2.5, right: 2.6, front: -0.78, back: 3.2, height: 3, thickness: 0.14 };
export const YARD = { left: -1.2, right: 4.6, front: -6.4, back: ROOM.front - ROOM.thickness, height: 2.7 };
export const DOORWAY = { left: 1.2, right: 2.1, height: 2.1 };
export const DESK_TOP = 0.92;

export const LEVER: Triple = [-1.08, 1.22, -0.62];
export const MODEL: Triple = [-1.7, 1.12, -0.46];
export const KEYPAD: Triple = [-1.36, 1.17, -0.5];
/** The middle of the safe's front. */
export const SAFE: Triple = [0.1, 1.13, -0.5];
export const LOCK: Triple = [1.95, 1.2, ROOM.front];
export const BOW: Triple = [1.6, 1.3, -2.75];
export const QUIVER: Triple = [1.92, 1.1, -2.62];
export const TARGET: Triple = [1.6, 1.95, YARD.front + 0.25];
export const LADDER: Triple = [2.75, 0, YARD.front + 0.12];

/** Where the player is put, facing -Z with everything in reach. */
export const STATIONS = {
  hall: [0.05, 0, 1.9],
  desk: [-1.42, 0, -0.02],
  safe: [SAFE[0], 0, 0],
  door: [1.85, 0, -0.28],
  range: [1.74, 0, -2.2],
  ladder: [LADDER[0], 0, LADDER[2] + 0.47],
  top: [LADDER[0], YARD.height, YARD.front - 0.4],
} satisfies Record<string, Triple>;
export type Station = keyof typeof STATIONS;

/** A close look at `target` from `from` away, which takes in this many metres from side to side and from top to bottom. */
function closeUp(target: Triple, from: Triple, width: number, height: number): Required<View> {
  const degrees = (span: number): number => (Math.atan(span / 2 / Math.hypot(...from)) * 360) / Math.PI;
  const position = target.map((value, axis) => value + from[axis]) as Triple;
  return { position, target, fov: degrees(height), across: degrees(width), headroom: 0.72 };
}

export const HALL_VIEW: Required<View> = {
  position: [0.05, 1.55, 2.9],
  target: [0.05, 1.4, 0],
  fov: 52,
  across: 56,
  headroom: 0.5,
};
const DESK_VIEW = closeUp([-1.54, 1.18, -0.48], [0, 0.2, 0.85], 0.68, 0.52);
const DRAWER_VIEW = closeUp([0.16, 1.05, -0.4], [0.05, 0.5, 0.68], 0.66, 0.62);

export interface StepLayout {
  station: Station;
  /** What a flat screen shows, in world space. */
  view: Required<View>;
  /** What a hint points down at. */
  pointsAt?: Triple;
}

export const STEP_LAYOUTS: Record<Step, StepLayout> = {
  lever: {
    station: 'desk',
    view: closeUp([-1.32, 1.24, -0.5], [-0.15, 0.2, 1.15], 0.95, 0.85),
    pointsAt: [LEVER[0], 1.46, -0.5],
  },
  model: { station: 'desk', view: DESK_VIEW, pointsAt: [MODEL[0], 1.22, MODEL[2]] },
  keypad: { station: 'desk', view: DESK_VIEW, pointsAt: [KEYPAD[0], 1.36, KEYPAD[2]] },
  dial: {
    station: 'safe',
    view: closeUp([SAFE[0], 1.2, SAFE[2]], [0, 0.16, 0.95], 0.74, 0.62),
    pointsAt: [SAFE[0] + 0.14, 1.22, -0.44],
  },
  drawer: { station: 'safe', view: DRAWER_VIEW, pointsAt: [SAFE[0], 1.12, -0.44] },
  holster: { station: 'safe', view: DRAWER_VIEW },
  lock: {
    station: 'door',
    view: closeUp([LOCK[0], 1.15, -0.7], [-0.2, 0.15, 0.85], 0.62, 0.6),
    pointsAt: [LOCK[0], 1.3, -0.72],
  },
  door: {
    station: 'door',
    view: closeUp([1.7, 1.2, -0.78], [-0.5, 0.55, 1.3], 1.1, 1.2),
    pointsAt: [LOCK[0] - 0.16, 1.3, -0.73],
  },
  bow: {
    station: 'range',
    view: { position: [1.95, 1.62, -1.6], target: [1.7, 1.42, -3.2], fov: 58, across: 46, headroom: 0.72 },
  },
  ladder: {
    station: 'ladder',
    view: {
      position: [LADDER[0], 1.5, LADDER[2] + 1.1],
      target: [LADDER[0], 1.6, LADDER[2]],
      fov: 62,
      across: 48,
      headroom: 0.72,
    },
  },
  free: {
    station: 'top',
    view: { position: [LADDER[0], 4.3, -6.8], target: [LADDER[0], 3.4, -16], fov: 55, across: 50, headroom: 0.5 },
  },
};
