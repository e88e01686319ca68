import { Group, MathUtils, Vector3 } from 'three';
import { ball, box, type Part, rod } from '../../stage/model.js';
import { palette } from '../../stage/palette.js';
import { wobble } from '../../stage/wobble.js';
import { pair } from '../art/costumes.js';
import type { HireFirefighter } from '../art/firefighter.js';
import type { Kit } from '../art/kit.js';
import { Piece } from '../art/puppets.js';
import { ROAD_Z } from '../layout.js';
import { TRUCK_WAVE } from '../rules/game.js';
import type { Place } from './haven.js';

const { cream, ink, steel, sun, sky, rose, plum } = palette;
const RED = '#ee3f3f';
const GARAGE_X = -24;
/** It drives this far to either side of the house. */
const PATROL = 1.8;

const lorry = (): Part[] => [
  box([2.9, 0.5, 1.15], RED, { at: [0.5, 0.55, 0] }),
  box([2.92, 0.09, 1.17], cream, { at: [0.5, 0.6, 0] }),
  box([0.12, 0.6, 1.15], RED, { at: [0.92, 1.05, 0] }),
  box([0.45, 0.22, 1.05], RED, { at: [1.7, 0.9, 0] }),
  box([0.04, 0.4, 0.95], sky, { at: [1.56, 1.18, 0], turn: [0, 0, 0.25] }),
  box([0.14, 0.14, 1.25], steel, { at: [1.98, 0.36, 0] }),
  ...pair((side) => ball(0.1, sun, { at: [1.95, 0.72, side * 0.38] })),
];

const mattresses = (): Part[] =>
  [plum, sun, rose, sky, cream].map((color, i) =>
    box([1.7, 0.12, 1.1], color, { at: [0, 0.06 + i * 0.125, 0], turn: [0, Math.sin(i * 2.4) * 0.1, 0] }),
  );

const wheel = (): Part[] => [
  rod(0.29, 0.16, ink, { turn: [Math.PI / 2, 0, 0] }),
  rod(0.15, 0.19, steel, { sides: 5, turn: [Math.PI / 2, 0, 0] }),
];

/** The fire truck, piled with mattresses. It arrives in a later wave and never finds a place to park. */
export function createTruck(kit: Kit, hire: HireFirefighter): Place {
  const root = new Group();
  kit.root.add(root);
  new Piece(kit.mould(lorry(), 1), root);
  const bed = new Piece(kit.mould(mattresses(), 1), root, [-0.05, 0.8, 0]);
  const tyre = kit.mould(wheel(), 4);
  const wheels = [-0.4, 1.4].flatMap((x) => [-0.55, 0.55].map((z) => new Piece(tyre, root, [x, 0.29, z])));
  const beacon = new Piece(kit.puff, root, [0.92, 1.42, 0.45]);
  beacon.scale.setScalar(0.12);
  const driver = hire(root);
  driver.body.position.set(1.25, 0.42, 0.05);
  driver.body.rotation.y = 0.9;
  driver.body.scale.setScalar(0.9);
  const shade = kit.shadow(root, 0.8);
  shade.scale.x = 1.75;
  shade.position.x = 0.5;
  let sinceLanding = 9;
  let heading = 1;
  let time = 0;

  const truck: Place = {
    name: 'truck',
    position: new Vector3(GARAGE_X, 1.42, ROAD_Z),
    velocity: new Vector3(),
    reach: { x: 1.15, z: 0.8 },
    open: false,
    bounce() {
      sinceLanding = 0;
    },
    reset() {
      truck.position.x = GARAGE_X;
      truck.velocity.x = 0;
      truck.open = false;
    },
    update({ wave, watched, landings, mood }, seconds) {
      const { position, velocity } = truck;
      root.visible = wave >= TRUCK_WAVE;
      truck.open ||= position.x > -PATROL * 2;
      if (!root.visible) return;
      time += seconds;
      sinceLanding += seconds;
      if (Math.abs(position.x) > PATROL) heading = -Math.sign(position.x);
      const speed = truck.open ? Math.min(0.5 + wave * 0.08, 1.5) : 7;
      // It never turns round under a throw that has led it.
      const expecting = truck.open && landings.some(({ z }) => z < ROAD_Z + truck.reach.z);
      if (!expecting) velocity.x = MathUtils.damp(velocity.x, heading * speed, 3, seconds);
      position.x += velocity.x * seconds;
      root.position.set(position.x, Math.abs(Math.sin(time * 9)) * 0.015, position.z);
      bed.scale.y = 1 - wobble(sinceLanding) * 0.7;
      for (const each of wheels) each.rotation.z = -position.x / 0.29;
      beacon.tint.set(time % 0.8 < 0.4 ? 0x3f7bff : 0xd8ecff);
      driver.act(mood, watched, seconds);
    },
  };
  return truck;
}
