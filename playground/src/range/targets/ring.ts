import { Vector3 } from 'three';
import { model, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { chime } from '../../stage/sound.js';
import { createWobble } from '../../stage/wobble.js';
import type { AddTarget } from './target.js';

export const RING = { position: [0, 0, -5] as [number, number, number], radius: 0.75 };

/** Rings painted on the grass. They are not solid, so a throw lands on them as it would anywhere. */
export const addRing: AddTarget = (stage, cheer) => {
  const colors = [palette.coral, palette.cream, palette.coral, palette.cream, palette.sun];
  const rings = model(
    colors.map((color, index) =>
      rod(RING.radius * (1 - index / colors.length), 0.03 + 0.006 * index, color, { sides: 28 }),
    ),
  );
  rings.castShadow = false;
  rings.position.set(...RING.position);
  stage.scene.add(rings);

  const center = new Vector3(...RING.position);
  const shake = createWobble(stage, (value) => rings.scale.set(1 + 0.15 * value, 1, 1 + 0.15 * value));
  return {
    center,
    land({ to }) {
      const miss = Math.hypot(to.x - center.x, to.z - center.z);
      if (miss > RING.radius) return;
      shake();
      if (miss < RING.radius / colors.length) cheer('Bullseye!', center, chime(523, 659, 784, 1047));
      else cheer('On the rings!', center, chime(523, 784));
    },
  };
};
