import { findController } from '../input/controllers.js';
import type { HandInput } from '../input/frame.js';
import { clamp } from '../math/scalar.js';
import type { Clock } from '../motion/clock.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import { applyRule, type Button, createButton, open } from './button.js';
import { createFingerRule, measureFingers } from './fingers.js';
import { NO_CONTACT, PINCH, SQUEEZE, TRIGGER } from './tuning.js';

/** Every control of one hand. */
export interface Grip {
  controls: Record<'trigger' | 'squeeze' | 'fingers', Button>;
  /** The latest trigger, squeeze, pinch and fist. */
  levels: number[];
  /** `bare`: joints, where there are any, decide instead of buttons. */
  read(input: Partial<HandInput>, settings: ThrowSettings, bare?: boolean, profiles?: string[]): void;
  /** Opens every control. If any was closed, each needs a new squeeze. */
  interrupt(): void;
  /** Forgets how far each control was closed, since another device will not report the same ones. */
  clear(): void;
}

export function createGrip(clock: Clock): Grip {
  const buttons = [TRIGGER, SQUEEZE, PINCH].map(createButton);
  const [trigger, squeeze, fingers] = buttons;
  const levels = [0, 0, 0, 0];
  const followFingers = createFingerRule(fingers, levels, clock);

  return {
    controls: { trigger, squeeze, fingers },
    levels,
    read(input, settings, bare, profiles) {
      if (bare && (input.joints || fingers.closed)) {
        // Joints that are broken or missing for a frame leave the fingers as they were.
        if (!measureFingers(levels, input.joints)) {
          if (input.joints || input.trigger !== 0) return;
          levels.fill(0);
        }
        followFingers();
        // Some runtimes report a pinch as a button too, and one pinch is one grab.
        levels[TRIGGER] = levels[SQUEEZE] = 0;
      } else {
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
      }
      trigger.value = levels[TRIGGER];
      squeeze.value = levels[SQUEEZE];
      applyRule(trigger, settings);
      applyRule(squeeze, settings);
    },
    interrupt() {
      if (trigger.closed || squeeze.closed || fingers.closed) for (const button of buttons) open(button, Infinity);
    },
    clear() {
      levels.fill(0);
      for (const button of buttons) button.value = 0;
    },
  };
}
