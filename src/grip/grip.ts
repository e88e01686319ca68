import { findController } from '../input/controllers.js';
import type { HandInput } from '../input/frame.js';
import { clamp } from '../math/scalar.js';
import type { Clock } from '../motion/clock.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import { createBareHand } from './bare-hand.js';
import { applyRule, type Button, createButton, open } from './button.js';
import { NO_CONTACT, SQUEEZE, TRIGGER } from './tuning.js';

/** Every control of one hand. */
export interface Grip {
  controls: Record<'trigger' | 'squeeze' | 'fingers', Button>;
  /** The latest trigger, squeeze, pinch and fist. */
  levels: number[];
  /** Whether a bare hand that closed has since shown neither its joints nor a pressed button. */
  unconfirmed: boolean;
  /** Set while the hand is at a tool whose trigger a bare index finger works. */
  atTool: boolean;
  /** `bare`: it is a bare hand, whose one control is `fingers`. */
  read(input: Partial<HandInput>, settings: ThrowSettings, bare?: boolean, profiles?: string[]): void;
  /** Opens every control. If any was closed, each needs a new squeeze. */
  interrupt(): void;
  /** Forgets how far each control was closed, since another device will not report the same ones. */
  clear(): void;
}

const isClosed = (button: Button): boolean => button.closed;

export function createGrip(clock: Clock): Grip {
  const levels = [0, 0, 0, 0];
  const trigger = createButton(TRIGGER);
  const squeeze = createButton(SQUEEZE);
  const bareHand = createBareHand(levels, clock);
  const buttons = [trigger, squeeze, bareHand.byJoints, bareHand.byRuntime];

  function readButtons(input: Partial<HandInput>, settings: ThrowSettings, profiles?: string[]): void {
    const pressed = input.squeezePressed;
    const pull = input.trigger ?? 0;
    const press = input.squeeze ?? (pressed ? 1 : 0);
    if (Number.isFinite(pull)) levels[TRIGGER] = clamp(pull, 0, 1);
    if (Number.isFinite(press)) levels[SQUEEZE] = clamp(press, 0, 1);
    // Force takes hold, but a hand relaxes as it carries: only lifting the fingers lets go.
    if ((squeeze.closed || pressed === false) && findController(profiles).squeeze === 'force') {
      levels[SQUEEZE] = +(pressed ?? levels[SQUEEZE] > NO_CONTACT);
      squeeze.analog = false;
    }
    trigger.value = levels[TRIGGER];
    squeeze.value = levels[SQUEEZE];
    applyRule(trigger, settings);
    applyRule(squeeze, settings);
  }

  const grip: Grip = {
    controls: { trigger, squeeze, fingers: bareHand.byJoints },
    levels,
    unconfirmed: false,
    atTool: false,
    read(input, settings, bare, profiles) {
      if (bare) grip.controls.fingers = bareHand.read(input, settings, grip.atTool);
      else readButtons(input, settings, profiles);
      grip.unconfirmed = !!bare && bareHand.unconfirmed;
    },
    interrupt() {
      if (buttons.some(isClosed)) for (const button of buttons) open(button, Infinity);
    },
    clear() {
      levels.fill(0);
      for (const button of buttons) button.value = 0;
    },
  };
  return grip;
}
