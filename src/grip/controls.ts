import type { HandSource } from '../input/frame.js';
import type { ThrowSettings } from '../settings/throw-settings.js';

/** What can close a hand. `fingers` is a bare hand's pinch or fist; a pointer presses `trigger`. */
export type Control = 'trigger' | 'squeeze' | 'fingers';

/** One control after the latest frame. */
export interface ControlState {
  /** 0 to 1. */
  readonly value: number;
  /** The highest value of this hold; 0 while open. */
  readonly peak: number;
  /** The value below which this hold ends; 0 while open. */
  readonly releaseBelow: number;
  readonly closed: boolean;
}

export type Controls = Readonly<Record<Control, ControlState>>;

/** Any number of controls, as one bit each. 0 is none. */
export type ControlSet = number;

type GrabWith = ThrowSettings['grabWith'];

/** In order of preference. The squeeze comes first, so that a hand closing on both keeps its trigger free for use. */
const CONTROLS: readonly Control[] = ['squeeze', 'trigger', 'fingers'];

export const setOf = (control: Control): ControlSet => 1 << CONTROLS.indexOf(control);

export function closedControls(controls: Controls): ControlSet {
  let closed = 0;
  for (let i = 0; i < CONTROLS.length; i++) if (controls[CONTROLS[i]].closed) closed |= 1 << i;
  return closed;
}

/** Only controllers have a choice of buttons, so `grabWith` does not limit bare hands and pointers. */
const mayGrab = (control: Control, source: HandSource, grabWith: GrabWith): boolean =>
  source !== 'controller' || grabWith === 'either' || grabWith === control;

/** The one rule for which of the `pressed` controls grabs. The throw tracker and the interaction both follow it. */
export function grabbingControl(pressed: ControlSet, source: HandSource, grabWith: GrabWith): Control | undefined {
  for (let i = 0; i < CONTROLS.length; i++) {
    if (pressed & (1 << i) && mayGrab(CONTROLS[i], source, grabWith)) return CONTROLS[i];
  }
  return undefined;
}

/** The control that is pressed hardest, among those that may grab. */
export function hardestPressed(controls: Controls, source: HandSource, grabWith: GrabWith): Control {
  let hardest: Control | undefined;
  for (let i = 0; i < CONTROLS.length; i++) {
    const control = CONTROLS[i];
    if (!mayGrab(control, source, grabWith)) continue;
    if (!hardest || controls[control].value > controls[hardest].value) hardest = control;
  }
  return hardest ?? 'trigger';
}
