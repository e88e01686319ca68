import { findController } from '../input/controllers.js';
import type { HandInput } from '../input/frame.js';
import { isNumbers } from '../math/valid.js';
import type { Clock } from '../motion/clock.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import { applyRule, type Button, createButton, open } from './button.js';
import { createFingerRule, measureFingers, PINCH, SQUEEZE, TRIGGER } from './fingers.js';

/** Every control of one hand. */
export interface Grip {
  controls: Record<'trigger' | 'squeeze' | 'fingers', Button>;
  /** The latest trigger, squeeze, pinch and fist. */
  levels: number[];
  /** `bare`: joints, where there are any, decide instead of buttons. */
  read(input: Partial<HandInput>, bare: boolean, settings: ThrowSettings, clock: Clock): void;
  /** Opens every control. If any was closed, each needs a new squeeze. */
  interrupt(): void;
}

// Resting fingers press a force grip by about 0.1.
const NO_CONTACT = 0.04;

export function createGrip(): Grip {
  const trigger = createButton(TRIGGER);
  const squeeze = createButton(SQUEEZE);
  const fingers = createButton(PINCH);
  const buttons = [trigger, squeeze, fingers];
  const followFingers = createFingerRule(fingers);
  const levels = [0.5, 0.5, 0.5, 0.5].fill(0);

  return {
    controls: { trigger, squeeze, fingers },
    levels,
    read(input, bare, settings, clock) {
      // Joints that are broken or missing for a frame leave the fingers as they were.
      if (bare && (input.joints || fingers.closed)) {
        if (!isNumbers(input.joints, 75) || !measureFingers(levels, input.joints)) {
          if (input.joints || input.trigger !== 0) return;
          levels.fill(0);
        }
        followFingers(levels, clock);
        // Some runtimes report a pinch as a button too, and one pinch is one grab.
        levels[TRIGGER] = levels[SQUEEZE] = 0;
      } else {
        const pull = input.trigger ?? 0;
        const press = input.squeeze ?? (input.squeezePressed ? 1 : 0);
        if (Number.isFinite(pull)) levels[TRIGGER] = Math.min(1, Math.max(0, pull));
        if (Number.isFinite(press)) levels[SQUEEZE] = Math.min(1, Math.max(0, press));
        // Force takes hold, but a hand relaxes as it carries: only lifting the fingers lets go.
        if (squeeze.closed && findController(input.profiles).squeeze === 'force') {
          levels[SQUEEZE] = (input.squeezePressed ?? levels[SQUEEZE] > NO_CONTACT) ? 1 : 0;
          squeeze.analog = false;
        } else if (input.squeezePressed === false && findController(input.profiles).squeeze === 'force') {
          levels[SQUEEZE] = 0;
        }
      }
      trigger.value = levels[TRIGGER];
      squeeze.value = levels[SQUEEZE];
      applyRule(trigger, settings);
      applyRule(squeeze, settings);
    },
    interrupt() {
      if (!(trigger.closed || squeeze.closed || fingers.closed)) return;
      for (const button of buttons) {
        open(button);
        button.trough = Infinity;
      }
    },
  };
}
