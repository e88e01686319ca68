import { CapsuleGeometry, CircleGeometry, ConeGeometry, type Object3D, type Scene } from 'three';
import { ball, type Part, part, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import type { Kind } from '../rules/waves.js';
import { COSTUMES, skull, TUMMY } from './costumes.js';
import { FACES, type Mood } from './faces.js';
import { createPuppets, type Mould, Piece, type Puppets } from './puppets.js';

/** The most characters that show at once. */
export const CAST = 16;
const CREW = 4;

/** The moulds that several of the game's things share. */
export interface Kit extends Puppets {
  faces: Record<Mood, Mould>;
  heads: Record<Kind, Mould>;
  bodies: Record<Kind, Mould>;
  /** An arm or a leg, hanging from the origin. */
  limb: Mould;
  /** Rims for a ball of radius 1 and for a limb, which make a critter stand out from the town. */
  rims: { ball: Mould; limb: Mould };
  /** An umbrella's frame with its cream panels, and the panels that take a tint. */
  umbrella: [Mould, Mould];
  /** A ball of radius 1, for smoke. */
  puff: Mould;
  /** A round shadow on the ground under its parent, with this radius. */
  shadow(parent: Object3D, radius: number): Piece;
}

const mapValues = <Key extends string, From>(from: Record<Key, From>, make: (value: From) => Mould) =>
  Object.fromEntries(Object.entries<From>(from).map(([key, value]) => [key, make(value)])) as Record<Key, Mould>;

const panels = (first: number, color: string): Part[] =>
  [0, 2, 4, 6].map((index) =>
    part(new ConeGeometry(0.2, 0.09, 1, 1, true, ((first + index) * Math.PI) / 4, Math.PI / 4), color, {
      at: [0, 0.3, 0],
    }),
  );

export function createKit(scene: Scene): Kit {
  const puppets = createPuppets(scene);
  const { mould } = puppets;
  const disc = mould([part(new CircleGeometry(1, 20), palette.ink, { turn: [-Math.PI / 2, 0, 0] })], 32, 'shade');
  const stick = rod(0.005, 0.38, palette.bark, { sides: 4, at: [0, 0.18, 0] });
  return {
    ...puppets,
    faces: mapValues(FACES, (face) => mould(face(), CAST + CREW, 'glow')),
    heads: mapValues(COSTUMES, ({ head }) => mould([skull(), ...head()], CAST)),
    bodies: mapValues(COSTUMES, ({ body }) => mould([ball(TUMMY, 'white', { scale: [1, 1.1, 1] }), ...body()], CAST)),
    limb: mould([part(new CapsuleGeometry(0.021, 0.04, 3, 8), 'white', { at: [0, -0.03, 0] })], (CAST + CREW) * 4),
    rims: {
      ball: mould([ball(1, palette.ink, { detail: 2 })], CAST * 2, 'outline'),
      limb: mould(
        [part(new CapsuleGeometry(0.024, 0.04, 3, 8), palette.ink, { at: [0, -0.03, 0] })],
        CAST * 4,
        'outline',
      ),
    },
    umbrella: [mould([stick, ...panels(0, palette.cream)], CAST, 'glow'), mould(panels(1, 'white'), CAST, 'glow')],
    puff: mould([ball(1, 'white')], 64),
    shadow(parent, radius) {
      const piece = new Piece(disc, parent, [0, 0.03, 0]);
      piece.scale.setScalar(radius);
      return piece;
    },
  };
}
