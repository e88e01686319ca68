import { type Control, type ControlSet, type Controls, closedControls } from '../../grip/controls.js';

/**
 * - `open`: no control keeps the hand closed. It may still hold something that is toggled, or that the app gave it.
 * - `closed`: a control keeps it closed, on an object or on nothing.
 * - `emptied`: a control still keeps it closed, but its hold has ended, as after a break.
 * - `opening`: that control has just opened, and the hand or its character is acting on that.
 */
export type PressState = 'open' | 'closed' | 'emptied' | 'opening';

/** Whether the player means the hand to be closed, and by which control. */
export class Press {
  #state: PressState = 'open';
  #control: Control | undefined;
  #closedControls: ControlSet = 0;

  get state(): PressState {
    return this.#state;
  }

  /** The control that keeps the hand closed. */
  get closedBy(): Control | undefined {
    return this.#state === 'opening' ? undefined : this.#control;
  }

  /** The control that is opening the hand, whose ramp times the throw. */
  get openingBy(): Control | undefined {
    return this.#state === 'opening' ? this.#control : undefined;
  }

  /** Every control that is closed, whether or not it may grab. */
  get closedControls(): ControlSet {
    return this.#closedControls;
  }

  /** Takes in a frame's controls, and returns those that have just closed. */
  read(controls: Controls): ControlSet {
    const before = this.#closedControls;
    this.#closedControls = closedControls(controls);
    return this.#closedControls & ~before;
  }

  /** From any state, to `closed`, or with no control to `open`. */
  closeWith(control: Control | undefined): void {
    this.#state = control ? 'closed' : 'open';
    this.#control = control;
  }

  /** From `closed` to `emptied`. */
  holdEnded(): void {
    if (this.#state === 'closed') this.#state = 'emptied';
  }

  /** To `opening` while `act` runs, and then to `open`, unless `act` closed the hand again. */
  open(act: () => void): void {
    this.#state = 'opening';
    act();
    if (this.#state === 'opening') this.closeWith(undefined);
  }
}
