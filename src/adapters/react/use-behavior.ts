import { useLayoutEffect, useRef, useState } from 'react';
import {
  type Button,
  type ButtonEvents,
  type ButtonOptions,
  button,
  type ClimbableOptions,
  climbable,
  hinge,
  type Mechanism,
  type MechanismEvents,
  type MechanismOptions,
  slider,
  type Transformable,
  type TransformableEvents,
  type TransformableOptions,
  transformable,
} from '../../behaviors/index.js';
import type { Behavior } from '../../interaction/behavior.js';
import { useLatest } from './context.js';

/** `value`, `range` and `onChange` may change at any time. The other options are read once. */
export interface UseMechanismOptions extends MechanismOptions {
  onChange?: (event: MechanismEvents['change']) => void;
}

/** `pressed` and the handlers may change at any time. The other options are read once. */
export interface UseButtonOptions extends ButtonOptions {
  pressed?: boolean;
  onPress?: (event: ButtonEvents['press']) => void;
  onUnpress?: (event: ButtonEvents['unpress']) => void;
}

/** `onChange` may change at any time. The other options are read once. */
export interface UseTransformableOptions extends TransformableOptions {
  onChange?: (event: TransformableEvents['change']) => void;
}

// React may render a state this many frames after it was set.
const ECHO_FRAMES = 8;

/** Sends an event to whichever handler is the latest. */
function useHandler<Name, Event>(
  source: { on(name: Name, listener: (event: NoInfer<Event>) => void): () => void },
  name: Name,
  handler: ((event: Event) => void) | undefined,
): void {
  const latest = useLatest(handler);
  useLayoutEffect(() => source.on(name, (event) => latest.current?.(event)), [source, name, latest]);
}

function useMechanism(
  create: (options: MechanismOptions) => Mechanism,
  { onChange, ...options }: UseMechanismOptions,
): Mechanism {
  const [mechanism] = useState(() => create(options));
  const { value, range: [min, max] = [-Infinity, Infinity] } = options;
  const applied = useRef({ value, min, max }).current;
  const reported = useRef<number[]>([]).current;
  useHandler(mechanism, 'change', (event: MechanismEvents['change']) => {
    if (event.value !== applied.value && reported.push(event.value) > ECHO_FRAMES) reported.shift();
    onChange?.(event);
  });
  useLayoutEffect(() => {
    if (min !== applied.min || max !== applied.max) mechanism.range = [min, max];
    const changed = value !== undefined && value !== applied.value;
    Object.assign(applied, { value, min, max });
    if (!changed) return;
    // A value that has only come back through the app's state must not stop a spring or a spin, or undo a later move.
    const echo = reported.indexOf(value);
    reported.splice(0, echo < 0 ? Infinity : echo + 1);
    if (echo < 0) mechanism.value = value;
  }, [mechanism, applied, reported, value, min, max]);
  return mechanism;
}

/** A `hinge` for the `behavior` prop. It is the same in every render, and its movement causes none. */
export const useHinge = (options: UseMechanismOptions): Mechanism => useMechanism(hinge, options);

/** A `slider` for the `behavior` prop. It is the same in every render, and its movement causes none. */
export const useSlider = (options: UseMechanismOptions): Mechanism => useMechanism(slider, options);

/** A `button` for the `behavior` prop, which is the same in every render. */
export function useButton({ pressed, onPress, onUnpress, ...options }: UseButtonOptions): Button {
  const [made] = useState(() => Object.assign(button(options), pressed === undefined ? {} : { pressed }));
  const applied = useRef(pressed);
  useHandler(made, 'press', onPress);
  useHandler(made, 'unpress', onUnpress);
  useLayoutEffect(() => {
    if (pressed !== undefined && pressed !== applied.current) made.pressed = pressed;
    applied.current = pressed;
  }, [made, pressed]);
  return made;
}

/** A `climbable` for the `behavior` prop, which is the same in every render. Its options are read once. */
export const useClimbable = (options?: ClimbableOptions): Behavior => useState(() => climbable(options))[0];

/** A `transformable` for the `behavior` prop. It is the same in every render, and its movement causes none. */
export function useTransformable({ onChange, ...options }: UseTransformableOptions = {}): Transformable {
  const [made] = useState(() => transformable(options));
  useHandler(made, 'change', onChange);
  return made;
}
