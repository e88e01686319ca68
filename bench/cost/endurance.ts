import { createCourt } from '../../test/simulation/court.js';
import { createJuggler } from '../../test/simulation/juggler.js';
import { type Memory, measureMemory } from './memory.js';

export interface EnduranceRow extends Memory {
  /** Of simulated play. The counts are from the start. */
  minutes: number;
  throws: number;
  catches: number;
  /** Rigid bodies in the world. */
  bodies: number;
}

const MINUTES_A_ROW = 10;

/** Juggles on Rapier at 90 Hz in one interaction. Each minute the balls are removed in mid-play and new ones added. */
export function measureEndurance(minutes = 60): EnduranceRow[] {
  const court = createCourt();
  const counts = { throws: 0, catches: 0 };
  court.interaction.on('release', ({ kind }) => {
    if (kind === 'throw') counts.throws++;
  });
  court.interaction.on('grab', ({ kind }) => {
    if (kind === 'catch') counts.catches++;
  });

  const rows: EnduranceRow[] = [];
  for (let minute = 1; minute <= minutes; minute++) {
    createJuggler(court, { seed: minute, noise: 0.001 }).run(60, (frame) => {
      frame.time += 60.01 * minute;
      court.play(frame);
    });
    court.clear();
    if (minute % MINUTES_A_ROW !== 0 && minute !== minutes) continue;
    rows.push({ minutes: minute, ...counts, bodies: court.world.bodies.len(), ...measureMemory() });
  }
  court.dispose();
  return rows;
}
