import { scenes } from '../stage/scenes.js';
import { withComparison } from './comparison/comparison.js';
import type { LabsContext } from './context.js';
import { button, type Control, type Section, text, when } from './controls.js';
import type { Drawing } from './overlays/drawing.js';
import type { Deck } from './recording/deck.js';
import { createDeckControls } from './recording/deck-controls.js';
import { createFileControls } from './settings/file-controls.js';
import { createSettingControls } from './settings/setting-controls.js';
import type { TrialSession } from './trial/session.js';
import { createTrialControls } from './trial/trial-controls.js';

interface Parts {
  deck: Deck;
  /** Undefined in a scene with no target for one. */
  trials: TrialSession | undefined;
  drawing: Drawing;
  chart: Control;
  calibration: Control[];
  /** Whether other players share the scene. */
  shared: boolean;
  /** The latest word on saved or imported settings. */
  news: { text: string; tell(text: string): void };
}

export const NOT_WHEN_SHARED = 'Other players share this scene, so it cannot be recorded or replayed.';

/** The tabs of Labs, by name. */
export function createSections(
  context: LabsContext,
  { deck, trials, drawing, chart, calibration, news, shared }: Parts,
) {
  const { sceneName, tuning, preferences } = context;
  const { safeguard } = deck;
  const goTo = (scene: string) => safeguard.confirm('leave this scene', () => location.assign(`?scene=${scene}`));
  const settings = createSettingControls(tuning, preferences);
  const blind = () => trials?.trial !== undefined;
  const replayed = () => deck.playback?.asRecorded === true;

  const openSection = (title: string, help: string, ...controls: Control[]): Section => ({
    title,
    help,
    controls: [...safeguard.question, ...when(() => !safeguard.asking, ...controls)],
  });
  const section = (title: string, help: string, ...controls: Control[]): Section =>
    openSection(
      title,
      help,
      text('Hidden', () => (blind() ? 'This is hidden until the blind trial is over.' : '')),
      ...when(() => !blind(), ...controls),
    );
  const useMine = () => Object.assign(deck.playback ?? {}, { asRecorded: false });
  /** Controls for the user's settings, which do nothing while a replay uses its own. */
  const mine = (...controls: Control[]): Control[] => [
    ...when(
      replayed,
      text('Replayed', () => 'The replay is using the settings that it was recorded with.'),
      button('Use my settings', useMine, { help: 'Replays the same hands under your settings.' }),
    ),
    ...when(() => !replayed(), ...controls),
  ];
  const files = createFileControls(context, news.tell);
  const elsewhere = [
    text('Elsewhere', () => 'Blind A/B trials are run on the throwing range.'),
    button('Go to the range', () => goTo('range')),
  ];
  const sceneChoice: Control = {
    type: 'choice',
    label: 'Scene',
    help: 'Loads another scene.',
    choices: scenes.map(({ name }) => name),
    get: () => sceneName,
    set: goTo,
  };

  return {
    throwing: section(
      'Throw',
      'How fast a thing leaves the hand.',
      ...withComparison(context, [...mine(...settings.throwing), settings.arcs, drawing.legend]),
    ),
    release: section('Release', 'When the hand takes hold, and when it lets go.', chart, ...mine(...settings.release)),
    assist: section('Assist', 'How much the game helps.', ...mine(...settings.assist)),
    hold: section('Hold', 'What a hand can take, and how it keeps it.', drawing.toggle, ...mine(...settings.hold)),
    center: section('Centre', 'Saved for each model of controller.', ...mine(...calibration)),
    trial: openSection(
      'Trial',
      'A blind A/B trial finds out what works for real players.',
      ...(trials ? createTrialControls(trials, safeguard, context) : elsewhere),
    ),
    replay: shared
      ? section(
          'Replay',
          'Record and replay in any other scene.',
          text('Shared', () => NOT_WHEN_SHARED),
        )
      : section('Replay', 'You can also drop a recording on the page.', ...createDeckControls(deck)),
    more: section(
      'More',
      'Your changes are saved in this browser.',
      sceneChoice,
      ...mine(...settings.rest, ...files),
      text('News', () => news.text),
    ),
  };
}
