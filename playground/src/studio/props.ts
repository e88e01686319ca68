import { SIDES } from '../common/sides.js';
import { solid } from '../stage/bodies.js';
import { addFurniture, rim, table } from '../stage/furniture.js';
import { box, rod } from '../stage/model.js';
import { addObject, type Design, gripAt } from '../stage/objects.js';
import { palette } from '../stage/palette.js';
import type { Stage } from '../stage/scene.js';
import { stripedBall } from '../stage/toys.js';
import { choice } from './fields.js';

const TOP = 1.02;
/** The rim keeps what is dropped on the table, so the table counts as the floor that things return from. */
const RETURNING = { floorHeight: TOP, respawnDelay: 3 };
const NOTHING = 'Nothing';
const CHOICES = [NOTHING, 'Bottle', 'Ball', 'Box'];

const bottle = (): Design => ({
  name: 'Bottle',
  mass: 0.3,
  roll: 2,
  parts: [
    rod(0.03, 0.14, palette.leaf, { sides: 24 }),
    rod(0.03, 0.03, palette.leaf, { at: [0, 0.085, 0], top: 0.012, sides: 24 }),
    rod(0.012, 0.03, palette.leaf, { at: [0, 0.115, 0], sides: 16 }),
    rod(0.013, 0.012, palette.sun, { at: [0, 0.134, 0], sides: 16 }),
  ],
  colliders: [solid.rod(0.03, 0.14), solid.rod(0.013, 0.07, { at: [0, 0.105, 0] })],
  gripPoints: [gripAt([0, 0, 0])],
});

const carton = (): Design => ({
  name: 'Box',
  mass: 0.1,
  parts: [box([0.04, 0.1, 0.06], palette.sun), box([0.0404, 0.016, 0.0604], palette.coral)],
  colliders: [solid.box([0.04, 0.1, 0.06])],
  gripPoints: [gripAt([0, 0, 0])],
});

const DESIGNS: [make: () => Design, height: number][] = [
  [() => stripedBall('Ball', palette.coral), 0.04],
  [carton, 0.05],
  [bottle, 0.07],
];

/** A table with a bottle, a ball and a box for each hand, and the row that puts them in the hands. */
export function addProps(stage: Stage): { row: HTMLElement; reset(): void } {
  const { hands } = stage;
  const blocks = [
    ...table([1, TOP, 0.62], palette.slate, palette.ink),
    ...rim([0.98, 0.02, 0.6], palette.steel, [0, TOP, 0]),
  ];
  addFurniture(stage, blocks, { at: [0, 0, -0.5] });
  const objects = SIDES.flatMap((side) =>
    DESIGNS.map(([make, height], n) => {
      const x = (side === 'left' ? -1 : 1) * (0.07 + 0.13 * n);
      return { side, ...addObject(stage, { ...make(), settings: RETURNING }, [x, TOP + height, -0.6]) };
    }),
  );

  function reset(): void {
    for (const object of objects) object.reset();
  }

  function show(): void {
    const held = objects.find(({ grabbable }) => grabbable.heldBy.length > 0);
    field.show(held?.mesh.name ?? NOTHING);
  }

  const give = stage.recordable('give', (index: number) => {
    const name = CHOICES[index];
    reset();
    const given = objects.filter(
      ({ mesh, side, grabbable }) => mesh.name === name && hands.player[side].grab(grabbable),
    );
    if (name !== NOTHING && given.length === 0) stage.notify('There is no tracked hand to hold it.');
  });
  const field = choice('Hold', CHOICES, (name) => {
    give(CHOICES.indexOf(name));
    show();
  });
  hands.on('grab', show);
  hands.on('release', show);
  return { row: field.row, reset };
}
