import { Vector3 } from 'three';
import { describe, expect, it } from 'vitest';
import { createRandom } from '../../playground/src/common/random.js';
import { BOW, TARGET } from '../../playground/src/escape/layout.js';
import { aimPoint, fly, speedOf, swingOf } from '../../playground/src/escape/rules/archery.js';
import {
  createPuzzle,
  DWELL,
  KEYPAD_MEMORY,
  PATIENCE,
  type Puzzle,
  STEPS,
} from '../../playground/src/escape/rules/puzzle.js';
import { createSecrets, WARES } from '../../playground/src/escape/rules/secrets.js';
import { goalOf } from '../../playground/src/escape/ui/words.js';

/** Does what the current step asks. */
function solveStep(puzzle: Puzzle): void {
  const { step, secrets, typed, dialled } = puzzle.state;
  if (step === 'keypad') {
    const filler = typed.length % 3 === 0 ? '' : '0'.repeat(3 - typed.length);
    for (const digit of filler + secrets.code) puzzle.type(Number(digit));
  } else if (step === 'dial') for (const number of secrets.combination.slice(dialled)) puzzle.dial(number, DWELL);
  else if (step !== 'free') puzzle.solve(step);
}

function puzzleAt(step: (typeof STEPS)[number]): Puzzle {
  const puzzle = createPuzzle();
  while (puzzle.state.step !== step) solveStep(puzzle);
  return puzzle;
}

describe('the escape room', () => {
  it('has a shelf that gives the combination, and other secrets in other games', () => {
    const games = Array.from({ length: 50 }, (_, seed) => createSecrets(seed));
    for (const { code, combination, shelf } of games) {
      expect(code).toMatch(/^[1-9]{3}$/);
      expect(WARES.map((ware) => shelf.filter((item) => item === ware).length)).toEqual(combination);
      expect(new Set(combination).size).toBe(3);
    }
    expect(new Set(games.map(({ code }) => code)).size).toBeGreaterThan(40);
  });

  it('has a dead keypad without power, and takes the right code after a wrong one or a stray key, read or not', () => {
    const puzzle = createPuzzle();
    const type = (digits: string) => [...digits].map((digit) => puzzle.type(Number(digit)));
    const { code } = puzzle.state.secrets;
    let refusals = 0;
    puzzle.on('wrongCode', () => refusals++);
    type(code);
    expect(puzzle.state).toMatchObject({ step: 'lever', typed: '' });
    puzzle.solve('lever');
    type('111');
    expect([puzzle.state.step, refusals]).toEqual(['model', 1]);
    type('9');
    puzzle.pass(KEYPAD_MEMORY + 1);
    type(code);
    expect([puzzle.state.step, refusals]).toEqual(['dial', 1]);
  });

  it('counts a number that the dial rests on, and none that it passes or that is out of turn', () => {
    const puzzle = puzzleAt('dial');
    const [first, second] = puzzle.state.secrets.combination;
    for (let i = 0; i < 80; i++) puzzle.dial(i % 8, DWELL / 2);
    puzzle.dial(second, 5);
    expect(puzzle.state.dialled).toBe(0);
    puzzle.dial(first, DWELL);
    expect(puzzle.state.dialled).toBe(1);
  });

  it('tells a stuck player how, then the answer, and starts afresh at the next step', () => {
    const puzzle = puzzleAt('keypad');
    const line = () => goalOf(puzzle.state, 'controller')?.[1];
    puzzle.pass(PATIENCE - 1);
    expect(puzzle.state.hint).toBe(0);
    puzzle.pass(1);
    expect(line()).toContain('Poke');
    for (let i = 0; i < 3; i++) puzzle.pass(PATIENCE);
    expect(line()).toContain(puzzle.state.secrets.code);
    solveStep(puzzle);
    expect(puzzle.state).toMatchObject({ hint: 0, hintsGiven: 2 });
  });

  it('can be finished after any moves at all', () => {
    for (let seed = 0; seed < 200; seed++) {
      const random = createRandom(seed);
      const upTo = (count: number) => Math.floor(random() * count);
      const puzzle = createPuzzle();
      puzzle.restart(seed);
      const moves = [
        () => puzzle.type(1 + upTo(9)),
        () => puzzle.dial(upTo(8), random()),
        () => puzzle.solve((['lever', 'model', 'drawer', 'holster', 'lock', 'door', 'bow'] as const)[upTo(7)]),
        () => puzzle.pass(20 * random()),
        () => random() < 0.1 && solveStep(puzzle),
      ];
      for (let i = 0; i < seed; i++) moves[upTo(moves.length)]();
      for (const _ of STEPS) solveStep(puzzle);
      expect(puzzle.state.step).toBe('free');
    }
  });

  it.each([20, 90])('lets a shot from the stand miss at first, and not after three misses, at %i Hz', (rate) => {
    function hits(aside: number, draw: number): boolean {
      const position = new Vector3(...BOW);
      const velocity = aimPoint(position, new Vector3(...TARGET))
        .sub(position)
        .setLength(speedOf(draw));
      const target = new Vector3(...TARGET).add({ x: aside, y: 0, z: 0 });
      return Array.from({ length: rate }).some(() => fly({ position, velocity }, 1 / rate, target));
    }
    expect([hits(0, 1), hits(swingOf(0), 1), hits(0, 0.05)]).toEqual([true, false, false]);
    expect([hits(swingOf(3), 1), hits(-swingOf(3), 0.6)]).toEqual([true, true]);
  });
});
