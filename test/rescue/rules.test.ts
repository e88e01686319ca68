import fc from 'fast-check';
import type { Vec3 } from 'handfeel';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../playground/src/common/random.js';
import { arrivalPoint, flightPoint } from '../../playground/src/rescue/rules/flight.js';
import { createGame, type Faller, type GameEvent, MOST_FALLERS } from '../../playground/src/rescue/rules/game.js';
import { aimCone, KINDS, LEAST_GAP, planWave, pointerPace } from '../../playground/src/rescue/rules/waves.js';
import { distance } from '../support/distance.js';

function begin(options: { seed?: number; tutorial?: boolean } = {}) {
  const events: GameEvent[] = [];
  const game = createGame((event) => events.push(event));
  game.start({ seed: 1, ...options });
  const next = (): Faller => {
    for (let i = 0; i < 1000 && game.state.fallers.length === 0; i++) game.update(0.1);
    return game.state.fallers[0];
  };
  return { game, state: game.state, events, next };
}

describe('scoring', () => {
  it('pays once each for the catch, the kiss and the rescue', () => {
    const { game, state, next } = begin();
    const faller = next();
    game.kiss(faller);
    expect(state.score).toBe(0);
    for (const act of [game.catch, game.catch, game.kiss, game.kiss]) act(faller);
    expect(state.score).toBe(60);
    game.rescue(faller, 'net');
    game.rescue(faller, 'net');
    game.miss(faller);
    expect(state).toMatchObject({ score: 160, lives: 3, rescued: 1 });
  });

  it('pays more for the cart, and most for the truck', () => {
    const scores = (['net', 'cart', 'truck'] as const).map((haven) => {
      const { game, state, next } = begin();
      game.rescue(next(), haven);
      return state.score;
    });
    expect(scores).toEqual([100, 150, 300]);
  });

  it('raises the multiplier every third rescue up to five, until a miss', () => {
    const { game, state, next } = begin();
    const paid = Array.from({ length: 16 }, () => {
      const before = state.score;
      game.rescue(next(), 'net');
      return (state.score - before) / 100;
    });
    expect(paid).toEqual([1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 5, 5]);
    game.miss(next());
    expect(state).toMatchObject({ combo: 0, multiplier: 1 });
  });
});

describe('lives', () => {
  it('ends on the third miss, and starts afresh', () => {
    const { game, state, events, next } = begin();
    game.rescue(next(), 'cart');
    for (let i = 0; i < 3; i++) game.miss(next());
    expect(state).toMatchObject({ phase: 'over', lives: 0, score: 150 });
    expect(events.at(-1)).toEqual({ type: 'over' });
    game.start({ seed: 2 });
    expect(state).toMatchObject({ phase: 'playing', lives: 3, score: 0, wave: 1, fallers: [] });
  });

  it('gives a life back for a wave without a miss', () => {
    const { game, state, next } = begin();
    game.miss(next());
    for (let faller = next(); state.wave < 3; faller = next()) {
      expect(state.lives).toBe(2);
      game.rescue(faller, 'net');
    }
    expect(state.lives).toBe(3);
  });
});

describe('the tutorial', () => {
  it('forgives misses and lasts ten seconds', () => {
    const { game, state } = begin({ tutorial: true });
    let seconds = 0;
    for (; state.wave === 0; seconds += 0.25) {
      if (state.fallers[0]) game.miss(state.fallers[0]);
      game.update(0.25);
    }
    expect([seconds, state.lives]).toEqual([10, 3]);
  });

  it('waits for a baby in the hand, and ends with its rescue', () => {
    const { game, state, next } = begin({ tutorial: true });
    const baby = next();
    game.catch(baby);
    game.update(60);
    expect(state.wave).toBe(0);
    game.rescue(baby, 'net');
    game.update(0.1);
    expect(state.wave).toBe(1);
  });
});

it('lets nothing happen while paused', () => {
  const { game, state, next } = begin();
  const faller = next();
  game.setPaused(true);
  const before = structuredClone(state);
  game.update(100);
  game.catch(faller);
  game.miss(faller);
  expect(state).toEqual(before);
  game.setPaused(false);
  game.catch(faller);
  expect(state.score).toBe(10);
});

