import { expect, onTestFinished, test } from 'vitest';
import { createCourt, positionOf } from './court.js';
import { createJuggler } from './juggler.js';

test.each([
  { seed: 1, rate: 90 },
  { seed: 2, rate: 90 },
  { seed: 3, rate: 72 },
  { seed: 4, rate: 120 },
  { seed: 5, rate: 60 },
  { seed: 6, rate: 90, source: 'hand' as const },
])('a player with 1 mm of tracking noise juggles three balls for a minute %j', (options) => {
  const court = createCourt();
  onTestFinished(court.dispose);
  const juggler = createJuggler(court, { ...options, noise: 0.001 });
  const releases: { kind: string; hand: string; ball: number }[] = [];
  court.interaction.on('release', ({ kind, hand, object }) =>
    releases.push({ kind, hand, ball: court.balls.indexOf(object) }),
  );

  let lowest = Number.POSITIVE_INFINITY;
  juggler.run(62, (frame) => {
    court.play(frame);
    lowest = Math.min(lowest, ...court.balls.map((ball) => positionOf(ball)[1]));
  });

  // A cascade: the hands take turns, and so do the balls.
  const cascade = releases.map((_, beat) => ({ kind: 'throw', hand: beat % 2 ? 'left' : 'right', ball: beat % 3 }));
  expect(releases).toEqual(cascade);
  expect(releases.length).toBeGreaterThan(135);
  expect(lowest).toBeGreaterThan(0.6);
});
