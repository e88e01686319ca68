import { solid } from '../stage/bodies.js';
import { addFurniture, type Block } from '../stage/furniture.js';
import { ball, type Placement, rod } from '../stage/model.js';
import { addObject, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { onBench } from './layout.js';

const [LENGTH, RADIUS] = [1.2, 0.017];
const [REST, Z] = [0.1, -0.22];
const STRIPES = 12;
const turn: Placement['turn'] = [0, 0, Math.PI / 2];

/** A pole for two hands, on a rack that takes it back. */
export function addPole(stage: Stage): StageObject {
  const rests = [-0.4, 0.4].map((x): Block => [[0.03, REST, 0.06], palette.bark, { at: [x, REST / 2, 0] }]);
  addFurniture(stage, rests, { at: onBench(0, 0, Z) });

  const stripes = Array.from({ length: STRIPES }, (_, n) =>
    rod(RADIUS, LENGTH / STRIPES, n % 2 ? palette.cream : palette.coral, {
      at: [((n + 0.5) / STRIPES - 0.5) * LENGTH, 0, 0],
      turn,
    }),
  );
  const ends = [-0.5, 0.5].map((end): Placement => ({ at: [end * LENGTH, 0, 0] }));
  const position = onBench(0, REST + RADIUS, Z);
  const pole = addObject(
    stage,
    {
      name: 'Pole',
      note: 'Take it in both hands',
      mass: 1,
      roll: 2,
      parts: [...stripes, ...ends.map((end) => ball(0.034, palette.sun, end))],
      colliders: [solid.capsule(RADIUS, LENGTH, { turn }), ...ends.map((end) => solid.ball(0.034, end))],
      settings: { twoHands: 'share' },
    },
    position,
  );
  const rack = stage.hands.addSocket({
    pose: { position, orientation: [0, 0, 0, 1] },
    accepts: (object) => object === pole.mesh,
  });
  const reset = () => void rack.insert(pole.grabbable);
  reset();
  return { ...pole, reset };
}
