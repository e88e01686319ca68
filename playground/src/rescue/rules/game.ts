import { createRandom } from '../../common/random.js';
import { type Jump, LEAST_GAP, planWave, WAVING } from './waves.js';

export const LIVES = 3;
/** The most fallers that are in play at once. */
export const MOST_FALLERS = 8;
export const TRUCK_WAVE = 3;
const TUTORIAL_SECONDS = 10;
const BREATHER = 2;
const SHORTEST_ROUND = 3;
const POINTS = { catch: 10, kiss: 50, net: 100, cart: 150, truck: 300 };
const PRACTICE: Jump = { kind: 'baby', look: 0, perch: 1, lane: 0.2, appears: 0, flight: 3.6 };

export type Haven = 'net' | 'cart' | 'truck';

export interface Faller extends Jump {
  caught: boolean;
  kissed: boolean;
  /** Seconds until it reaches the player's hands. */
  due: number;
}

export interface GameState {
  phase: 'ready' | 'playing' | 'over';
  paused: boolean;
  /** 0 is the tutorial. */
  wave: number;
  score: number;
  lives: number;
  /** Rescues since the last miss. */
  combo: number;
  multiplier: number;
  rescued: number;
  fallers: Faller[];
}

export type GameEvent =
  | { type: 'wave'; wave: number; lifeWon: boolean }
  | { type: 'appear' | 'miss'; faller: Faller }
  | { type: 'catch' | 'kiss' | 'rescue'; faller: Faller; points: number }
  | { type: 'over' };

/** The rules. They are told what happened to each faller, and ignore whatever cannot count. */
export interface Game {
  readonly state: Readonly<GameState>;
  start(options: { seed: number; tutorial?: boolean }): void;
  stop(): void;
  setPaused(paused: boolean): void;
  update(seconds: number): void;
  catch(faller: Faller): void;
  kiss(faller: Faller): void;
  /** Has one that was let go come round again behind all the others. Returns the seconds that this takes. */
  requeue(faller: Faller): number;
  rescue(faller: Faller, haven: Haven): void;
  miss(faller: Faller): void;
}

const freshState = (): GameState => ({
  phase: 'ready',
  paused: false,
  wave: 0,
  score: 0,
  lives: LIVES,
  combo: 0,
  multiplier: 1,
  rescued: 0,
  fallers: [],
});

export function createGame(report: (event: GameEvent) => void): Game {
  const state = freshState();
  let random = createRandom(0);
  let waiting: Jump[] = [];
  let clock = 0;
  let flawless = true;

  const running = (): boolean => state.phase === 'playing' && !state.paused;
  const inPlay = (faller: Faller): boolean => running() && state.fallers.includes(faller);
  /** Seconds until one more may arrive. */
  const nextTurn = (): number => Math.max(0, ...state.fallers.map(({ due }) => due + LEAST_GAP));

  function beginWave(wave: number): void {
    const lifeWon = flawless && state.lives < LIVES;
    if (lifeWon) state.lives++;
    state.wave = wave;
    waiting = wave > 0 ? planWave(wave, random) : [];
    clock = wave > 1 ? -BREATHER : 0;
    flawless = true;
    report({ type: 'wave', wave, lifeWon });
  }

  function send(jump: Jump): void {
    const faller = { ...jump, caught: false, kissed: false, due: WAVING + jump.flight };
    state.fallers.push(faller);
    report({ type: 'appear', faller });
  }

  function award(type: 'catch' | 'kiss' | 'rescue', faller: Faller, base: number): void {
    const points = base * state.multiplier;
    state.score += points;
    report({ type, faller, points });
  }

  function finish(faller: Faller, combo: number): void {
    state.fallers.splice(state.fallers.indexOf(faller), 1);
    state.combo = combo;
    state.multiplier = Math.min(1 + Math.floor(combo / 3), 5);
  }

  function teach(seconds: number): void {
    clock += seconds;
    if (state.fallers.length > 0) return;
    if (state.rescued > 0 || clock >= TUTORIAL_SECONDS) beginWave(1);
    else send(PRACTICE);
  }

  function playWave(seconds: number): void {
    if (waiting.length === 0) {
      if (state.fallers.length === 0) beginWave(state.wave + 1);
      return;
    }
    clock += seconds;
    const { appears } = waiting[0];
    if (clock < appears) return;
    // A late group makes the rest of the wave as late, so that arrivals never bunch up.
    clock = appears;
    const group = waiting.filter((jump) => jump.appears === appears);
    if (state.fallers.length + group.length > MOST_FALLERS || WAVING + group[0].flight < nextTurn()) return;
    for (const jump of waiting.splice(0, group.length)) send(jump);
  }

  return {
    state,
    start({ seed, tutorial = false }) {
      Object.assign(state, freshState(), { phase: 'playing' });
      random = createRandom(seed);
      beginWave(tutorial ? 0 : 1);
    },
    stop() {
      Object.assign(state, freshState());
    },
    setPaused(paused) {
      state.paused = paused && state.phase === 'playing';
    },
    update(seconds) {
      if (!running() || !(seconds > 0)) return;
      for (const faller of state.fallers) faller.due -= seconds;
      if (state.wave === 0) teach(seconds);
      else playWave(seconds);
    },
    catch(faller) {
      if (!inPlay(faller) || faller.caught) return;
      faller.caught = true;
      award('catch', faller, POINTS.catch);
    },
    kiss(faller) {
      if (!inPlay(faller) || !faller.caught || faller.kissed) return;
      faller.kissed = true;
      award('kiss', faller, POINTS.kiss);
    },
    requeue(faller) {
      faller.due = 0;
      faller.due = Math.max(nextTurn(), SHORTEST_ROUND);
      return faller.due;
    },
    rescue(faller, haven) {
      if (!inPlay(faller)) return;
      state.rescued++;
      finish(faller, state.combo + 1);
      award('rescue', faller, POINTS[haven]);
    },
    miss(faller) {
      if (!inPlay(faller)) return;
      finish(faller, 0);
      flawless = false;
      if (state.wave > 0) state.lives--;
      if (state.lives === 0) state.phase = 'over';
      report({ type: 'miss', faller });
      if (state.lives === 0) report({ type: 'over' });
    },
  };
}
