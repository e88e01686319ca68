import { CatmullRomCurve3, type Mesh, TubeGeometry, Vector3 } from 'three';
import { ball, model, part, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';

/** How far behind the handle the string rests, and how much further it can be drawn, in metres. */
export const BRACE = 0.15;
export const FULL_DRAW = 0.28;
const HALF_HEIGHT = 0.36;

/** Upright and aimed along -Z, with its handle on the origin. `draw` bends its string back by a share of a full draw. */
export function createBowModel(): { mesh: Mesh; draw(share: number): void } {
  const curve = new CatmullRomCurve3(
    [-1, -0.6, 0, 0.6, 1].map((along) => new Vector3(0, along * HALF_HEIGHT, BRACE * along * along)),
  );
  const mesh = model([
    part(new TubeGeometry(curve, 14, 0.013, 6), palette.plum),
    rod(0.02, 0.11, palette.sun),
    ...[-1, 1].map((end) => ball(0.02, palette.sun, { at: [0, end * HALF_HEIGHT, BRACE], detail: 0 })),
  ]);
  const halves = [-1, 1].map((end) => {
    const half = model([rod(0.003, 1, palette.ink, { at: [0, -0.5 * end, 0], sides: 4 })]);
    half.position.set(0, end * HALF_HEIGHT, BRACE);
    mesh.add(half);
    return { half, end };
  });
  function draw(share: number): void {
    for (const { half, end } of halves) {
      half.rotation.x = -end * Math.atan2(share * FULL_DRAW, HALF_HEIGHT);
      half.scale.y = Math.hypot(share * FULL_DRAW, HALF_HEIGHT);
    }
  }
  draw(0);
  return { mesh, draw };
}
