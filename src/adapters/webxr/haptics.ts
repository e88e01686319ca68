import { clamp } from '../../math/scalar.js';

/** Neither API is in every browser, nor in every version of the DOM's types. */
interface Vibrating {
  hapticActuators?: readonly { pulse?(intensity: number, milliseconds: number): unknown }[];
  vibrationActuator?: { effects?: string[]; playEffect?(effect: string, options: object): unknown } | null;
}

/** Vibrates once, by whichever API the browser has. */
export async function vibrate(gamepad: object | undefined, intensity: number, seconds: number): Promise<void> {
  if (!gamepad || !(intensity > 0 && seconds > 0)) return;
  const { hapticActuators, vibrationActuator: motor } = gamepad as Vibrating;
  const strength = clamp(intensity, 0, 1);
  const duration = seconds * 1000;
  try {
    if (hapticActuators?.[0]?.pulse) await hapticActuators[0].pulse(strength, duration);
    else {
      const effect = motor?.effects?.[0] ?? 'dual-rumble';
      await motor?.playEffect?.(effect, { duration, strongMagnitude: strength, weakMagnitude: strength });
    }
  } catch {
    // Browsers refuse while the page is hidden or the controller asleep, and play goes on without it.
  }
}
