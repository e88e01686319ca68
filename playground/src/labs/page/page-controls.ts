import type { BindingParams, Pane } from 'tweakpane';
import { element } from '../../stage/element.js';
import {
  type ChoiceControl,
  type Control,
  formatNumber,
  type NumberControl,
  setNumber,
  typeNumber,
} from '../controls.js';
import { slideOnlySideways } from './touch-slider.js';

export interface PageControl {
  element: HTMLElement;
  /** Shows the control's present value. */
  refresh(): void;
}

/** `first` stands in until the first refresh, as a hidden control may have no value. */
function bind<Value>(
  pane: Pane,
  { get, set }: { get(): Value; set(value: Value): void },
  first: Value,
  params: BindingParams,
): PageControl {
  const shown = { value: first };
  let latest = shown.value;
  let refreshing = false;
  const binding = pane.addBinding(shown, 'value', params);
  // Tweakpane reports a refresh as a change, which must not be saved as the user's.
  binding.on('change', () => {
    if (refreshing) return;
    latest = shown.value;
    set(latest);
    refresh();
  });

  function refresh(): void {
    if (get() === latest) return;
    refreshing = true;
    shown.value = latest = get();
    binding.refresh();
    refreshing = false;
  }

  binding.element.querySelector('input, select')?.setAttribute('aria-label', params.label ?? '');
  return { element: binding.element, refresh };
}

function bindNumber(pane: Pane, control: NumberControl): PageControl {
  const { label, unit, min, max, step, get } = control;
  let typing = false;
  const set = (value: number) => (typing ? typeNumber : setNumber)(control, value);
  const bound = bind(pane, { get, set }, min, {
    label: unit ? `${label} (${unit})` : label,
    min,
    max,
    keyScale: step,
    format: (value: number) => formatNumber(control, value),
  });
  // Only a typed value comes with this event, which Tweakpane hears between its way down and its way up.
  const noteTyping = ({ eventPhase }: Event): void => {
    typing = eventPhase === Event.CAPTURING_PHASE;
  };
  for (const capture of [true, false]) bound.element.addEventListener('change', noteTyping, { capture });
  slideOnlySideways(bound.element, (share) => set(min + share * (max - min)));
  return bound;
}

function bindChoice(pane: Pane, control: ChoiceControl): PageControl {
  const other = 'custom';
  const get = () => (control.choices.includes(control.get()) ? control.get() : other);
  const options = [...control.choices, other].map((value) => ({ text: value, value }));
  const bound = bind(pane, { get, set: control.set }, other, { label: control.label, options });
  Object.assign(bound.element.querySelector('option:last-child') ?? {}, { hidden: true, disabled: true });
  return bound;
}

/** A row of the pane for something that Tweakpane has no blade for. */
function row(pane: Pane, content: HTMLElement): HTMLElement {
  const blade = pane.addBlade({ view: 'separator' }).element;
  blade.replaceChildren(content);
  return blade;
}

export function addPageControl(pane: Pane, control: Control): PageControl {
  const { label } = control;
  switch (control.type) {
    case 'number':
      return bindNumber(pane, control);
    case 'choice':
      return bindChoice(pane, control);
    case 'toggle':
      return bind(pane, control, false, { label });
    case 'button':
      return { element: pane.addButton({ title: label }).on('click', control.press).element, refresh() {} };
    case 'text': {
      const text = element('p', { className: 'labs-text' });
      text.dataset.label = label;
      return {
        element: row(pane, text),
        refresh() {
          if (text.textContent !== control.get()) text.textContent = control.get();
        },
      };
    }
    case 'legend': {
      const list = element('ul', { className: 'labs-legend', ariaLabel: label });
      let shown: unknown;
      return {
        element: row(pane, list),
        refresh() {
          if (shown === control.get()) return;
          shown = control.get();
          const items = control.get().map(({ color, text }) => {
            const item = element('li', {}, text);
            item.style.setProperty('--swatch', color);
            return item;
          });
          list.replaceChildren(...items);
        },
      };
    }
    case 'chart':
      control.canvas.role = 'img';
      control.canvas.ariaLabel = label;
      return { element: row(pane, control.canvas), refresh: control.draw };
  }
}
