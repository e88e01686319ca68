import { scenes } from '../stage/scenes.js';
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
  /** The latest word on saved or imported settings. */
  news: { text: string; tell(text: string): void };
}

const goTo = (scene: string): void => location.assign(`?scene=${scene}`);

/** The tabs of Labs, by name. */
export function createSections(
  { sceneName, tuning, preferences }: LabsContext,
  { deck, trials, drawing, chart, calibration, news }: Parts,
) {
  const settings = createSettingControls(tuning, preferences);
  const blind = () => trials?.trial !== undefined;
  const replayed = () => deck.playback?.asRecorded === true;

  const section = (title: string, help: string, ...controls: Control[]): Section => ({
    title,
    help,
    controls: [
      text('Hidden', () => (blind() ? 'This is hidden until the blind trial is over.' : '')),
      ...when(() => !blind(), ...controls),
    ],
  });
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
  const files = createFileControls(tuning, preferences, news.tell);
  const elsewhere = [
    text('Elsewhere', () => 'Blind A/B trials are run on the throwing range.'),
    button('Go to the range', () => goTo('range')),
  ];
  const sceneChoice: Control = {
    type: 'choice',
    label: 'Scene',
    help: 'Loads another scene. A recording that has not been downloaded is left behind.',
    choices: scenes.map(({ name }) => name),
    get: () => sceneName,
    set: goTo,
  };

  return {
    throwing: section(
      'Throw',
      'How fast a thing leaves the hand. Throw something to compare the estimators.',
      ...mine(...settings.throwing),
      settings.arcs,
      drawing.legend,
    ),
    release: section('Release', 'When the hand takes hold, and when it lets go.', chart, ...mine(...settings.release)),
    assist: section('Assist', 'How much the game helps.', ...mine(...settings.assist)),
    hold: section('Hold', 'What a hand can take, and how it keeps it.', drawing.toggle, ...mine(...settings.hold)),
    center: section('Centre', 'Saved for each model of controller.', ...mine(...calibration)),
    trial: {
      title: 'Trial',
      help: 'A blind A/B trial finds out what works for real players.',
      controls: trials ? createTrialControls(trials, tuning) : elsewhere,
    },
    replay: section('Replay', 'You can also drop a recording on the page.', ...createDeckControls(deck)),
    more: section(
      'More',
      'Your changes are saved in this browser.',
      sceneChoice,
      ...mine(...settings.rest, ...files),
      text('News', () => news.text),
    ),
  };
}
