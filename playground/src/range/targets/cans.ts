import { Vector3 } from 'three';
import { addBody, solid } from '../../stage/bodies.js';
import { addFurniture, table } from '../../stage/furniture.js';
import { model, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { chime } from '../../stage/sound.js';
import type { AddTarget } from './target.js';

const [X, SHELF, Z] = [1.45, 0.7, -4];
const [RADIUS, HEIGHT] = [0.085, 0.22];
const RESTACK_SECONDS = 4;
const STILL = { x: 0, y: 0, z: 0 };

/** A pyramid of cans that stacks itself again. */
export const addCans: AddTarget = (stage, cheer) => {
  addFurniture(stage, table([0.8, SHELF, 0.3], palette.cream, palette.coral), { at: [X, 0, Z] });
  const cans = [3, 2, 1].flatMap((count, row) =>
    Array.from({ length: count }, (_, index) => {
      const color = [palette.teal, palette.sun, palette.coral][row];
      const mesh = model([rod(RADIUS, HEIGHT, palette.steel), rod(RADIUS + 0.003, HEIGHT * 0.7, color)]);
      mesh.name = 'can';
      mesh.position.set(X + (index - (count - 1) / 2) * 0.19, SHELF + HEIGHT * (row + 0.5), Z);
      const body = addBody(stage, mesh, [solid.rod(RADIUS, HEIGHT)], { mass: 0.04, friction: 0.5, roll: 1 });
      return { mesh, body, home: mesh.position.clone() };
    }),
  );
  const center = new Vector3(X, SHELF + HEIGHT, Z);
  let sinceToppled: number | undefined;

  function reset(): void {
    sinceToppled = undefined;
    for (const { body, home } of cans) {
      body.setTranslation(home, true);
      body.setRotation({ ...STILL, w: 1 }, true);
      body.setLinvel(STILL, true);
      body.setAngvel(STILL, true);
    }
  }

  stage.onFrame((seconds) => {
    for (const { mesh, body } of cans) {
      mesh.position.copy(body.translation());
      mesh.quaternion.copy(body.rotation());
    }
    if (sinceToppled !== undefined) {
      sinceToppled += seconds;
      if (sinceToppled > RESTACK_SECONDS) reset();
    } else if (cans.some(({ mesh, home }) => mesh.position.distanceTo(home) > RADIUS)) {
      sinceToppled = 0;
      cheer('Clatter!', center, chime(880, 622, 740, 466));
    }
  });
  return { center, reset };
};
