import { Group, MathUtils, TorusGeometry, Vector3 } from 'three';
import { part, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { wobble } from '../../stage/wobble.js';
import type { HireFirefighter } from '../art/firefighter.js';
import type { Kit } from '../art/kit.js';
import { Piece } from '../art/puppets.js';
import { NET } from '../layout.js';
import type { Place } from './haven.js';

const RADIUS = 0.62;
/** How far the bearers will scurry for a throw that is off, in metres. */
const SCURRY = 0.7;
/** A throw that is farther off than this is not meant for them. */
const NOTICED = 1.9;

/** The firefighters' net. Its bearers run to meet a near miss. */
export function createNet(kit: Kit, hire: HireFirefighter): Place {
  const { cream, coral, steel } = palette;
  const root = new Group();
  kit.root.add(root);
  const rings = [1, 0.72, 0.48, 0.24].map((share, i) =>
    rod(RADIUS * share, 0.02 + i * 0.008, i % 2 ? coral : cream, { sides: 16 }),
  );
  const hoop = part(new TorusGeometry(RADIUS, 0.04, 5, 16), steel, { turn: [Math.PI / 2, 0, 0] });
  const sheet = new Piece(kit.mould([...rings, hoop], 1), root);
  sheet.rotation.x = 0.22;
  kit.shadow(root, RADIUS);
  const bearers = [-1, 1].map((side) => {
    const bearer = hire(root);
    bearer.body.position.set(side * 0.8, 0, -0.38);
    bearer.body.rotation.y = -side * 1.05;
    kit.shadow(bearer.body, 0.33);
    return bearer;
  });
  const goal = new Vector3();
  let sinceLanding = 9;
  let stride = 0;

  const net: Place = {
    name: 'net',
    position: NET.clone(),
    velocity: new Vector3(),
    reach: { x: RADIUS + 0.15, z: RADIUS + 0.15 },
    open: true,
    bounce() {
      sinceLanding = 0;
    },
    reset() {
      sinceLanding = 9;
      net.position.copy(NET);
    },
    update({ watched, landings, mood }, seconds) {
      sinceLanding += seconds;
      const landing = landings.find((each) => each.distanceTo(NET) < NOTICED);
      goal
        .subVectors(landing ?? NET, NET)
        .clampLength(0, SCURRY)
        .add(NET);
      const hurry = Math.min(goal.distanceTo(net.position) * 4, 1);
      // They stand still for a moment under a landing.
      if (sinceLanding > 0.6 || landing) net.position.lerp(goal, 1 - Math.exp(-5 * seconds));
      stride += seconds * MathUtils.lerp(4, 20, hurry);
      root.position.copy(net.position).setY(0);
      sheet.position.y = NET.y - wobble(sinceLanding) * 0.22 + Math.sin(stride) * 0.012;
      for (let i = 0; i < 2; i++) {
        const { body } = bearers[i];
        body.position.y = Math.abs(Math.sin(stride + i * 1.5)) * (0.02 + hurry * 0.08);
        body.scale.y = 1 - wobble(sinceLanding) * 0.12;
        bearers[i].act(mood, watched, seconds);
      }
    },
  };
  return net;
}
