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
  /** What a slider and a nudge move by. A typed value may lie between steps, unless it has to be `whole`. */
  step: number;
  whole?: boolean;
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

/** With the decimals of its step, and more where the value has them. */
export function formatNumber(control: NumberControl, value: number): string {
  const exact = Number(value.toPrecision(6));
  const short = exact.toFixed(decimalsOf(control));
  return Number(short) === exact ? short : String(exact);
}

/** Sets the nearest value within the control's range. */
export function typeNumber({ min, max, whole, set }: NumberControl, value: number): void {
  if (Number.isFinite(value)) set(Math.min(max, Math.max(min, whole ? Math.round(value) : value)));
}

/** Sets the nearest of the control's steps. */
export function setNumber(control: NumberControl, value: number): void {
  typeNumber(control, Number((Math.round(value / control.step) * control.step).toFixed(decimalsOf(control))));
}
