import { contenders } from './contenders.js';
import { measureGarbage, measureTime, warmMedian } from './measure.js';
import { BUSY_LAP, type Lap, layOutBalls, RATE, STEADY_LAP } from './workout.js';

export interface FrameCost {
  /** With hovers, grabs and releases. */
  microseconds: number;
  /** With none. */
  bytes: number;
}

// V8 allocates numbers until it has compiled the code that handles them, which takes about a minute of play.
const WARMING_FRAMES = 2 ** 15;

async function measure(name: keyof typeof contenders, count: number, warming: number): Promise<FrameCost> {
  const { play, counts } = await contenders[name](layOutBalls(count));
  let frames = 0;
  function playLap(lap: Lap): void {
    for (let i = 0; i < lap.length; i++) play(frames++ / RATE, lap[i][0], lap[i][1]);
  }
  while (frames < warming) playLap(BUSY_LAP);
  const microseconds = measureTime(() => playLap(BUSY_LAP)) / BUSY_LAP.length;
  if (counts.grabs < (2 * frames) / BUSY_LAP.length) throw new Error(`${name} missed grabs: its cost means nothing.`);
  const bytes = warmMedian(() => measureGarbage(() => playLap(STEADY_LAP)), 0.2) / STEADY_LAP.length;
  return { microseconds, bytes };
}

const [name, ...counts] = process.argv.slice(2);
const costs: FrameCost[] = [];
for (const count of counts.map(Number)) {
  costs.push(await measure(name as keyof typeof contenders, count, costs.length ? 0 : WARMING_FRAMES));
}
console.log(JSON.stringify(costs));
