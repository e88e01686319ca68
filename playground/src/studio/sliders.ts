import { element } from '../stage/element.js';
import { button, checkbox, slider } from './fields.js';
import type { Strings } from './puppet.js';

const POSES: Record<string, Partial<Strings>> = {
  Rest: { squeeze: 0, index: 1, thumb: 1 },
  Fist: { squeeze: 1, index: 1, thumb: 1 },
  Point: { squeeze: 1, index: 0, thumb: 1 },
  'Thumbs-up': { squeeze: 1, index: 1, thumb: 0 },
  'Finger gun': { squeeze: 1, index: 0, thumb: 0 },
};

const SLIDERS: [name: Exclude<keyof Strings, 'tracked'>, text: string, range: [number, number]][] = [
  ['squeeze', 'Curl by grip', [0, 1]],
  ['trigger', 'Curl by trigger', [0, 1]],
  ['index', 'Index touch', [0, 1]],
  ['thumb', 'Thumb touch', [0, 1]],
  ['turn', 'Turn the palms', [-100, 100]],
];

/** The controls of a pretended device. */
export function createSliders(strings: Strings): HTMLElement {
  const sliders = SLIDERS.map(([name, text, range]) => ({
    name,
    ...slider(text, range, (value) => Object.assign(strings, { [name]: value })),
  }));
  const tracked = checkbox('Tracked', (value) => Object.assign(strings, { tracked: value }));

  function set(values: Partial<Strings>): void {
    Object.assign(strings, values);
    for (const { name, show } of sliders) show(strings[name]);
    tracked.show(strings.tracked);
  }
  set({});
  const poses = Object.entries(POSES).map(([name, pose]) => button(name, () => set({ ...pose, trigger: 0 })));
  return element(
    'div',
    {},
    element('div', { className: 'poses' }, ...poses),
    ...sliders.map(({ row }) => row),
    tracked.row,
  );
}
