import type { ControllerModel } from 'handfeel';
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
export interface Sliders {
  rows: HTMLElement;
  /** Disables what a controller cannot sense, and says why. Bare hands, with no controller, can do everything. */
  limitTo(controller: ControllerModel | undefined): void;
}

export function createSliders(strings: Strings): Sliders {
  const sliders = SLIDERS.map(([name, text, range]) => ({
    name,
    ...slider(text, range, (value) => Object.assign(strings, { [name]: value })),
  }));
  const tracked = checkbox('Tracked', (value) => Object.assign(strings, { tracked: value }));
  const note = element('p', { role: 'status' });

  function set(values: Partial<Strings>): void {
    Object.assign(strings, values);
    for (const { name, show } of sliders) show(strings[name]);
    tracked.show(strings.tracked);
  }
  set({});
  const poses = Object.entries(POSES).map(([name, pose]) => ({
    pose,
    control: button(name, () => set({ ...pose, trigger: 0 })),
  }));

  function limitTo(controller: ControllerModel | undefined): void {
    const senses = { index: controller?.indexTouch, thumb: controller?.thumbTouch?.length };
    const unsensed = (['index', 'thumb'] as const).filter((finger) => controller && !senses[finger]);
    for (const { pose, control } of poses) control.disabled = unsensed.some((finger) => pose[finger] === 0);
    for (const { name, row } of sliders) {
      row.querySelector('input')?.toggleAttribute(
        'disabled',
        unsensed.some((finger) => finger === name),
      );
    }
    const fingers = unsensed.map((finger) => (finger === 'index' ? 'index finger' : finger)).join(' or the ');
    note.textContent = `This controller has no touch sensor for the ${fingers}, so it cannot make the dimmed poses.`;
    note.hidden = unsensed.length === 0;
  }

  const buttons = element('div', { className: 'poses' }, ...poses.map(({ control }) => control));
  return { rows: element('div', {}, buttons, note, ...sliders.map(({ row }) => row), tracked.row), limitTo };
}
