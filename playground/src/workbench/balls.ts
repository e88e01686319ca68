import { addFurniture, rim } from '../stage/furniture.js';
import { box } from '../stage/model.js';
import { addObject, type StageObject } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { stripedBall } from '../stage/toys.js';
import { onBench } from './layout.js';

const [X, Z] = [0.1, 0.17];
const BALLS = { 'Red ball': palette.coral, 'Yellow ball': palette.sun, 'Blue ball': palette.sky };

/** Three juggling balls on a felt mat. They hardly bounce, as real ones do not. */
export function addBalls(stage: Stage): StageObject[] {
  const felt = box([0.38, 0.002, 0.14], palette.leaf);
  addFurniture(stage, rim([0.38, 0.012, 0.14], palette.cream, [0, 0, 0]), { at: onBench(X, 0, Z) }, [felt]);
  return Object.entries(BALLS).map(([name, color], n) => {
    const design = { ...stripedBall(name, color), note: 'Juggle it, or throw it to the robot', bounce: 0.1, roll: 8 };
    return addObject(stage, design, onBench(X + 0.12 * (n - 1), 0.04, Z));
  });
}
