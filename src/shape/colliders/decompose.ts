import { vec3 } from 'gl-matrix';
import { createVec3, type Vec3 } from '../../math/pose.js';
import { boundsOf } from '../bounds.js';
import { HullSolid } from '../hull/hull-solid.js';
import { outermostPoints } from '../hull/outermost-points.js';
import type { ShapeOfType, Solid } from '../shape.js';
import { sampleSurface } from './sample-surface.js';

const MOST_PIECES = 32;
/** A piece's hull is the best few corners among a sample of its outermost points. */
const PIECE_POINTS = 216;
const PIECE_CORNERS = 20;
/** A piece may stand out from the surface by this share of the mesh's length. */
const TOLERANCE = 0.015;
/** Only the largest faces of a hull are checked, since it is those that span a hollow. */
const CHECKED_FACES = 6;
/** In sample spacings: how far each half reaches over a cut, so that no gap is left, and the shortest piece to cut. */
const OVERLAP = 0.75;
const LEAST_LENGTH = 5;

interface Piece {
  samples: number[];
  hull: HullSolid;
  /** How far the hull stands out from the real surface, in metres. */
  excess: number;
}

function createPiece(samples: number[], solid: Solid): Piece {
  const hull = new HullSolid({ type: 'hull', points: outermostPoints(samples, PIECE_POINTS) }, PIECE_CORNERS);
  const largest = [...hull.faces].sort((a, b) => b.area - a.area).slice(0, CHECKED_FACES);
  const middles = largest.map(({ corners }) =>
    corners.reduce((sum, { point }) => vec3.scaleAndAdd(sum, sum, point, 1 / 3) as Vec3, createVec3()),
  );
  return { samples, hull, excess: Math.max(...[hull.center, ...middles].map((point) => solid.distance(point))) };
}

/** Cuts across the middle of the longest side. Undefined for a piece that is too small. */
function cut(samples: number[], spacing: Vec3): number[][] | undefined {
  const { center, halfExtents } = boundsOf(samples);
  const lengths = halfExtents.map((half, axis) => (2 * half > LEAST_LENGTH * spacing[axis] ? half : 0));
  const axis = lengths.indexOf(Math.max(...lengths));
  if (lengths[axis] === 0) return undefined;
  return [-1, 1].map((side) => {
    const half: number[] = [];
    for (let i = 0; i < samples.length; i += 3) {
      if (side * (samples[i + axis] - center[axis]) < -OVERLAP * spacing[axis]) continue;
      half.push(samples[i], samples[i + 1], samples[i + 2]);
    }
    return half;
  });
}

/**
 * Convex pieces that together follow a mesh's surface and leave its hollows open. Starting from the hull of the whole,
 * the piece that stands out most from the surface is cut in two, until all fit or there are `MOST_PIECES`.
 */
export function decompose(solid: Solid, mesh: ShapeOfType<'mesh'>): HullSolid[] {
  const { points, spacing } = sampleSurface(mesh);
  const tolerance = TOLERANCE * 2 * Math.max(...boundsOf(points).halfExtents);
  const pieces = [createPiece(points, solid)];
  while (pieces.length < MOST_PIECES) {
    const worst = pieces.reduce((a, b) => (b.excess > a.excess ? b : a));
    if (worst.excess <= tolerance) break;
    const halves = cut(worst.samples, spacing);
    if (halves) pieces.splice(pieces.indexOf(worst), 1, ...halves.map((half) => createPiece(half, solid)));
    else worst.excess = 0;
  }
  return pieces.map(({ hull }) => hull);
}
