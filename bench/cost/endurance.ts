import type { InputFrame } from 'handfeel';
import { createCourt } from '../../test/simulation/court.js';
import { createJuggler } from '../../test/simulation/juggler.js';
import { type Memory, measureMemory } from './memory.js';

export interface EnduranceRow extends Memory {
  /** Of simulated play. The counts are from the start. */
  minutes: number;
  throws: number;
  catches: number;
  respawns: number;
  /** Rigid bodies in the world. */
  bodies: number;
}

const MINUTES_A_ROW = 10;
const JUGGLING_SECONDS = 20;

/**
 * Plays on Rapier at 90 Hz in one interaction. In each minute a player juggles three new balls, then breaks off and
 * lets them fall and come back, and they are removed.
 */
function measureEndurance(minutes: number): EnduranceRow[] {
  const court = createCourt({ respawn: true });
  const counts = { throws: 0, catches: 0, respawns: 0 };
  court.interaction.on('release', ({ kind }) => {
    if (kind === 'throw') counts.throws++;
  });
  court.interaction.on('grab', ({ kind }) => {
    if (kind === 'catch') counts.catches++;
  });
  court.interaction.on('respawn', () => counts.respawns++);

  const rows: EnduranceRow[] = [];
  for (let minute = 1; minute <= minutes; minute++) {
    const juggler = createJuggler(court, { seed: minute, noise: 0.001 });
    const play = (frame: InputFrame) => court.play({ ...frame, time: frame.time + 60.01 * minute });
    juggler.run(JUGGLING_SECONDS, play);
    juggler.left.stop().open();
    juggler.right.stop();
    juggler.run(60 - JUGGLING_SECONDS, play);
    court.clear();
    if (minute % MINUTES_A_ROW !== 0 && minute !== minutes) continue;
    rows.push({ minutes: minute, ...counts, bodies: court.world.bodies.len(), ...measureMemory() });
  }
  court.dispose();
  return rows;
}

console.log(JSON.stringify(measureEndurance(60)));
