import { element } from '../stage/element.js';

let count = 0;

function labelled(text: string, control: HTMLElement): HTMLElement {
  control.id = `studio-field-${++count}`;
  return element('div', { className: 'field' }, element('label', { htmlFor: control.id }, text), control);
}

/** A row of the panel, and a way to show a value that came from elsewhere. */
export interface Field<Value> {
  row: HTMLElement;
  show(value: Value): void;
}

export function slider(text: string, range: [min: number, max: number], use: (value: number) => void): Field<number> {
  const [min, max] = range;
  const input = element('input', { type: 'range', min: `${min}`, max: `${max}`, step: `${(max - min) / 100}` });
  input.addEventListener('input', () => use(input.valueAsNumber));
  return { row: labelled(text, input), show: (value) => void Object.assign(input, { value }) };
}

export function checkbox(text: string, use: (value: boolean) => void): Field<boolean> {
  const input = element('input', { type: 'checkbox' });
  input.addEventListener('change', () => use(input.checked));
  return { row: labelled(text, input), show: (checked) => void Object.assign(input, { checked }) };
}

export function choice(text: string, options: string[], use: (value: string) => void): Field<string> {
  const select = element('select', {}, ...options.map((option) => element('option', {}, option)));
  select.addEventListener('change', () => use(select.value));
  return { row: labelled(text, select), show: (value) => void Object.assign(select, { value }) };
}

export function textField(text: string, value: string): { row: HTMLElement; input: HTMLInputElement } {
  const input = element('input', { type: 'text', value, spellcheck: false });
  return { row: labelled(text, input), input };
}

export const button = (text: string, onclick: () => void): HTMLButtonElement =>
  element('button', { type: 'button', className: 'button', onclick }, text);
