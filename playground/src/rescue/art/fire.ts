import { LatheGeometry, Vector2 } from 'three';
import { part } from '../../stage/model.js';
import { HOUSE, WINDOWS } from '../layout.js';
import type { Kit } from './kit.js';
import { Piece } from './puppets.js';

const SMOKE_PUFFS = 14;

const tongue = (): LatheGeometry =>
  new LatheGeometry(
    [0, 0.3, 0.36, 0.2, 0].map((radius, i) => new Vector2(radius, [0, 0.1, 0.32, 0.62, 1][i])),
    6,
  );

/** Flames and smoke. Returns the function that moves them to a time. */
export function createFire(kit: Kit): (time: number) => void {
  const { front, height } = HOUSE;
  const spots = [
    ...[-2.2, -1.3, -0.4, 0.4, 1.3, 2.1].map((x, i) => [x, height, front - 0.9, [1.3, 1.8, 2.4, 2, 1.6, 1.3][i]]),
    ...WINDOWS.filter(({ burning }) => burning).flatMap(({ x, y }) => [
      [x - 0.18, y - 0.48, front + 0.1, 1.15],
      [x + 0.22, y - 0.48, front + 0.15, 0.8],
    ]),
  ];
  const mould = kit.mould(
    [
      part(tongue(), '#ff5a36', { scale: [1, 1, 0.5] }),
      part(tongue(), '#ffa233', { at: [0, 0.02, 0.1], scale: [0.72, 0.76, 0.4] }),
      part(tongue(), '#ffe873', { at: [0, 0.05, 0.19], scale: [0.42, 0.48, 0.3] }),
    ],
    spots.length,
    'glow',
  );
  const flames = spots.map(([x, y, z]) => new Piece(mould, kit.root, [x, y, z]));
  const smoke = Array.from({ length: SMOKE_PUFFS }, (_, i) => {
    const puff = new Piece(kit.puff, kit.root);
    puff.tint.set(i % 2 ? '#8d7f9f' : '#a898b0');
    return puff;
  });

  return (time) => {
    for (let i = 0; i < flames.length; i++) {
      const size = spots[i][3];
      const lick = Math.sin(time * 7 + i * 2.4) * 0.1 + Math.sin(time * 11.3 + i) * 0.06;
      flames[i].scale.set(size * (0.9 - lick), size * (1 + lick), size);
      flames[i].rotation.z = Math.sin(time * 4 + i * 1.7) * 0.1;
    }
    for (let i = 0; i < smoke.length; i++) {
      const age = (time * 0.11 + i / SMOKE_PUFFS) % 1;
      smoke[i].position.set(Math.sin(i * 2.4) * 1.5 + age * age * 5, height + 0.8 + age * 6, front - 2.4);
      smoke[i].scale.setScalar(Math.sin(age * Math.PI) ** 0.6 * (0.6 + age));
      smoke[i].rotation.z = i + age * 2;
    }
  };
}
