import { ExtrudeGeometry, MathUtils } from 'three';
import { box, part, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { heartShape } from '../art/faces.js';
import type { Kit } from '../art/kit.js';
import { Piece } from '../art/puppets.js';
import { LIPS_ON_SCREEN } from '../play/carrying.js';
import type { Field } from '../play/field.js';

/** Returns the function that shows where to go next: the heart that a pointer kisses at, and the tutorial's arrows. */
export function createGuides(kit: Kit, { tots, places, game, rescuer }: Field): (seconds: number) => void {
  const flat = () => new ExtrudeGeometry(heartShape(), { depth: 0.05, bevelEnabled: false, curveSegments: 8 });
  const parts = [part(flat(), palette.cream, { scale: [1.18, 1.18, 1] }), part(flat(), '#ff4f7b', { at: [0, 0, 0.1] })];
  const heart = new Piece(kit.mould(parts, 1, 'glow'), kit.root);
  const pointer = [
    rod(0, 0.24, palette.sun, { top: 0.2, sides: 4, at: [0, 0.12, 0] }),
    box([0.12, 0.22, 0.12], palette.sun, { at: [0, 0.34, 0], turn: [0, Math.PI / 4, 0] }),
  ];
  const arrowMould = kit.mould(pointer, places.length);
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
      arrow.position.copy(places[i].position).y += 0.4 + 0.2 * Math.abs(Math.sin(time * 4));
      arrow.rotation.y = time * 2;
    }
  };
}
