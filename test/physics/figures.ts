import { hasRecordings } from '../support/recordings.js';
import { box, type Engine, type SceneOptions } from '../support/worlds.js';
import { engines, loops, turn, wall } from './support.js';
import { fireAtPanel, leverStick, pushCube, sweep, swingStick } from './trials.js';

// Prints the table in docs/physics.md: npx tsx test/physics/figures.ts

const SOLIDS = [{}, { mesh: true }, { type: 'kinematic' }] as const;
const TILT = turn([0.6, 0.8, 0], 0.6);

const total = (values: number[]) => values.reduce((sum, value) => sum + value, 0);
const millimetres = (values: number[]) => `${(1000 * Math.max(0, ...values)).toFixed(1)} mm`;

function measure(engine: Engine): Record<string, string> {
  const press = (loop: SceneOptions) =>
    SOLIDS.flatMap((solid) =>
      [0.05, 2].flatMap((mass) => [
        ...[0.8, 5].map((speed) =>
          pushCube(engine, loop, speed, { ...wall(-0.3), ...solid }, mass, mass < 1 ? 0.6 : 0),
        ),
        ...[0.1, 1].map((seconds) => leverStick(engine, loop, seconds, { ...wall(-0.3), ...solid }, mass)),
      ]),
    );
  const presses = loops.flatMap(press);
  const sweeps = loops.flatMap((loop) => [0.05, 0.2, 2].map((mass) => sweep(engine, loop, mass)));
  const fire = (shot: Parameters<typeof fireAtPanel>[4]) => {
    const panels = [...SOLIDS, { type: 'dynamic' } as const];
    const counts = panels.flatMap((panel) =>
      loops.slice(0, 2).map((loop) => fireAtPanel(engine, loop, panel, 20, shot)),
    );
    return `${total(counts)} of ${20 * counts.length}`;
  };
  const swings = hasRecordings ? swingStick(engine, loops[1], 0.5).kinds : [];
  return {
    'Pushes and levers that end in exactly one `break`': `${presses.filter(({ kinds }) => kinds.join() === 'break').length} of ${presses.length}`,
    'Deepest that the body goes into the wall': millimetres(presses.map(({ body }) => body)),
    'Deepest that it is drawn': millimetres(presses.map(({ drawn }) => drawn)),
    'Fastest that it moves after the break': `${Math.max(...presses.map(({ after }) => after)).toFixed(2)} m/s`,
    'Farthest drawn from the hand at 10 m/s': millimetres(sweeps.map(({ drawn }) => drawn)),
    'Most that the body trails at 10 m/s': `${Math.max(...sweeps.map(({ trail }) => trail)).toFixed(2)} steps`,
    'Real swings that break the grip': `${swings.filter((kind) => kind === 'break').length} of ${swings.length}`,
    'Balls through a panel': fire({}),
    'Cubes through a panel': fire({ shape: box(0.06), orientation: TILT }),
    'Rods through a panel': fire({ shape: box(0.02, 0.4, 0.02), orientation: turn([1, 0, 0], 0.6) }),
  };
}

const shown = engines.slice(0, 3);
const columns = shown.map(measure);
console.log(`| | ${shown.map(({ name }) => name).join(' | ')} |\n|---|---|---|---|`);
for (const row of Object.keys(columns[0]))
  console.log(`| ${row} | ${columns.map((column) => column[row]).join(' | ')} |`);
