import type { Side } from '../../input/frame.js';
import type { Pose } from '../../math/pose.js';
import { clamp } from '../../math/scalar.js';
import { JOINTS } from '../joints.js';
import type { HandModel } from '../model.js';
import * as data from './skin.generated.js';

/** The default hand's mesh, for any renderer: right-handed, in metres, with triangles anticlockwise from outside. */
export interface HandSkin {
  positions: Float32Array;
  normals: Float32Array;
  indices: Uint16Array;
  /** Four bones a vertex, as WebXR joint numbers, and their weights. */
  joints: Uint8Array;
  weights: Float32Array;
  /** Where the 25 bones are in the mesh. None is the child of another. */
  rest: Pose[];
}

/** A left hand is the right one's mirror image, vertex by vertex, so that nothing needs a negative scale. */
export function createHandSkin(side: Side): HandSkin {
  const sided = (value: number, i: number): number => (side === 'left' && i % 3 === 0 ? -value : value);
  const indices = Uint16Array.from(data.indices);
  const sums = data.weights.map((_, i, all) => all.slice(i - (i % 4), i - (i % 4) + 4).reduce((a, b) => a + b));
  const places = data.jointPositions.map(sided);
  return {
    positions: Float32Array.from(data.positions, sided),
    normals: Float32Array.from(data.normals, sided),
    indices: side === 'left' ? indices.reverse() : indices,
    joints: Uint8Array.from(data.joints),
    weights: Float32Array.from(data.weights, (weight, i) => weight / sums[i]),
    rest: Array.from({ length: JOINTS }, (_, j) => ({
      position: [places[j * 3], places[j * 3 + 1], places[j * 3 + 2]],
      orientation: [0, 0, 0, 1],
    })),
  };
}

/** A hand that is lost first relaxes, and fades as the last of its weight goes. */
export const opacityOf = (model: HandModel): number => (model.tracked ? 1 : clamp(model.weight * 20, 0, 1));
