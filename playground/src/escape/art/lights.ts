import { Color, MathUtils, Mesh, MeshBasicMaterial, SphereGeometry } from 'three';
import { model, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { addSky } from '../../stage/sky.js';
import { ROOM } from '../layout.js';
import { animate, put, type Room } from '../room.js';

/** With the power off there is still enough to find the lever by. */
const GLOOM = new Color('#4a52a0');
const [BULB_OFF, BULB_ON] = [new Color(palette.ink), new Color('#fff6c8')];
const LAMP_HEIGHT = 2.45;

/** Daylight and two lamps, which fade up once `lit` holds. */
export function addLights(room: Room, lit: () => boolean): void {
  const lights = addSky(room.stage).map((light) => ({ light, color: light.color.clone(), full: light.intensity }));
  const glow = new MeshBasicMaterial();
  const cord = ROOM.height - LAMP_HEIGHT;
  for (const x of [-1.7, 0.8]) {
    const lamp = model([
      rod(0.008, cord, palette.ink, { at: [0, cord / 2, 0], sides: 4 }),
      rod(0.2, 0.14, palette.teal, { at: [0, 0.07, 0], top: 0.04 }),
    ]);
    put(room.root, lamp, [x, LAMP_HEIGHT, -0.3]).add(new Mesh(new SphereGeometry(0.07, 10, 8), glow));
  }
  animate(room, lit, 0.6, (share) => {
    glow.color.lerpColors(BULB_OFF, BULB_ON, share);
    for (const { light, color, full } of lights) {
      light.color.lerpColors(GLOOM, color, share);
      light.intensity = full * MathUtils.lerp(0.7, 1, share);
    }
  });
}
