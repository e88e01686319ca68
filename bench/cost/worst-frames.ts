import { median } from '../../src/math/statistics.js';
import { createScene, type Engine } from '../../test/support/worlds.js';
import { scenes, type WorstFrameScene } from './worst-frame-scenes.js';

/** In milliseconds of processor time. */
interface Times {
  median: number;
  worst: number;
  /** The engine's worst step by itself. */
  bare: number;
}

export interface WorstFrameRow {
  scene: string;
  order: number;
  engine: string;
  target?: number;
  usual: Times;
  /** Measured on one engine only, since it takes long. */
  tenfold?: Times;
}

const STEP = 1 / 90;
const LAPS = 6;
const TENFOLD_LAPS = 2;

/** Processor time includes the compiler's threads, and elapsed time includes other programs, so this is the lesser. */
function timeOf(work: () => void): number {
  const before = process.cpuUsage();
  const start = performance.now();
  work();
  const elapsed = performance.now() - start;
  const { user, system } = process.cpuUsage(before);
  return Math.min(elapsed, (user + system) / 1000);
}

/** Plays the scene once, with its bodies `added` to the interaction or not, and times each frame and each step. */
function play(engine: Engine, { build, frames, gravity }: WorstFrameScene, size: number, added: boolean) {
  const scene = createScene(engine, { gravity });
  const { world, interaction, frame } = scene;
  const moveHand = build(scene, added ? scene.addGrabbable : world.add, size);
  const lap = { frames: [] as number[], steps: [] as number[], usesHand: !!moveHand };
  for (let i = 0; i < frames; i++) {
    moveHand?.(i);
    frame.time += STEP;
    const own = timeOf(() => {
      if (!added) return;
      interaction.update(frame);
      interaction.beforeStep(STEP);
    });
    lap.steps.push(timeOf(world.step));
    lap.frames.push(own + lap.steps[i]);
  }
  interaction.dispose();
  world.dispose();
  return lap;
}

/** Every lap does the same work, so a frame's least time is its cost without the compiler, the collector or other programs. */
const leastOf = (laps: number[][]): number[] => laps[0].map((_, i) => Math.min(...laps.map((lap) => lap[i])));

function measure(engine: Engine, scene: WorstFrameScene, size: number, laps: number): Times {
  const frames: number[][] = [];
  const steps: number[][] = [];
  for (let i = 0; i < laps; i++) {
    const lap = play(engine, scene, size, true);
    frames.push(lap.frames);
    // handfeel may make the engine's own step dearer, so that is timed without it wherever no hand is needed.
    steps.push((lap.usesHand ? lap : play(engine, scene, size, false)).steps);
  }
  const least = leastOf(frames);
  return { median: median(least), worst: Math.max(...least), bare: Math.max(...leastOf(steps)) };
}

const [name] = process.argv.slice(2);
const engine =
  name === 'havok'
    ? (await import('../../test/support/havok.js')).havok
    : (await import('../../test/support/rapier.js'))[name as 'rapier' | 'oldRapier'];
const rows = scenes.map(
  (scene, order): WorstFrameRow => ({
    scene: scene.name,
    order,
    engine: engine.name.split(',')[0],
    target: scene.target,
    usual: measure(engine, scene, 1, LAPS),
    tenfold: name === 'rapier' ? measure(engine, scene, 10, TENFOLD_LAPS) : undefined,
  }),
);
console.log(JSON.stringify(rows));
