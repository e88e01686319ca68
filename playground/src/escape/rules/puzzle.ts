import { createEmitter } from 'handfeel';
import { createSecrets, type Secrets } from './secrets.js';

/** The way out, in order. */
export const STEPS = [
  'lever',
  'model',
  'keypad',
  'dial',
  'drawer',
  'holster',
  'lock',
  'door',
  'bow',
  'ladder',
  'free',
] as const;
export type Step = (typeof STEPS)[number];

/** Seconds without progress after which the next hint comes unasked. */
export const PATIENCE = 30;
/** Each step has a nudge, and then the answer. */
export const HINTS = 2;
/** Seconds for which the dial has to rest on a number, so that passing it does not count. */
export const DWELL = 0.7;
/** Seconds after which the keypad forgets, so that a key that was brushed does not spoil the code. */
export const KEYPAD_MEMORY = 4;

export interface PuzzleState {
  secrets: Secrets;
  step: Step;
  /** The digits on the keypad's screen. */
  typed: string;
  /** How many numbers of the combination have been found. */
  dialled: number;
  /** How many of this step's hints have been given, and how many in the whole game. */
  hint: number;
  hintsGiven: number;
  seconds: number;
}

export interface PuzzleEvents {
  restart: undefined;
  solved: Step;
  wrongCode: undefined;
  tumbler: undefined;
  hint: undefined;
}

const startOf = (seed: number): PuzzleState => ({
  secrets: createSecrets(seed),
  step: STEPS[0],
  typed: '',
  dialled: 0,
  hint: 0,
  hintsGiven: 0,
  seconds: 0,
});

/** The room's rules. Nothing that is solved is ever undone, so no order of moves can spoil a game. */
export function createPuzzle() {
  const events = createEmitter<PuzzleEvents>(['restart', 'solved', 'wrongCode', 'tumbler', 'hint']);
  const state = startOf(0);
  let stuck = 0;
  let dwelt = 0;
  let typedAt = 0;

  function advance(solved: Step): void {
    Object.assign(state, { step: STEPS[STEPS.indexOf(solved) + 1], hint: 0 });
    stuck = 0;
    events.emit('solved', solved);
  }

  function giveHint(): void {
    stuck = 0;
    if (state.hint === HINTS || state.step === 'free') return;
    state.hint++;
    state.hintsGiven++;
    events.emit('hint', undefined);
  }

  return {
    state: state as Readonly<PuzzleState>,
    on: events.on,
    giveHint,
    hasSolved: (step: Step): boolean => STEPS.indexOf(step) < STEPS.indexOf(state.step),
    restart(seed: number): void {
      Object.assign(state, startOf(seed));
      stuck = dwelt = 0;
      events.emit('restart', undefined);
    },
    /** The player has done what a step asks. It counts only in its turn. */
    solve(step: Exclude<Step, 'keypad' | 'dial' | 'free'>): void {
      if (step === state.step) advance(step);
    },
    /** The right code is right even from a player who has not read it. */
    type(digit: number): void {
      if (state.step !== 'model' && state.step !== 'keypad') return;
      const { code } = state.secrets;
      state.typed = (state.typed.length < code.length ? state.typed : '') + digit;
      typedAt = state.seconds;
      if (state.typed === code) advance('keypad');
      else if (state.typed.length === code.length) events.emit('wrongCode', undefined);
    },
    /** The dial has shown this number for a frame of `seconds`. */
    dial(number: number, seconds: number): void {
      if (state.step !== 'dial') return;
      const { combination } = state.secrets;
      dwelt = number === combination[state.dialled] ? dwelt + seconds : 0;
      if (dwelt < DWELL) return;
      stuck = dwelt = 0;
      state.dialled++;
      events.emit('tumbler', undefined);
      if (state.dialled === combination.length) advance('dial');
    },
    pass(seconds: number): void {
      if (state.step === 'free') return;
      state.seconds += seconds;
      if (state.seconds - typedAt > KEYPAD_MEMORY && state.typed !== state.secrets.code) state.typed = '';
      stuck += seconds;
      if (stuck >= PATIENCE) giveHint();
    },
  };
}

export type Puzzle = ReturnType<typeof createPuzzle>;
