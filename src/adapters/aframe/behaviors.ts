import { MathUtils } from 'three';
import {
  type ButtonOptions,
  button,
  climbable,
  hinge,
  type MechanismOptions,
  slider,
  transformable,
} from '../../behaviors/index.js';
import type { Behavior } from '../../index.js';
import type { Component, Entity, Values } from './aframe-types.js';
import { componentsOf } from './entities.js';
import { changesOf } from './report.js';

/** A behavior that is tied to its component. */
export interface BoundBehavior {
  behavior: Behavior;
  /** Passes on the properties that may change while it lives. */
  sync?(): void;
  /** Brings the grabbable back to its zero, from which the next behavior will measure. */
  rewind?(): void;
}

const LIVE = ['value', 'range', 'pressed'];

const emit = ({ el }: Component, name: string, event: object): void => el.emit(`handfeel-${name}`, { ...event, el });

function bindMechanism(component: Component, create: typeof hinge, toAttribute: (value: number) => number) {
  const behavior = create(component.options as unknown as MechanismOptions);
  let applied = component.options;

  /** The attribute follows the hand, or else setting it back to what it was would be no change. */
  function writeValue(): void {
    const pending = component.options.value !== applied.value;
    if (pending || component.el.components[component.name] !== component) return;
    component.el.setAttribute(component.name, 'value', toAttribute(behavior.value));
    applied = { ...applied, value: component.options.value };
  }

  if (applied.value === undefined) writeValue();
  const stop = behavior.on('change', (event) => {
    writeValue();
    emit(component, 'change', { ...event, value: toAttribute(event.value), previous: toAttribute(event.previous) });
  });
  return {
    behavior,
    sync() {
      const changes = changesOf(applied, component.options) as Partial<MechanismOptions>;
      applied = component.options;
      if ('range' in changes) behavior.range = changes.range ?? [-Infinity, Infinity];
      if (changes.value !== undefined) behavior.value = changes.value;
    },
    rewind() {
      stop();
      behavior.range = [0, 0];
    },
  };
}

function bindButton(component: Component): BoundBehavior {
  const { pressed: _pressed, ...options } = component.options;
  const behavior = button(options as unknown as ButtonOptions);
  for (const name of ['press', 'unpress'] as const) {
    behavior.on(name, (event) => {
      if (component.el.components[component.name] === component) {
        component.el.setAttribute(component.name, 'pressed', name === 'press');
      }
      emit(component, name, event);
    });
  }
  return {
    behavior,
    sync() {
      if (behavior.pressed !== component.options.pressed) behavior.pressed = component.options.pressed as boolean;
    },
  };
}

/** `rotate` says what holds for each axis that has no property of its own, such as `rotateY`. */
function limitsOf(options: Values, name: string): unknown {
  const [x, y, z] = ['X', 'Y', 'Z'].map((axis) => options[name + axis] ?? options[name] ?? true);
  return x === y && y === z ? x : { x, y, z };
}

function bindTransformable(component: Component): BoundBehavior {
  const { options } = component;
  const limits = ['translate', 'rotate', 'scale'].map((name) => [name, limitsOf(options, name)]);
  const behavior = transformable(Object.fromEntries(limits));
  behavior.on('change', (event) => emit(component, 'change', event));
  return { behavior };
}

const BINDERS: Record<string, (component: Component) => BoundBehavior> = {
  'handfeel-hinge': (component) => bindMechanism(component, hinge, MathUtils.radToDeg),
  'handfeel-slider': (component) => bindMechanism(component, slider, Number),
  'handfeel-button': bindButton,
  'handfeel-climbable': ({ options }) => ({ behavior: climbable(options) }),
  'handfeel-transformable': bindTransformable,
};

export const behaviorsOf = (el: Entity): Component[] => Object.keys(BINDERS).flatMap((name) => componentsOf(el, name));

/** The options that a behavior reads only as it is made. */
export const fixedOptionsOf = ({ options }: Component): unknown =>
  Object.entries(options).filter(([name]) => !LIVE.includes(name));

export function bindBehavior(component: Component): BoundBehavior {
  const bound = BINDERS[component.name](component);
  Object.assign(component, { behavior: bound.behavior });
  return bound;
}
