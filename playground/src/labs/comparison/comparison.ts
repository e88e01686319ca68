import { settingDefinitions } from 'handfeel';
import { element } from '../../stage/element.js';
import type { LabsContext } from '../context.js';
import { button, type Control, text, when } from '../controls.js';
import { presets, recipeOf } from '../settings/presets.js';
import { drawScatter, SIZE } from './draw-scatter.js';
import { createScatter, type Experiment, type Scatter, SWINGS, TAKES } from './scatter.js';

const ESTIMATORS = 'choices' in settingDefinitions.estimator ? settingDefinitions.estimator.choices : [];
const NEEDS_HEADSET =
  'A mouse or a finger throws alike under every preset and estimator. To feel them differ you need a headset.';

/** The methods of throwing side by side, on a simulated swing. While it is open, it takes the place of `others`. */
export function withComparison({ stage, tuning }: LabsContext, others: Control[]): Control[] {
  const canvas = element('canvas', SIZE);
  const chosen = { open: false, methods: 'presets', swing: 'overhand', millimetres: 1 };
  let running: { description: string; scatter: Scatter } | undefined;
  let version = 0;

  function experiment(): Experiment {
    const mine = recipeOf(tuning.own);
    const methods =
      chosen.methods === 'presets'
        ? { ...presets, Mine: mine }
        : Object.fromEntries(ESTIMATORS.map((estimator) => [estimator, { ...mine, estimator }]));
    return { swing: chosen.swing, noise: chosen.millimetres / 1000, methods } as Experiment;
  }

  /** Adds one take at a time, so that no frame is held up. */
  function draw(): number {
    const description = JSON.stringify(experiment());
    if (running?.description !== description) running = { description, scatter: createScatter(experiment()) };
    if (running.scatter.takes === TAKES) return version;
    running.scatter.addTake();
    drawScatter(canvas.getContext('2d') as CanvasRenderingContext2D, running.scatter);
    return ++version;
  }

  const field = <Name extends keyof typeof chosen>(name: Name) => ({
    get: () => chosen[name],
    set(value: (typeof chosen)[Name]) {
      chosen[name] = value;
    },
  });
  const { set: setOpen } = field('open');

  return [
    ...when(
      () => !chosen.open,
      button('Compare methods', () => setOpen(true), { help: 'Shows where one noisy swing lands under each of them.' }),
      ...others,
      text('Needs a headset', () => (stage.renderer.xr.isPresenting || stage.driven ? '' : NEEDS_HEADSET)),
    ),
    ...when(
      () => chosen.open,
      button('Back to the settings', () => setOpen(false)),
      {
        type: 'chart',
        label: 'Landings under each method',
        help: 'Seen from above. The rings are 0.5 and 1 m from where it was meant to land.',
        canvas,
        draw,
      },
      text(
        'About',
        () => `One simulated swing, tracked ${TAKES} times with fresh noise. Each figure is the median miss.`,
      ),
      {
        type: 'choice',
        label: 'Methods',
        help: '"Mine" and the estimators use the rest of your Throw and Release settings.',
        choices: ['presets', 'estimators'],
        ...field('methods'),
      },
      { type: 'choice', label: 'Swing', choices: Object.keys(SWINGS), ...field('swing') },
      {
        type: 'number',
        label: 'Noise',
        help: 'How far each tracked position is off.',
        min: 0,
        max: 5,
        step: 0.5,
        unit: 'mm',
        ...field('millimetres'),
      },
    ),
  ];
}
