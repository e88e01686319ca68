import { behaviorOf, createPose, type Grabbable, type Pose, type Quat } from '../../index.js';

/** A behavior whose values say where its object is. */
export interface Mechanism {
  /** Whether it passes through the values between two that were sent. */
  readonly continuous: boolean;
  /** Whether a finger keeps it as it is. */
  readonly pushed?: boolean;
  read(out: number[]): void;
  /** The values come from another client, so there may be any number of any size. */
  write(values: readonly number[]): void;
}

/** What a behavior may have beside its hooks. */
interface Controls {
  value?: unknown;
  pressed?: unknown;
  scale?: unknown;
  getPose?(out: Pose): Pose;
  setPose?(pose: Pose): void;
}

// A button that is farther down than this has a finger on it. A latched one rests higher.
const PUSHED = 0.75;

const pose = createPose();

const byPressed = (behavior: Controls): Mechanism => ({
  continuous: false,
  get pushed() {
    return Number(behavior.value) > PUSHED;
  },
  read(out) {
    out[0] = Number(behavior.pressed);
  },
  write([pressed]) {
    if (!!pressed !== behavior.pressed) Reflect.set(behavior, 'pressed', !!pressed);
  },
});

const byValue = (behavior: Controls): Mechanism => ({
  continuous: true,
  read(out) {
    out[0] = Number(behavior.value);
  },
  write(values) {
    if (values.length === 1) Reflect.set(behavior, 'value', values[0]);
  },
});

const byTransform = (behavior: Controls): Mechanism => ({
  continuous: true,
  read(out) {
    behavior.getPose?.(pose);
    out.splice(0, out.length, Number(behavior.scale), ...pose.position, ...pose.orientation);
  },
  write([scale, x, y, z, ...turn]) {
    const length = Math.hypot(...turn);
    if (turn.length !== 4 || !(scale > 0 && length > 0.1)) return;
    Reflect.set(behavior, 'scale', scale);
    behavior.setPose?.({ position: [x, y, z], orientation: turn.map((part) => part / length) as Quat });
  },
});

/** It goes by the behavior's members, so an app's own behavior with a `value` is shared as a hinge is. */
export function findMechanism(object: Grabbable): Mechanism | undefined {
  const behavior = behaviorOf(object);
  const controls = behavior as Controls;
  if (behavior.portable) return undefined;
  if (typeof controls.pressed === 'boolean') return byPressed(controls);
  if (typeof controls.value === 'number' && Reflect.set(controls, 'value', controls.value)) return byValue(controls);
  return typeof controls.scale === 'number' && controls.setPose ? byTransform(controls) : undefined;
}
