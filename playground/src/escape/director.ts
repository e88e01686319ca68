import type { Pausable } from '../stage/menu/interruptions.js';
import type { Choice, Menu, SetMenu } from '../stage/menu/menu.js';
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
  readonly muted: boolean;
  /** Whether a recording from somewhere else is playing, for which the building makes way. */
  readonly foreign: boolean;
  showTitle(): void;
  rewind: PlayScene['reset'];
  /** The player is out. */
  finish(): void;
}

export function createDirector({ hands, notify }: Stage, puzzle: Puzzle, show: SetMenu): Director {
  const { state } = puzzle;
  const format = versionedJson(1, isTime);
  const saved = createSavedValue({ key: 'handfeel.escape.best', label: 'best time', format, notify });
  let best = saved.load() ?? Infinity;

  function present(menu: Menu | undefined): void {
    director.menu = menu;
    show(menu);
  }

  function begin(seed = Date.now() % 2 ** 31): void {
    present(undefined);
    puzzle.restart(seed);
  }

  function sound(): Choice {
    const act = (): void => {
      const { menu } = director;
      director.muted = !director.muted;
      if (menu) present({ ...menu, choices: menu.choices.with(1, sound()) });
    };
    return { label: director.muted ? 'Sound: off' : 'Sound: on', act };
  }

  function confirmRestart(): void {
    const choices = [
      { label: 'Keep playing', act: director.resume },
      { label: 'Start again', act: () => begin() },
    ];
    present({
      name: 'confirm',
      heading: 'Start again?',
      lines: ['Everything will be locked, with new codes.'],
      choices,
    });
  }

  const director = {
    menu: undefined as Menu | undefined,
    get paused(): boolean {
      return director.menu?.name === 'paused' || director.menu?.name === 'confirm';
    },
    muted: false,
    foreign: false,
    showTitle(): void {
      const lines = ['Poke, pull and climb your way out.'];
      if (best < Infinity) lines.push(`Best time: ${clockOf(best)}`);
      const choices = [{ label: 'Play', act: () => begin() }, sound()];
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
      if (director.menu || hands.input || state.step === 'free') return;
      const choices = [{ label: 'Resume', act: director.resume }, sound(), { label: 'Restart', act: confirmRestart }];
      present({ name: 'paused', heading: 'Paused', lines: [`${clockOf(state.seconds)} so far`], choices });
    },
    resume(): void {
      if (director.paused) present(undefined);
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
      const choices = [
        { label: 'Play again', act: () => begin() },
        sound(),
        { label: 'Title', act: director.showTitle },
      ];
      present({ name: 'over', heading: 'You escaped!', lines, choices: hands.input ? [] : choices });
    },
  };
  return director;
}
