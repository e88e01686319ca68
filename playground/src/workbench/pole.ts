import { addFurniture, type Block } from '../stage/furniture.js';
import { addObject, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { onBench } from './layout.js';
import { POLE_RADIUS, pole } from './tools.js';

const [REST, Z] = [0.1, -0.22];

/** A pole for two hands, on a rack that takes it back. */
export function addPole(stage: Stage): StageObject {
  const rests = [-0.4, 0.4].map((x): Block => [[0.03, REST, 0.06], palette.bark, { at: [x, REST / 2, 0] }]);
  addFurniture(stage, rests, { at: onBench(0, 0, Z) });

  const position = onBench(0, REST + POLE_RADIUS, Z);
  const object = addObject(stage, pole(), position);
  const rack = stage.hands.addSocket({
    pose: { position, orientation: [0, 0, 0, 1] },
    accepts: (mesh) => mesh === object.mesh,
  });
  const reset = () => void rack.insert(object.grabbable);
  reset();
  return { ...object, reset };
}
