import { Vector3 } from 'three';
import { addBody, solid } from '../../stage/bodies.js';
import { type Block, collidersOf, partsOf } from '../../stage/furniture.js';
import { model, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { chime } from '../../stage/sound.js';
import { createWobble } from '../../stage/wobble.js';
import { type AddTarget, oncePerThrow } from './target.js';

const RADIUS = 0.34;
const HEIGHT = 0.42;
const STAVES = 12;

/** A wooden tub, for a gentle lob. */
export const addTub: AddTarget = (stage, cheer) => {
  const hoop = (height: number, y: number, radius: number, color: (index: number) => string): Block[] =>
    Array.from({ length: STAVES }, (_, index) => {
      const angle = (2 * Math.PI * index) / STAVES;
      const width = 2 * (radius + 0.015) * Math.tan(Math.PI / STAVES);
      return [
        [width, height, 0.03],
        color(index),
        { at: [radius * Math.sin(angle), y, radius * Math.cos(angle)], turn: [0, angle, 0] },
      ];
    });
  const staves = hoop(HEIGHT, HEIGHT / 2, RADIUS, (index) => (index % 2 ? palette.wood : '#cf955a'));
  const bands = [0.1, 0.32].flatMap((y) => hoop(0.045, y, RADIUS + 0.006, () => palette.teal));
  const tub = model([...partsOf([...staves, ...bands]), rod(RADIUS, 0.04, palette.bark)]);
  tub.position.set(-1.2, 0, -3.3);
  addBody(stage, tub, [...collidersOf(staves), solid.rod(RADIUS, 0.04)], { bounce: 0 });

  const center = new Vector3(0, HEIGHT, 0).add(tub.position);
  const shake = createWobble(stage, (value) => tub.scale.set(1 + 0.1 * value, 1 - 0.15 * value, 1 + 0.1 * value));
  const first = oncePerThrow();
  return {
    center,
    move(flight) {
      const { x, y, z } = flight.to;
      if (y > HEIGHT - 0.1 || Math.hypot(x - center.x, z - center.z) > RADIUS || !first(flight)) return;
      shake();
      cheer('In the tub!', center, chime(392, 523, 659));
    },
  };
};
