import { BoxGeometry, Mesh, MeshBasicMaterial } from 'three';
import { addBody, solid } from '../stage/bodies.js';
import type { Effects } from '../stage/effects.js';
import { box, model, type Triple } from '../stage/model.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { onBench } from './layout.js';

const SIZE: Triple = [0.02, 0.34, 0.42];

/** A pane to press things against. What a hand holds stops at it, and tears loose if pushed too hard. */
export function addGlass(stage: Stage, { cheer }: Effects): void {
  const [thickness, height, length] = SIZE;
  const material = new MeshBasicMaterial({ color: '#8fe0ff', transparent: true, opacity: 0.5, depthWrite: false });
  const pane = new Mesh(new BoxGeometry(...SIZE), material);
  pane.name = 'glass wall';
  pane.position.set(...onBench(0.42, height / 2, 0.06));
  const frame = [-0.5, 0.5].flatMap((side) => [
    box([thickness + 0.002, 0.012, length], palette.cream, { at: [0, side * (height - 0.01), 0] }),
    box([thickness + 0.002, height, 0.012], palette.cream, { at: [0, 0, side * (length - 0.01)] }),
  ]);
  const glints = [0.03, 0.012].map((width, n) =>
    box([thickness + 0.001, 0.13 - 0.05 * n, width / 2], 'white', {
      at: [0, 0.06, -0.1 + 0.04 * n],
      turn: [-0.6, 0, 0],
    }),
  );
  addBody(stage, pane.add(model([...frame, ...glints])), [solid.box(SIZE)], { friction: 0.2 });

  stage.hands.on('release', ({ kind, object }) => {
    if (kind === 'break')
      cheer('Torn loose!', object.position, [{ pitch: 500, to: 120, seconds: 0.25, wave: 'triangle' }]);
  });
}
