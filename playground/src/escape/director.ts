import type { Pausable } from '../stage/menu/interruptions.js';
import { type Menu, restartQuestion, type SetMenu, soundChoice } from '../stage/menu/menu.js';
import type { PlayScene, Stage } from '../stage/scene.js';
import { createSavedValue, versionedJson } from '../storage/saved-value.js';
import type { Puzzle } from './rules/puzzle.js';
import { clockOf } from './ui/words.js';

/** Every recording starts from this game, so that its replay meets the same secrets. */
const RECORDED_SEED = 1;

const isTime = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) > 0;

/** Which menu is up, and the best time. */
export interface Director extends Pausable {
  readonly paused: boolean;
  /** Whether a recording from somewhere else is playing, for which the building makes way. */
  readonly foreign: boolean;
  showTitle(): void;
  rewind: PlayScene['reset'];
  /** The player is out. */
  finish(): void;
}

export function createDirector(stage: Stage, puzzle: Puzzle, show: SetMenu): Director {
  const { hands, notify } = stage;
  const { state } = puzzle;
  const format = versionedJson(1, isTime);
  const saved = createSavedValue({ key: 'handfeel.escape.best', label: 'best time', format, notify });
  let best = saved.load() ?? Infinity;

  function present(menu: Menu | undefined): void {
    // A replay makes its own choices.
    director.menu = menu && stage.driven ? { ...menu, choices: [] } : menu;
    show(director.menu);
  }

  function begin(seed: number): void {
    present(undefined);
    puzzle.restart(seed);
  }

  const play = stage.recordable('play', begin);
  const playAnew = (): void => play(Date.now() % 2 ** 31);
  const quit = stage.recordable('title', () => director.showTitle());
  const resume = stage.recordable('resume', () => present(undefined));
  const pause = stage.recordable('pause', () => {
    const choices = [{ label: 'Resume', act: director.resume }, sound, { label: 'Restart', act: confirmRestart }];
    present({ name: 'paused', heading: 'Paused', lines: [`${clockOf(state.seconds)} so far`], choices });
  });

  const sound = soundChoice(stage.sound, () => present(director.menu));

  function confirmRestart(): void {
    present(restartQuestion('Everything will be locked, with new codes.', director.resume, playAnew));
  }

  const director = {
    menu: undefined as Menu | undefined,
    get paused(): boolean {
      return director.menu?.name === 'paused' || director.menu?.name === 'confirm';
    },
    foreign: false,
    showTitle(): void {
      const lines = ['Poke, pull and climb your way out.'];
      if (best < Infinity) lines.push(`Best time: ${clockOf(best)}`);
      const choices = [{ label: 'Play', act: playAnew }, sound];
      present({ name: 'title', heading: 'Tinker’s Keep', lines, choices });
      puzzle.restart(RECORDED_SEED);
    },
    rewind({ foreign = false, replayOver = false } = {}): void {
      director.foreign = foreign;
      if (replayOver) director.showTitle();
      else begin(RECORDED_SEED);
    },
    changeDevice: (): void => director.pause(),
    pause(): void {
      if (!director.menu && !hands.input && state.step !== 'free') pause();
    },
    resume(): void {
      if (director.paused) resume();
    },
    finish(): void {
      const seconds = Math.max(Math.floor(state.seconds), 1);
      best = Math.min(best, saved.load() ?? Infinity);
      // A replay's time is not the visitor's.
      const record = !hands.input && seconds < best;
      if (record) {
        best = seconds;
        saved.save(best);
      }
      const hints = `${state.hintsGiven || 'no'} ${state.hintsGiven === 1 ? 'hint' : 'hints'}`;
      const lines = [`Out in ${clockOf(seconds)}, with ${hints}.`];
      if (best < Infinity) lines.push(record ? 'Your best yet!' : `Best time: ${clockOf(best)}`);
      const choices = [{ label: 'Play again', act: playAnew }, sound, { label: 'Title', act: quit }];
      present({ name: 'over', heading: 'You escaped!', lines, choices });
    },
  };
  return director;
}
