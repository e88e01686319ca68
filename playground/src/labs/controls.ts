/** What Labs offers, described once. The page's panel and the headset's each draw it their own way. */
export interface Section {
  title: string;
  /** One sentence, shown while no control is pointed at. */
  help: string;
  controls: Control[];
}

export type Control =
  NumberControl | ChoiceControl | ToggleControl | ButtonControl | TextControl | LegendControl | ChartControl;

interface Common {
  label: string;
  /** One sentence, shown while the control is pointed at. */
  help?: string;
  /** Default: always. */
  visible?(): boolean;
  /** It needs the browser's file chooser. */
  pageOnly?: boolean;
}

interface Bound<Value> extends Common {
  get(): Value;
  set(value: Value): void;
}

export interface NumberControl extends Bound<number> {
  type: 'number';
  min: number;
  max: number;
  step: number;
  unit?: string;
}

/** `get` may give a value that is none of the choices. */
export interface ChoiceControl extends Bound<string> {
  type: 'choice';
  choices: readonly string[];
}

export interface ToggleControl extends Bound<boolean> {
  type: 'toggle';
}

interface ButtonControl extends Common {
  type: 'button';
  press(): void;
}

/** Plain text, which may have several lines. It is hidden while empty. */
interface TextControl extends Common {
  type: 'text';
  get(): string;
}

/** What the colours in the scene mean. `get` gives the same list until it changes. */
export interface LegendControl extends Common {
  type: 'legend';
  get(): readonly { color: string; text: string }[];
}

export interface ChartControl extends Common {
  type: 'chart';
  canvas: HTMLCanvasElement;
  /** Brings the canvas up to date. The number it returns changes whenever the picture does. */
  draw(): number;
}

export const button = (label: string, press: () => void, more: Omit<Common, 'label'> = {}): Control => ({
  type: 'button',
  label,
  press,
  ...more,
});

/** `label` names it for tests and is not shown. */
export const text = (label: string, get: () => string): Control => ({ type: 'text', label, get });

/** The controls, shown only while `condition` holds. */
export function when(condition: () => boolean, ...controls: Control[]): Control[] {
  return controls.map((control) => ({ ...control, visible: () => condition() && (control.visible?.() ?? true) }));
}

export function isShown(control: Control): boolean {
  if (control.visible && !control.visible()) return false;
  return control.type === 'text' || control.type === 'legend' ? control.get().length > 0 : true;
}

const decimalsOf = (control: NumberControl): number => Math.max(0, Math.ceil(-Math.log10(control.step)));

export const formatNumber = (control: NumberControl, value: number): string => value.toFixed(decimalsOf(control));

/** Sets the nearest value that the control allows. */
export function setNumber(control: NumberControl, value: number): void {
  const stepped = Number(formatNumber(control, Math.round(value / control.step) * control.step));
  if (Number.isFinite(stepped)) control.set(Math.min(control.max, Math.max(control.min, stepped)));
}
