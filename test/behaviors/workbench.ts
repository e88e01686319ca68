import { quat, vec3 } from 'gl-matrix';
import { at, setTable } from '../interaction/table.js';

export const X = [1, 0, 0];
export const Y = [0, 1, 0];
export const Z = [0, 0, 1];
export const turnBy = (axis, radians) => [...quat.setAxisAngle([0, 0, 0, 1], axis, radians)];

/** A box whose middle is away from its origin. */
export const arm = (halfExtents, middle) => ({
  type: 'compound',
  parts: [{ shape: { type: 'box', halfExtents }, pose: at(middle) }],
});
export const LEVER = arm([0.015, 0.15, 0.015], [0, 0.15, 0]);
export const KNOB = { type: 'sphere', radius: 0.02 };
export const WHEEL = { type: 'box', halfExtents: [0.2, 0.2, 0.01] };
export const DRAWER = { type: 'box', halfExtents: [0.15, 0.05, 0.15] };
export const DOOR = arm([0.4, 1, 0.02], [0.4, 0, 0]);

/** A table for mechanisms with no bodies. */
export function setBench(options = {}) {
  const table = setTable(options);
  return {
    ...table,
    /** Its `changes` are logged. */
    mount(behavior, shape, position = [0, 1, 0], more = {}) {
      const changes = [];
      behavior.on('change', (event) => changes.push(event));
      return Object.assign(table.interaction.add({ shape, pose: at(position), behavior, ...more }), { changes });
    },
    /** Brings a hand to a place, and closes it. */
    take(hand, position) {
      hand.position = [...position];
      table.run(0.2);
      table.press(hand);
    },
    /** Takes hands round an axis at a steady rate. With `wrist`, they turn as they go. */
    orbit(hands, center, axis, angle, seconds, { wrist = false, each = undefined } = {}) {
      const starts = [hands].flat().map((hand) => [hand, at(hand.position, hand.orientation)]);
      table.run(seconds, (time) => {
        const turn = turnBy(axis, (angle * time) / seconds);
        for (const [hand, start] of starts) {
          vec3.transformQuat(hand.position, vec3.subtract(hand.position, start.position, center), turn);
          vec3.add(hand.position, hand.position, center);
          if (wrist) quat.multiply(hand.orientation, turn, start.orientation);
        }
        each?.(time);
      });
    },
    twist(hand, axis, angle, seconds) {
      this.orbit(hand, [...hand.position], axis, angle, seconds, { wrist: true });
    },
  };
}
