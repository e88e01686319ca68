import { type Object3D, SphereGeometry, type Vector3 } from 'three';
import { ball, box, part, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { pair, SKINS, skull } from './costumes.js';
import type { Mood } from './faces.js';
import { gaze } from './gaze.js';
import type { Kit } from './kit.js';
import { Piece } from './puppets.js';

export interface Firefighter {
  /** Stands on the origin and faces +Z, with both arms out in front. */
  body: Piece;
  arms: Piece;
  act(mood: Mood, lookAt: Vector3, seconds: number): void;
}

export type HireFirefighter = (parent: Object3D) => Firefighter;

const MOST = 4;
const COAT = '#3d4a86';

/** Returns a function that makes a firefighter, each with a different face. */
export function createBrigade(kit: Kit): HireFirefighter {
  const { ink, sun, coral } = palette;
  const uniform = kit.mould(
    [
      rod(0.29, 0.55, COAT, { top: 0.17, at: [0, 0.56, 0] }),
      rod(0.28, 0.07, sun, { top: 0.265, at: [0, 0.42, 0] }),
      ...[0.56, 0.68].map((y) => ball(0.025, sun, { at: [0, y, 0.35 - y * 0.22], detail: 0 })),
      ...pair((side) => [
        rod(0.085, 0.3, COAT, { sides: 6, at: [side * 0.12, 0.2, 0] }),
        ball(0.1, ink, { at: [side * 0.12, 0.06, 0.04], scale: [1, 0.8, 1.4] }),
      ]),
    ],
    MOST,
  );
  const sleeves = kit.mould(
    pair((side) => [
      rod(0.065, 0.36, COAT, { sides: 6, at: [side * 0.22, 0.68, 0.15], turn: [1.9, 0, 0] }),
      ball(0.08, sun, { at: [side * 0.22, 0.62, 0.34] }),
    ]),
    MOST,
  );
  const bareHead = kit.mould([skull(), ball(0.016, '#ffc9c0', { at: [0, -0.01, 0.09] })], MOST);
  const helmet = kit.mould(
    [
      part(new SphereGeometry(0.092, 10, 4, 0, Math.PI * 2, 0, Math.PI / 2), coral, { at: [0, 0.045, -0.004] }),
      rod(0.12, 0.01, coral, { sides: 12, at: [0, 0.045, -0.012], turn: [-0.2, 0, 0] }),
      box([0.04, 0.045, 0.012], sun, { at: [0, 0.098, 0.078], turn: [-0.4, 0, 0] }),
    ],
    MOST,
  );
  const moustache = kit.mould(
    pair((side) =>
      ball(0.022, '#6b4030', { at: [side * 0.022, -0.026, 0.088], scale: [1.2, 0.45, 0.5], turn: [0, side * 0.3, 0] }),
    ),
    MOST,
  );
  let hired = 0;

  return (parent) => {
    const body = new Piece(uniform, parent);
    const head = new Piece(bareHead, body, [0, 1.02, 0]);
    head.scale.setScalar(2.6);
    head.tint.set(SKINS[hired % SKINS.length]);
    const face = new Piece(kit.faces.happy, head);
    new Piece(helmet, head);
    if (hired++ % 2 === 0) new Piece(moustache, head);
    return {
      body,
      arms: new Piece(sleeves, body),
      act(mood, lookAt, seconds) {
        face.mould = kit.faces[mood];
        gaze(head, lookAt, seconds);
      },
    };
  };
}
