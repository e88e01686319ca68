import type { InputSource, Player, Vec3 } from 'handfeel';
import type { Pausable } from '../stage/menu/interruptions.js';
import { type Menu, restartQuestion, soundChoice } from '../stage/menu/menu.js';
import type { PlayScene, Stage } from '../stage/scene.js';
import { createSavedValue, versionedJson } from '../storage/saved-value.js';
import { DEMO_EYES } from './layout.js';
import { createAutopilot } from './play/autopilot.js';
import type { Field } from './play/field.js';

/** Every recording starts from this game, so that its replay meets the same tots. */
const RECORDED_SEED = 1;

const isScore = (value: unknown): value is number => Number.isSafeInteger(value) && (value as number) >= 0;

/** Who is playing, and which menu is up. */
export interface Director extends Pausable {
  /** The title, or with `?autoplay` a game for the simulated player. */
  open(): void;
  /** A game from its first wave, always the same one; an empty square, for a foreign replay; or after a replay, the title. */
  rewind: PlayScene['reset'];
  /** The game is lost. Says whether it set a record. */
  finish(): boolean;
}

export function createDirector(stage: Stage, field: Field, show: (menu: Menu | undefined) => void): Director {
  const { hands, renderer, notify } = stage;
  const { state } = field.game;
  const autoplay = stage.params.has('autoplay');
  const format = versionedJson(1, isScore);
  const saved = createSavedValue({ key: 'handfeel.rescue.best', label: 'best score', format, notify });
  let best = saved.load() ?? 0;
  /** Whether this game has raised the best score, which it may have done at a pause. */
  let raised = false;
  let menu: Menu | undefined;
  let demo: Player | undefined;
  let autopilot: InputSource | undefined;

  function present(next: Menu | undefined): void {
    // A replay makes its own choices.
    menu = next && stage.driven ? { ...next, choices: [] } : next;
    show(menu);
  }

  const eyes = (): Vec3 => (renderer.xr.isPresenting ? DEMO_EYES.headset : DEMO_EYES.screen);
  const anySeed = (): number => Date.now() % 2 ** 31;

  /** A replay's score and the simulated player's are not the visitor's. */
  function keepScore(): void {
    if (demo || hands.input) return;
    best = Math.max(best, saved.load() ?? 0);
    if (state.score <= best) return;
    best = state.score;
    raised = true;
    saved.save(best);
  }

  function begin(options: Parameters<Field['start']>[0]): void {
    demo?.remove();
    demo = undefined;
    raised = false;
    field.player = hands.player;
    present(undefined);
    field.start(options);
  }

  const play = stage.recordable('play', (seed: number) => begin({ seed, tutorial: true }));
  const playAgain = stage.recordable('restart', (seed: number) => {
    keepScore();
    begin({ seed });
  });
  const restart = (): void => playAgain(anySeed());
  const quit = stage.recordable('title', showTitle);

  const pause = stage.recordable('pause', () => {
    field.game.setPaused(true);
    // The page may never come back from a pause.
    keepScore();
    const choices = [{ label: 'Resume', act: director.resume }, sound, { label: 'Restart', act: confirmRestart }];
    present({ name: 'paused', heading: 'Paused', lines: [`${state.score} points so far`], choices });
  });
  const resume = stage.recordable('resume', () => {
    field.game.setPaused(false);
    present(undefined);
  });

  const sound = soundChoice(stage.sound, () => present(menu));

  function confirmRestart(): void {
    present(restartQuestion(`This game will end at ${state.score} points.`, director.resume, restart));
  }

  function showTitle(): void {
    begin({ seed: anySeed() });
    // It is a second player, so that the visitor's own hands are free to choose from the menu.
    const source = createAutopilot(field, eyes());
    const poll: InputSource['poll'] = (time, feed) =>
      source.poll(time, (frame) => {
        field.step(frame);
        feed(frame);
      });
    field.player = demo = hands.addPlayer({ input: { poll } });
    const lines = ['Catch them. Kiss them. Throw them to safety.', ...(best > 0 ? [`Best score: ${best}`] : [])];
    const choices = [{ label: 'Play', act: () => play(anySeed()) }, sound];
    present({ name: 'title', heading: 'Rooftop Rescue', lines, choices });
  }

  const director: Director = {
    get menu() {
      return menu;
    },
    open() {
      if (!autoplay) return showTitle();
      hands.input = autopilot = createAutopilot(field, eyes());
      begin({ seed: RECORDED_SEED });
    },
    rewind({ foreign, replayOver } = {}) {
      if (replayOver) return director.open();
      keepScore();
      begin(foreign ? undefined : { seed: RECORDED_SEED });
    },
    changeDevice() {
      if (stage.driven) return;
      // The simulated player stands somewhere else for a headset than for a screen.
      if (demo || (autopilot && hands.input === autopilot)) director.open();
      else director.pause();
    },
    pause() {
      if (!menu && !hands.input) pause();
    },
    resume() {
      if (state.paused) resume();
    },
    finish() {
      keepScore();
      const record = raised && state.score === best;
      const lines = [
        `${state.score} points${record ? ' · your best yet!' : ''}`,
        ...(best > 0 && !record ? [`Best score: ${best}`] : []),
        `${state.rescued} rescued by wave ${state.wave}.`,
        'Everyone else bounced, and is fine.',
      ];
      const choices = [{ label: 'Play again', act: restart }, sound, { label: 'Title', act: quit }];
      if (!demo && !autoplay) present({ name: 'over', heading: 'Game over', lines, choices });
      return record;
    },
  };

  hands.on('frame', (frame) => {
    if (frame.paused) director.pause();
    if (!demo) field.step(frame);
    // The simulated player never gives up. Its next game follows from the last, as it will in a replay.
    if (state.phase === 'over' && (demo || autoplay)) field.start({ seed: state.score });
  });
  return director;
}
