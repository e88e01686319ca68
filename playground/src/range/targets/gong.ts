import { Vector3 } from 'three';
import { addBody, solid } from '../../stage/bodies.js';
import { addFurniture, type Block } from '../../stage/furniture.js';
import { ball, model, type Placement, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { createWobble } from '../../stage/wobble.js';
import { type AddTarget, oncePerThrow } from './target.js';

const [X, BEAM, Z] = [-2.2, 2.1, -7.5];
const [RADIUS, DROP] = [0.6, 0.9];
const BONG = [110, 167, 263, 421].map((pitch) => ({ pitch, to: pitch * 0.98, seconds: 2.5, volume: 0.25 }));

/** A gong that swings when it is struck. */
export const addGong: AddTarget = (stage, cheer) => {
  const posts = [-0.85, 0.85].map((x): Block => [[0.12, BEAM, 0.12], palette.coral, { at: [x, BEAM / 2, 0] }]);
  addFurniture(stage, [...posts, [[2.2, 0.14, 0.18], palette.ink, { at: [0, BEAM, 0] }]], { at: [X, 0, Z] });

  const face: Placement = { at: [0, -DROP, 0], turn: [Math.PI / 2, 0, 0] };
  const gong = model([
    rod(RADIUS, 0.06, '#f0a92e', { ...face, sides: 18 }),
    rod(RADIUS * 0.8, 0.08, palette.sun, { ...face, sides: 18 }),
    ball(0.18, '#f0a92e', { at: face.at, scale: [1, 1, 0.6] }),
    ...[-0.25, 0.25].map((x) => rod(0.015, 0.4, palette.cream, { at: [x, -0.2, 0], sides: 4 })),
  ]);
  gong.position.set(X, BEAM, Z);
  addBody(stage, gong, [solid.rod(RADIUS, 0.08, face)]);

  const center = new Vector3(X, BEAM - DROP, Z);
  const swing = createWobble(stage, (value) => gong.rotation.set(0.5 * value, 0, 0), 5, 1);
  const first = oncePerThrow();
  return {
    center,
    move(flight) {
      const { from, to, radius } = flight;
      // It may already have bounced off, so the frame's whole travel counts as nearness.
      const touching = Math.abs(to.z - Z) < radius + 0.05 + from.distanceTo(to);
      if (!touching || Math.hypot(to.x - X, to.y - center.y) > RADIUS + radius || !first(flight)) return;
      swing();
      cheer('Bong!', center, BONG);
    },
  };
};
