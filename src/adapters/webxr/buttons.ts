import { findController } from '../../input/controllers.js';
import type { HandInput } from '../../input/frame.js';

/** Which actions a source's events say are under way. */
export interface Actions {
  select: boolean;
  squeeze: boolean;
}

type Buttons = readonly GamepadButton[] | undefined;

const GRASP_BUTTON = 4;

/** A hand's analog value starts to rise while its fingers are still wide apart, so only `pressed` counts. */
export function readHandButtons(input: HandInput, buttons: Buttons, actions: Actions): void {
  // On other hands the same button opens the menu.
  const grasp = input.profiles?.includes('generic-hand-select-grasp') ? buttons?.[GRASP_BUTTON] : undefined;
  input.trigger = actions.select || buttons?.[0]?.pressed ? 1 : 0;
  input.squeeze = actions.squeeze || grasp?.pressed ? 1 : grasp && 0;
  input.squeezePressed = input.touches = undefined;
}

/** `touches` is the object to reuse for `input.touches`. */
export function readControllerButtons(
  input: HandInput,
  touches: NonNullable<HandInput['touches']>,
  buttons: Buttons,
  actions: Actions,
): void {
  input.trigger = buttons?.[0]?.value ?? +actions.select;
  input.squeeze = buttons?.[1]?.value ?? (actions.squeeze ? 1 : undefined);
  input.squeezePressed = buttons?.[1]?.pressed;
  if (!buttons) return;

  // With no sensor `touched` copies `pressed`, which would read as a lifted finger.
  const { indexTouch, thumbTouch } = findController(input.profiles);
  touches.index = indexTouch ? +!!buttons[0]?.touched : undefined;
  touches.thumb = thumbTouch && 0;
  for (let i = 0; thumbTouch && i < thumbTouch.length; i++) if (buttons[thumbTouch[i]]?.touched) touches.thumb = 1;
  input.touches = indexTouch || thumbTouch ? touches : undefined;
}
