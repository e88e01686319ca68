import { createRandom } from '../../common/random.js';
import { box, type Part, place, type Triple } from '../../stage/model.js';

const STONE = { width: 0.46, height: 0.3, joint: 0.018 };

/**
 * A wall of stones in these colours. It runs from `from` for `length` metres toward +X with its face toward +Z, and
 * is then turned about `from` by `heading`.
 */
export function wall(from: Triple, heading: number, [length, height, thickness]: Triple, colors: string[]): Part[] {
  const random = createRandom(Math.round(100 * (length + heading)));
  const [mortar, ...stones] = colors;
  const parts = [
    box([length + 0.02, height, thickness], mortar, { at: [length / 2, height / 2, -thickness / 2 - 0.008] }),
  ];
  for (let row = 0; (row + 0.5) * STONE.height < height; row++) {
    for (let x = (-(row % 2) * STONE.width) / 2; x < length - 0.05; x += STONE.width) {
      const [left, right] = [Math.max(x, 0), Math.min(x + STONE.width, length)];
      const size: Triple = [right - left - STONE.joint, STONE.height - STONE.joint, 0.02];
      const at: Triple = [(left + right) / 2, (row + 0.5) * STONE.height, -0.01];
      parts.push(box(size, stones[Math.floor(random() * stones.length)], { at }));
    }
  }
  return place(parts, { at: from, turn: [0, heading, 0] });
}
