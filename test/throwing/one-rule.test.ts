import fc from 'fast-check';
import { createInteraction, createThrowTracker } from 'handfeel';
import { simulateThrow } from 'handfeel/testing';
import { expect, it } from 'vitest';

/** The throws that a tracker and an interaction each make of the same frames. */
function throwsOf(frames, settings = {}) {
  const interaction = createInteraction({ settings });
  interaction.add({ shape: { type: 'sphere', radius: 3 } });
  return [createThrowTracker({ settings }), interaction].map((thrower) => {
    const throws = [];
    thrower.on('release', ({ kind, time, velocity }) => throws.push({ kind, time, velocity }));
    for (const frame of frames) thrower.update(frame);
    return throws;
  });
}

it('gives a tracker and an interaction the same throw, whichever buttons close and whenever', () => {
  const lag = fc.integer({ min: -3, max: 3 });
  fc.assert(
    fc.property(
      fc.nat(99),
      lag,
      lag,
      fc.constantFrom('either', 'trigger', 'squeeze'),
      (seed, closes, opens, grabWith) => {
        const { frames } = simulateThrow({ seed, speed: 6 });
        const triggerAt = (i) => frames[Math.min(frames.length - 1, Math.max(0, i))].right.trigger;
        const both = frames.map((frame, i) => ({
          ...frame,
          right: { ...frame.right, squeeze: triggerAt(i - (i < frames.length / 3 ? closes : opens)) },
        }));
        const [byTracker, byInteraction] = throwsOf(both, { grabWith });
        expect(byTracker).toHaveLength(1);
        expect(byInteraction).toEqual(byTracker);
      },
    ),
    { seed: 1, numRuns: 20, examples: [[4, 0, 2, 'either']] },
  );
});

it('is unchanged by frames that arrive two or three times', () => {
  fc.assert(
    fc.property(fc.nat(99), fc.integer({ min: 1, max: 7 }), fc.constantFrom(2, 3), (seed, every, times) => {
      const { frames } = simulateThrow({ seed, speed: 6 });
      const repeated = frames.flatMap((frame, i) => Array(i % every ? 1 : times).fill(structuredClone(frame)));
      const expected = throwsOf(frames);
      expect(expected[0]).toHaveLength(1);
      expect(throwsOf(repeated)).toEqual(expected);
    }),
    { seed: 1, numRuns: 12 },
  );
});
