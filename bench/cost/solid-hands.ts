import { modelOf, type Vec3 } from 'handfeel';
import { createSolidScene, TABLE_TOP, table } from '../../test/physics/solid-support.js';
import { havok } from '../../test/support/havok.js';
import { rapier } from '../../test/support/rapier.js';
import { box, type Engine } from '../../test/support/worlds.js';
import { measureGarbage, warmMedian } from './measure.js';

/** The cost of a frame with one drawn hand, in which the engine's own step is not counted. */
export interface SolidHandCost {
  engine: string;
  place: string;
  /** Microseconds with `solidHands` off, with it on, and with it off and a box in the hand. */
  soft: number;
  solid: number;
  holding: number;
  /** Bytes of garbage. */
  solidBytes: number;
  holdingBytes: number;
}

const FRAMES = 90;
const WARM_UP_RUNS = 10;
const CIRCLE_RADIUS = 0.1;
// The grip's height over the table, and its speed along it in m/s.
const PLACES: Record<string, [height: number, speed: number]> = {
  'In free air': [0.6, 0.5],
  '10 cm over a table': [0.1, 0.5],
  'Resting on a table': [-0.02, 0],
  'Sliding on a table': [-0.02, 0.5],
};

function measure(engine: Engine, [height, speed]: [number, number], kind: 'soft' | 'solid' | 'holding') {
  const scene = createSolidScene(engine, { settings: { solidHands: kind === 'solid' } });
  const { world, input } = scene;
  world.add(table());
  if (kind === 'holding') scene.hold({ shape: box(0.08) });
  const place: Vec3 = [0, TABLE_TOP + height, 0];
  scene.go(place, 0.5);
  const model = modelOf(scene.handle);
  const joints: number[] = [];
  const { step } = world;
  let stepping = 0;
  world.step = () => {
    const start = performance.now();
    step();
    stepping += performance.now() - start;
  };
  function playFrame(): void {
    const angle = scene.frame.time * (speed / CIRCLE_RADIUS);
    input.position[0] = CIRCLE_RADIUS * Math.cos(angle);
    input.position[2] = CIRCLE_RADIUS * Math.sin(angle);
    scene.tick();
    model.getJoints(joints);
  }
  const playAll = () => {
    for (let i = 0; i < FRAMES; i++) playFrame();
  };
  for (let i = 0; i < WARM_UP_RUNS; i++) playAll();
  const microseconds = warmMedian(() => {
    stepping = 0;
    const start = performance.now();
    playFrame();
    return 1000 * (performance.now() - start - stepping);
  }, 0.3);
  const bytes = measureGarbage(playAll) / FRAMES;
  world.dispose();
  return { microseconds, bytes };
}

const rows = [rapier, havok].flatMap((engine) =>
  Object.entries(PLACES).map(([place, motion]): SolidHandCost => {
    const [soft, solid, holding] = (['soft', 'solid', 'holding'] as const).map((kind) => measure(engine, motion, kind));
    return {
      engine: engine.name,
      place,
      soft: soft.microseconds,
      solid: solid.microseconds,
      holding: holding.microseconds,
      solidBytes: solid.bytes,
      holdingBytes: holding.bytes,
    };
  }),
);

console.log(JSON.stringify(rows));
