import { MathUtils, Shape, ShapeGeometry, Vector2 } from 'three';
import { type Part, part } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { heartShape } from '../art/faces.js';
import type { Kit } from '../art/kit.js';
import { Piece } from '../art/puppets.js';
import { LIPS_ON_SCREEN } from '../play/carrying.js';
import type { Field } from '../play/field.js';

const sticker = (shape: Shape, color: string, border: string): Part[] => [
  part(new ShapeGeometry(shape, 8), border, { scale: [1.2, 1.2, 1] }),
  part(new ShapeGeometry(shape, 8), color, { at: [0, 0, 0.01] }),
];

/** Returns the function that shows where to go next: the heart that a pointer kisses at, and the tutorial's arrows. */
export function createGuides(kit: Kit, { tots, places, game, rescuer }: Field): (seconds: number) => void {
  const heart = new Piece(kit.mould(sticker(heartShape(), '#ff4f7b', palette.cream), 1, 'glow'), kit.root);
  const corners = [
    [0, 0],
    [0.22, 0.24],
    [0.09, 0.24],
    [0.09, 0.45],
    [-0.09, 0.45],
    [-0.09, 0.24],
    [-0.22, 0.24],
  ];
  const outline = new Shape(corners.map(([x, y]) => new Vector2(x, y - 0.22)));
  const arrowMould = kit.mould(sticker(outline, palette.sun, palette.ink), places.length, 'glow');
  const arrows = places.map(() => new Piece(arrowMould, kit.root));
  let time = 0;
  let heartSize = 0;

  return (seconds) => {
    time += seconds;
    const held = tots.find(({ phase }) => phase === 'held');
    heartSize = MathUtils.damp(heartSize, rescuer.pointer && held && !held.faller.kissed ? 1 : 0, 14, seconds);
    heart.visible = heartSize > 0.05;
    heart.position.copy(LIPS_ON_SCREEN).multiplyScalar(1.15).add(rescuer.head);
    heart.quaternion.copy(rescuer.facing);
    heart.scale.setScalar(0.075 * heartSize * (1 + 0.15 * Math.sin(time * 8) ** 2));
    for (const [i, arrow] of arrows.entries()) {
      arrow.visible = game.state.wave === 0 && held !== undefined && places[i].open;
      arrow.position.copy(places[i].position).y += 0.55 + 0.2 * Math.abs(Math.sin(time * 4));
    }
  };
}