describe('waves', () => {
  it('get faster and bring more at once, of more sizes and weights', () => {
    const [first, later] = [1, 8].map((wave) => planWave(wave, createRandom(3)));
    const together = (jumps: typeof first): number => jumps.filter((jump) => jump.appears === 0).length;
    const masses = (jumps: typeof first): number => new Set(jumps.map((jump) => KINDS[jump.kind].mass)).size;
    expect(later.length).toBeGreaterThan(first.length);
    expect(later[0].flight).toBeLessThan(first[0].flight);
    expect(together(later)).toBeGreaterThan(together(first));
    expect(masses(later)).toBeGreaterThan(masses(first));
  });

  it('start at one pace for everyone, then hurry a pointer and help a throw less', () => {
    expect(pointerPace(1)).toBe(1);
    expect(pointerPace(12)).toBeGreaterThan(1.5);
    expect(aimCone(12)).toBeLessThan(0.6 * aimCone(1));
  });

  it('repeat for a seed and differ between seeds', () => {
    expect(planWave(5, createRandom(7))).toEqual(planWave(5, createRandom(7)));
    expect(planWave(5, createRandom(7))).not.toEqual(planWave(5, createRandom(8)));
  });
});

it('brings every faller within reach of a seated or standing player, slowly enough to catch', () => {
  const between = (min: number, max: number) => fc.double({ min, max, noNaN: true });
  fc.assert(
    fc.property(between(0.8, 2.1), between(-1, 1), between(-1, 1), between(2.1, 9), (eyes, x, lane, seconds) => {
      const head: Vec3 = [x, eyes, 0.3];
      const flight = { from: [1.5, 5.4, -7] as Vec3, to: arrivalPoint(head, lane, false), seconds, tumbles: true };
      const at = (time: number): Vec3 => flightPoint([0, 0, 0], flight, time);
      expect(at(0)).toEqual(flight.from);
      expect(distance(at(seconds), [x, eyes - 0.2, 0.3])).toBeLessThan(0.55);
      expect(at(seconds)[1]).toBeLessThan(eyes);
      expect(distance(at(seconds - 0.05), at(seconds + 0.05)) / 0.1).toBeLessThan(3);
    }),
    { seed: 1 },
  );
});

it('keeps its books straight and its arrivals apart, whatever happens', () => {
  const act = fc.constantFrom('wait', 'wait', 'wait', 'catch', 'kiss', 'rescue', 'rescue', 'rescue', 'miss', 'pause');
  const step = fc.record({ act, pick: fc.nat(7), seconds: fc.double({ min: -1, max: 5 }) });
  fc.assert(
    fc.property(fc.nat(), fc.array(step, { minLength: 300, maxLength: 900 }), (seed, steps) => {
      let now = 0;
      let points = 0;
      let arrivals: number[] = [];
      const game = createGame((event) => {
        if (event.type === 'wave') arrivals = [];
        if (event.type === 'appear') arrivals.push(now + event.faller.flight);
        if ('points' in event) points += event.points;
      });
      const { state } = game;
      game.start({ seed });
      for (const { act, pick, seconds } of steps) {
        const faller = state.fallers[pick % state.fallers.length];
        if (act === 'wait') {
          if (seconds > 0 && !state.paused) now += seconds;
          game.update(seconds);
        } else if (act === 'pause') game.setPaused(pick === 0);
        else if (act === 'rescue') game.rescue(faller, 'net');
        else if (act !== 'miss' || pick < 2) game[act](faller);
        expect(state.score).toBe(points);
        expect([0, 1, 2, 3]).toContain(state.lives);
        expect(state.phase === 'over').toBe(state.lives === 0);
        expect(state.fallers.length).toBeLessThanOrEqual(MOST_FALLERS);
        expect(arrivals.every((time, i) => i === 0 || time - arrivals[i - 1] >= LEAST_GAP)).toBe(true);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
