import { addSign, bunting } from '../stage/furniture.js';
import { addMeadow } from '../stage/meadow.js';
import { box, model, rod } from '../stage/model.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { addSky } from '../stage/sky.js';

const LENGTH = 16;
const WIDTH = 9;

/** A mown lane in a meadow, with a stripe for each metre. */
export function addGrounds(stage: Stage): void {
  addSky(stage, { shadows: { center: [0, 0, -4], radius: 7.5 } });
  addMeadow(stage, (x, z) => Math.abs(x) < WIDTH / 2 + 1 && z > -LENGTH - 6 && z < 2);

  const stripes = Array.from({ length: LENGTH }, (_, metre) =>
    box([WIDTH, 0.01, 1], metre % 2 ? '#a9dc7c' : '#93cf6b', { at: [0, 0, -metre - 0.5] }),
  );
  const flags = [-1, 1].flatMap((side) =>
    [1, 6, 11].flatMap((z) => bunting([(side * WIDTH) / 2, 2.4, -z], [(side * WIDTH) / 2, 2.4, -z - 5])),
  );
  const lane = model([
    ...stripes,
    rod(1.35, 0.02, palette.sand, { at: [0, 0, -0.15], sides: 20 }),
    ...flags,
    ...bunting([-WIDTH / 2, 3.6, -LENGTH], [WIDTH / 2, 3.6, -LENGTH], 0.45),
  ]);
  lane.castShadow = false;
  stage.scene.add(lane);

  for (const metres of [3, 5, 7, 9]) {
    const size = 0.1 + 0.018 * metres;
    addSign(stage, `${metres} m`, [-WIDTH / 2 + 0.3, size, -metres], { size });
    addSign(stage, `${metres} m`, [WIDTH / 2 - 0.3, size, -metres], { size });
  }
}
