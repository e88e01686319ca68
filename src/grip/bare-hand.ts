import type { HandInput } from '../input/frame.js';
import { clamp } from '../math/scalar.js';
import type { Clock } from '../motion/clock.js';
import type { ThrowSettings } from '../settings/throw-settings.js';
import { applyRule, type Button, createButton, open } from './button.js';
import { createFingerRule, measureFingers } from './fingers.js';
import { FIST, HALF_CLENCHED, PINCH, TRIGGER } from './tuning.js';

/**
 * A bare hand has one control. Its joints work it, and while it has none the runtime's own pinch or grasp does. Either
 * takes over a hold from the other, so joints may come and go.
 */
export interface BareHand {
  readonly byJoints: Button;
  readonly byRuntime: Button;
  /** Whether the joints closed the hand and then went, and the runtime has not said that it is still closed. */
  unconfirmed: boolean;
  /** Returns the button that decided this frame. `atTool`: the index finger is wanted for a trigger. */
  read(input: Partial<HandInput>, settings: ThrowSettings, atTool: boolean): Button;
}

export function createBareHand(levels: number[], clock: Clock): BareHand {
  const byJoints = createButton(PINCH);
  const byRuntime = createButton(TRIGGER);
  const followFingers = createFingerRule(byJoints, levels, clock);
  let indexFree = false;

  /**
   * At a tool, a fist is made by the other fingers alone. That begins only with an open hand or a whole fist, or else a
   * hand that merely points would take the tool, and a pinch with the other fingers curled could not let go.
   */
  function measure(joints: unknown, atTool: boolean): boolean {
    indexFree &&= atTool;
    if (atTool && !indexFree && measureFingers(levels, joints, true)) {
      indexFree = byJoints.closed ? byJoints.level === FIST : levels[FIST] < HALF_CLENCHED;
    }
    return measureFingers(levels, joints, indexFree);
  }

  function readWithJoints(input: Partial<HandInput>, settings: ThrowSettings): Button {
    followFingers(input);
    if (byRuntime.closed && !byJoints.closed) {
      applyRule(byRuntime, settings);
      if (!byRuntime.closed) open(byJoints, Infinity);
      return byRuntime;
    }
    // The runtime's button lags behind opening fingers. Should the joints go now, it must not grab again.
    open(byRuntime, byJoints.closed ? 0 : byRuntime.value);
    return byJoints;
  }

  function readWithoutJoints(settings: ThrowSettings): Button {
    const wasClosed = byRuntime.closed;
    applyRule(byRuntime, settings);
    if (byRuntime.closed) byJoints.trough = 0;
    else if (wasClosed) open(byJoints, Infinity);
    // Many runtimes have no button for a fist, so one that was never pressed does not say that the hand has opened.
    hand.unconfirmed = byJoints.closed && !byRuntime.closed;
    return hand.unconfirmed ? byJoints : byRuntime;
  }

  const hand: BareHand = {
    byJoints,
    byRuntime,
    unconfirmed: false,
    read(input, settings, atTool) {
      const pinch = input.trigger ?? 0;
      const grasp = input.squeeze ?? (input.squeezePressed ? 1 : 0);
      if (Number.isFinite(pinch) && Number.isFinite(grasp)) levels[TRIGGER] = clamp(Math.max(pinch, grasp), 0, 1);
      byRuntime.value = levels[TRIGGER];
      hand.unconfirmed = false;
      return measure(input.joints, atTool) ? readWithJoints(input, settings) : readWithoutJoints(settings);
    },
  };
  return hand;
}
