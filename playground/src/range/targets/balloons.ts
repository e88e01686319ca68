import { Vector3 } from 'three';
import { ball, model, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { type AddTarget, clearance } from './target.js';

const RADIUS = 0.38;
const REFILL_SECONDS = 3;
const POP = [{ pitch: 900, to: 60, seconds: 0.09, volume: 0.5, wave: 'square' as const }];

/** A bunch of balloons at the far end, which pop and fill up again. */
export const addBalloons: AddTarget = (stage, cheer) => {
  const anchor = new Vector3(2, 0, -11);
  const balloons = [palette.plum, palette.coral, palette.sun, palette.teal, palette.rose].map((color, index) => {
    const height = index % 2 ? 2.5 : 1.8;
    const mesh = model([
      ball(RADIUS, color, { at: [0, height, 0], scale: [1, 1.15, 1], detail: 2 }),
      rod(0.06, 0.08, color, { at: [0, height - RADIUS * 1.2, 0], top: 0.01, sides: 6 }),
      rod(0.008, height, palette.cream, { at: [0, height / 2, 0], sides: 3 }),
    ]);
    mesh.position.copy(anchor);
    stage.scene.add(mesh);
    return { mesh, height, lean: (2 - index) * 0.21, center: new Vector3(), sincePop: Number.POSITIVE_INFINITY };
  });

  let time = 0;
  stage.onFrame((seconds) => {
    time += seconds;
    balloons.forEach((balloon, index) => {
      const { mesh, height, lean, center } = balloon;
      balloon.sincePop += seconds;
      mesh.visible = balloon.sincePop > REFILL_SECONDS;
      if (mesh.visible) mesh.scale.setScalar(1 - Math.exp(3 * (REFILL_SECONDS - balloon.sincePop)));
      mesh.rotation.z = lean + 0.03 * Math.sin(1.1 * time + 2 * index);
      center
        .set(0, height * mesh.scale.y, 0)
        .applyEuler(mesh.rotation)
        .add(anchor);
    });
  });

  return {
    center: new Vector3(0, 2, 0).add(anchor),
    reset() {
      time = 0;
      for (const balloon of balloons) balloon.sincePop = Number.POSITIVE_INFINITY;
    },
    move(flight) {
      for (const balloon of balloons) {
        if (balloon.sincePop < REFILL_SECONDS || clearance(flight, balloon.center) > RADIUS) continue;
        balloon.sincePop = 0;
        cheer('Pop!', balloon.center, POP);
      }
    },
  };
};
