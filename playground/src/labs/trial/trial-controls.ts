import type { LabsContext } from '../context.js';
import { button, type Control, text, when } from '../controls.js';
import type { Safeguard } from '../recording/safeguard.js';
import { presets, recipeOf } from '../settings/presets.js';
import { differences } from '../settings/tuning.js';
import type { TrialSession } from './session.js';
import type { Contender } from './trial.js';

export function createTrialControls(
  session: TrialSession,
  safeguard: Safeguard,
  { stage, tuning }: LabsContext,
): Control[] {
  const names = ['handfeel', 'Naive'];
  let throwsEach = 10;
  let pinned = tuning.own;
  let reading = false;

  const contenderOf = (name: string): Contender => ({
    name,
    settings: { ...(name === 'Pinned' ? pinned : tuning.own), ...presets[name] },
  });

  function warning(): string {
    const [a, b] = names.map((name) => contenderOf(name).settings);
    const differing = Object.keys(differences(a, b));
    if (differing.length === 0) return 'A and B are the same, so any difference will be chance.';
    if (stage.renderer.xr.isPresenting || differing.some((name) => !(name in recipeOf(a)))) return '';
    return 'This trial needs a headset: a mouse or a finger throws alike under A and B. Without one, use "Compare methods" in the Throw tab, or pin your settings and change the assistance.';
  }

  function start(): void {
    reading = true;
    session.start([contenderOf(names[0]), contenderOf(names[1])], throwsEach);
  }

  const sides = names.map(
    (_, side): Control => ({
      type: 'choice',
      label: 'AB'[side],
      help: 'A preset, your settings as they are now, or as they were when you pinned them.',
      choices: [...Object.keys(presets), 'Mine', 'Pinned'],
      get: () => names[side],
      set(name) {
        names[side] = name;
      },
    }),
  );
  const setUp: Control[] = [
    text('About', () => 'Throw at the rings under two settings, in a shuffled order that you are not told.'),
    ...sides,
    text('Alike', warning),
    {
      type: 'number',
      label: 'Throws each',
      help: 'Ten each can only show a large difference.',
      min: 3,
      max: 50,
      step: 1,
      whole: true,
      get: () => throwsEach,
      set(count) {
        throwsEach = count;
      },
    },
    button(
      'Pin my settings',
      () => {
        pinned = tuning.own;
      },
      { help: 'Keeps them as "Pinned", to compare with "Mine" once you have changed those.' },
    ),
    button('Start trial', () => safeguard.confirm('start the trial', start), {
      help: 'Starts the scene again and records it, in place of the last recording.',
    }),
  ];

  return [
    ...when(() => !reading, ...setUp),
    ...when(
      () => session.trial !== undefined,
      text('Progress', () => `This is ${progressOf(session)}. Aim for the middle of the rings.`),
      button('End trial', session.stop, { help: 'Shows the results of the throws so far.' }),
    ),
    ...when(
      () => reading && !session.trial,
      text('Result', () => session.result),
      button('Download trial', session.download, {
        help: 'The recording, with every throw of the trial.',
      }),
      button('New trial', () => {
        reading = false;
      }),
    ),
  ];
}

export const progressOf = ({ trial }: TrialSession): string =>
  trial ? `throw ${trial.record.throws.length + 1} of ${trial.length}` : '';
